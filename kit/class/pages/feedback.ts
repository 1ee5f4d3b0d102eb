import { reportPage, resultHtml } from "../../../grader/report/html";
import { html } from "../../base/html";
import type { FinalScore } from "../final-score";
import type { StudentRecord } from "../store";

/** One student's page. It stands alone, and holds nothing of anyone else. */
export function feedbackPage(title: string, maxScore: number, { student, result }: StudentRecord, { score, changes }: FinalScore): string {
  return reportPage(`${title}: ${student.name}`, [
    changes.length > 0 && html`<div class="card next"><b>Final score: ${score}/${maxScore}</b>
      ${changes.map((change) => html`<p>${change}</p>`)}<p class="quiet">The grader's own report follows.</p></div>`,
    resultHtml(result.status === "graded" && result.score === result.maxScore ? { ...result, next: "Nothing: every check passes, and the style is clean." } : result),
  ]);
}
