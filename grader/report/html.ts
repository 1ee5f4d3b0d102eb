import { kitFile, readText } from "../base/files";
import { html, page, script } from "../base/html";
import type { Content } from "../base/html";
import { stopsAtCompiling } from "../result";
import type { Graded, Result } from "../result";
import {
  listingHtml,
  nextHtml,
  picturesHtml,
  progressHtml,
  reportCss,
  stepHtml,
  styleHtml,
  troubleHtml,
} from "./html-parts";
import { breakdown, caveats, hasStyle, outOf } from "./outline";

/** One self-contained page, with no script. */
export function reportPage(title: string, body: Content): string {
  return page(title, reportCss(), html`<body class="bullseye"><h1>${title}</h1>${body}</body>`);
}

export function scoreHtml(result: Graded): Content {
  return html`<p><b>Score: ${outOf(result)}</b> (${breakdown(result)})</p>${caveats(result).map((caveat) => html`<p class="quiet">${caveat}</p>`)}`;
}

/** All that there is to say of a result. The pictures and the code are there if it is illustrated. */
export function resultHtml(result: Result): Content {
  if (result.status !== "graded") {
    const cause =
      result.status === "unreadable"
        ? "This hand-in could not be read"
        : "The grader itself failed";
    return html`<div class="card broken"><b>${cause}, so it has no score. This is not a zero.</b><p>${result.message}</p></div>`;
  }
  const compiles = !stopsAtCompiling(result);
  return html`<div class="summary"><div>${scoreHtml(result)}${progressHtml(result)}</div>${picturesHtml(result.picture && [{ ...result.picture, width: 200, replay: undefined }])}</div>
    ${nextHtml(result)}
    ${result.notes.map((note) => html`<p class="quiet">Note: ${note}</p>`)}
    ${troubleHtml(result)}
    ${compiles && result.steps.map((step) => stepHtml(result, step))}
    ${compiles && hasStyle(result) && styleHtml(result)}
    ${result.files?.map((file) => listingHtml(file, [...result.compileErrors, ...(result.unavailable ?? []), ...(compiles ? result.style.findings : [])]))}`;
}

function hasReplay(result: Result): boolean {
  return result.checks.some(({ pictures = [] }) => pictures.some(({ replay }) => replay));
}

export function htmlReport(result: Result): string {
  const title = result.status === "graded" ? result.title : "No grade";
  if (!hasReplay(result)) return reportPage(title, resultHtml(result));
  const css = reportCss() + readText(kitFile("grader/report/replay/replay.css"));
  const viewer = script(readText(kitFile("dist/browser/replay.js")));
  const body = html`<body class="bullseye"><h1>${title}</h1>${resultHtml(result)}${viewer}</body>`;
  return page(title, css, body, "img-src data:; script-src 'unsafe-inline'");
}
