import { html, listed } from "../../grader/base";
import type { Content } from "../../grader/base";
import { nextHtml, progressHtml, scoreHtml, troubleHtml } from "../../grader/report";
import { stopsAtCompiling } from "../../grader";
import type { Submission } from "./submission";

/** The extension puts a button in each place that names a file to download or print. */
function adviceHtml({ result, warnings, archive, listing, seal }: Submission): Content {
  const buttons = html`<p data-packed="${result.assignment}" data-seal="${seal}"><span data-download="${archive}"></span> <span data-print="${listing}"></span> <span data-download="${listing}"></span></p>`;
  const place = html`<p class="quiet">Among your files it is ${archive}. Beside it is a listing that you can print.</p>`;
  if (result.deduction)
    return html`<div class="card broken"><b>Do not hand this in yet.</b> Fix the error first, and then pack it again. If you have no time left, you can download it as it is.${buttons}${place}</div>`;
  if (warnings.length > 0)
    return html`<div class="card"><b>It is not complete yet.</b> Add what is missing, and then pack it again. If you have no time left, you can download it as it is.${buttons}${place}</div>`;
  return html`<div class="card next"><b>Download it, and send that file where your instructor says.</b> This page sends nothing.${buttons}${place}</div>`;
}

export function submissionHtml(submission: Submission): Content {
  const { result, warnings, packed, leftOut } = submission;
  const compiles = !stopsAtCompiling(result);
  const canGainMore = result.score < result.maxScore && compiles && warnings.length === 0;
  return html`<p><b>Files:</b> ${listed(packed)}.</p>
    ${leftOut.length > 0 && html`<p class="quiet">Left out, as the assignment does not use them: ${listed(leftOut)}.</p>`}
    ${troubleHtml(result)}${compiles && progressHtml(result)}${scoreHtml(result)}
    ${warnings.length > 0 && html`<div class="card"><b>Not yet ready:</b><ul>${warnings.map((warning) => html`<li>${warning}</li>`)}</ul></div>`}
    ${canGainMore && nextHtml(result)}
    ${adviceHtml(submission)}`;
}
