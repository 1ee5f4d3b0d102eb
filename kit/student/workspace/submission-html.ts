import { html } from "../../../grader/base/html";
import type { Content } from "../../../grader/base/html";
import { scoreHtml } from "../../../grader/report/html";
import { progressHtml, troubleHtml } from "../../../grader/report/html-parts";
import type { Submission } from "./submission";

/** The extension puts a button in each place that names a file to download or print. */
export function submissionHtml({ result, warnings, archive, listing }: Submission): Content {
  const buttons = html`<p><span data-download="${archive}"></span> <span data-print="${listing}"></span> <span data-download="${listing}"></span></p>`;
  const advice = result.deduction
    ? html`<div class="card broken"><b>Do not hand this in yet.</b> Mend it, and submit again. If time has run out, <b>work/${archive}</b> has it as it is.${buttons}</div>`
    : html`<div class="card next">Hand in <b>work/${archive}</b>. Beside it is a listing that you can print.${buttons}</div>`;
  return html`${troubleHtml(result)}${result.compileErrors.length === 0 && progressHtml(result)}${scoreHtml(result)}
    ${warnings.length > 0 && html`<div class="card"><b>Not yet ready:</b><ul class="plain">${warnings.map((warning) => html`<li>${warning}</li>`)}</ul></div>`}
    ${advice}`;
}
