import { html } from "../../../../grader/base/html";
import type { Content } from "../../../../grader/base/html";
import { oneLine } from "../../../../grader/base/words";
import { reportPage, resultHtml } from "../../../../grader/report/html";
import type { FinalScore } from "../final-score";
import type { StudentRecord } from "../records";

function graderReport({ result }: StudentRecord, isChanged: boolean): Content {
  const lead = isChanged && html`<p class="quiet">The grader's own report follows.</p>`;
  if (result.status !== "graded") return resultHtml(result);
  return [
    lead,
    resultHtml(
      result.score === result.maxScore
        ? { ...result, next: "Nothing: every check passes, and the style is clean." }
        : result,
    ),
  ];
}

/** One student's page. It stands alone, and holds nothing of anyone else. */
export function feedbackPage(
  title: string,
  maxScore: number,
  record: StudentRecord,
  { score, changes }: FinalScore,
): string {
  const { student, result } = record;
  const isGivenByHand = result.status !== "graded" && score !== null;
  return reportPage(`${title}: ${oneLine(student.name)}`, [
    (changes.length > 0 || isGivenByHand) &&
      html`<div class="card next"><b>Final score: ${score}/${maxScore}</b>${changes.map((change) => html`<p>${change}</p>`)}</div>`,
    isGivenByHand
      ? html`<p class="quiet">The grader itself had nothing to grade, so there is no report of checks.</p>`
      : graderReport(record, changes.length > 0),
  ]);
}
