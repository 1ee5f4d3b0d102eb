import { html } from "../../../../grader/base/html";
import type { Content } from "../../../../grader/base/html";
import { oneLine } from "../../../../grader/base/words";
import type { Assignment } from "../../../../grader/course/assignment";
import { reportPage, resultHtml } from "../../../../grader/report/html";
import { heading } from "../../../../grader/report/html-parts";
import { placeText } from "../../../../grader/score/feedback-text";
import { shellOf } from "../../../game-host/shells";
import type { HandMarks, PartMark } from "../../../grades/hand-score";
import { remarkHtml } from "../../marking/remark-html";
import type { Assessment } from "../assessor";
import { nameOf } from "../records";
import type { StudentRecord } from "../records";
import { codeHtml, documentsHtml, gamesHtml, withoutFiles } from "./student-work";

function partHtml({ title, score, maxScore, criteria }: PartMark): Content {
  const figure = (points: number | null, most: number): string =>
    points === null ? "not marked yet" : `${Math.min(points, most)}/${most}`;
  const markers = [...new Set(criteria.flatMap(({ by }) => by ?? []))];
  return html`${heading(false, title, figure(score, maxScore))}
    <table class="criteria">${criteria.map((each) => html`<tr><td>${figure(each.score, each.maxScore)}</td><td>${each.text}</td></tr>`)}</table>
    ${markers.length > 0 && html`<p class="quiet">Marked by ${markers.join(", ")}.</p>`}`;
}

/** Those on a line stand there too, but that is far down the page. */
function remarksHtml({ remarks }: HandMarks): Content {
  const cards = remarks.map(
    (remark) =>
      html`<div class="card remark">${remark.file && html`<span class="quiet">${placeText(remark)}:</span> `}${remarkHtml(remark)}</div>`,
  );
  return remarks.length > 0 && [heading(false, "Comments"), cards];
}

function workHtml(
  assignment: Assignment,
  { result, ownWork }: StudentRecord,
  { hand, final }: Assessment,
): Content {
  if (result.status !== "graded")
    return final.score === null
      ? resultHtml(result)
      : html`<p class="quiet">The grader itself had nothing to grade, so there is no report of checks.</p>`;
  const next =
    result.score === result.maxScore
      ? "Nothing: every check passes, and the style is clean."
      : result.next;
  const ownParts = [
    gamesHtml(ownWork, Boolean(ownWork && shellOf(assignment.name).review)),
    documentsHtml(assignment, result, ownWork),
  ];
  const hasLead = final.changes.length + hand.remarks.length + assignment.documents.length > 0;
  return [
    ownParts,
    hasLead && heading(false, "The grader's own report"),
    resultHtml({ ...withoutFiles(result, assignment), next }),
    codeHtml(assignment, result, hand.remarks),
  ];
}

/** One student's page. It stands alone, and holds nothing of anyone else. */
export function feedbackPage(
  assignment: Assignment,
  maxScore: number,
  record: StudentRecord,
  assessment: Assessment,
): string {
  const {
    final: { score, changes, isUnmarked },
    hand,
    overrides,
  } = assessment;
  const isGraded = record.result.status === "graded";
  const headline = isUnmarked
    ? "There is no final score yet, as marking is not finished. This is not a zero."
    : `Final score: ${score}/${maxScore}`;
  const partsCount = isGraded && overrides.every((override) => override.score === undefined);
  return reportPage(`${assignment.title}: ${oneLine(nameOf(record))}`, [
    (changes.length > 0 || (!isGraded && score !== null)) &&
      html`<div class="card next"><b>${headline}</b>${changes.map((change) => html`<p>${change}</p>`)}</div>`,
    partsCount && hand.parts.map(partHtml),
    remarksHtml(hand),
    workHtml(assignment, record, assessment),
  ]);
}
