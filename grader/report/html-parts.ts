// The parts of a report in HTML. Pages and notebook outputs are put together from these.
import { kitFile, readText } from "../base/files";
import { html } from "../base/html";
import type { Content, Html } from "../base/html";
import { printable } from "../base/words";
import { stopsAtCompiling } from "../result";
import type {
  CheckResult,
  Feedback,
  Graded,
  Picture,
  Points,
  SourceFile,
  StepResult,
} from "../result";
import { factsOf, placeText } from "../score/feedback-text";
import {
  categoryTitle,
  compileHeading,
  hasStyle,
  hasUntoldCrash,
  outlineStep,
  outOf,
  UNTIL_IT_COMPILES,
} from "./outline";

const MAX_COMPILE_ERRORS = 5;
const MARKS = {
  "done": html`<span class="good">✓</span>`,
  "in-progress": html`<span class="open">✗</span>`,
  "not-started": html`<span class="quiet">○</span>`,
};

let css: string | undefined;

export function reportCss(): string {
  return (css ??= readText(kitFile("grader/report/report.css")));
}

export function picturesHtml(pictures: Picture[] = []): Content {
  return (
    pictures.length > 0 &&
    html`<div class="pictures">${pictures.map(
      ({ caption, png, width, replay }) =>
        html`<figure${replay && html` data-replay="${JSON.stringify(replay)}"`}><img src="data:image/png;base64,${png}" width="${width}" alt="${caption || "A drawing"}"><figcaption>${caption}</figcaption></figure>`,
    )}</div>`
  );
}

function feedbackHtml(feedback: Feedback & Partial<CheckResult>): Html {
  const place = placeText(feedback);
  const facts = [
    ...factsOf(feedback),
    ...(feedback.log ? [["Printed", feedback.log.join("\n")]] : []),
  ];
  return html`${feedback.problem && html`<p>${feedback.problem}</p>`}
    ${facts.length > 0 && html`<div class="facts">${facts.map(([label, text]) => html`<b>${label}</b><span class="code">${text}</span>`)}</div>`}
    ${picturesHtml(feedback.pictures)}
    ${feedback.hint && html`<p><b>Hint:</b> ${feedback.hint}</p>`}
    ${place && html`<p class="quiet">Look at ${place}.</p>`}`;
}

export function heading(mark: Content, title: string, figure?: string): Html {
  return html`<h2 class="part">${mark}<span>${title}</span>${figure && html`<span class="points">${figure}</span>`}</h2>`;
}

export function troubleHtml(result: Graded): Html {
  const { compileErrors, crash } = result;
  const mark = html`<span class="bad">✗</span>`;
  const more = compileErrors.length - MAX_COMPILE_ERRORS;
  return html`${compileErrors.length > 0 && heading(mark, compileHeading(result))}
    ${compileErrors
      .slice(0, MAX_COMPILE_ERRORS)
      .map(
        (error) =>
          html`<div class="card broken"><b>${placeText(error)}</b><div class="code">${printable(error.source)}</div><p>${error.message}</p></div>`,
      )}
    ${more > 0 && html`<p>And ${more} more, which may go once these are fixed.</p>`}
    ${stopsAtCompiling(result) && html`<p class="quiet">${UNTIL_IT_COMPILES}</p>`}
    ${!stopsAtCompiling(result) && crash && hasUntoldCrash(result) && html`${heading(mark, "It does not run")}<div class="card broken">${feedbackHtml(crash)}</div>`}`;
}

export function stepHtml(result: Graded, step: StepResult, figure: string = outOf(step)): Html {
  const { passed, failed, waiting } = outlineStep(result, step);
  return html`${heading(MARKS[step.state], step.title, figure)}
    <ul class="plain">${passed.map(({ title }) => html`<li>${MARKS.done} ${title}</li>`)}</ul>
    ${failed.map((check) => html`<div class="card" data-step="${step.id}" data-check="${check.id}"><b>Not yet: ${check.title}</b>${feedbackHtml(check)}</div>`)}
    ${waiting.map((sentence) => html`<div class="card">${failed.length === 0 && html`<b>Not yet:</b> `}${sentence}</div>`)}`;
}

function styleMark({ style }: Graded): Html {
  return style.findings.length > 0
    ? MARKS["in-progress"]
    : MARKS[style.share === 1 ? "done" : "not-started"];
}

export function styleHtml(result: Graded): Html {
  const { style } = result;
  if (!hasStyle(result)) return html`<p>Style is not graded in this assignment.</p>`;
  return html`${heading(styleMark(result), "Style", outOf(style))}
    ${style.categories.map(({ id, score, maxScore }) => {
      const findings = style.findings.filter(({ category }) => category === id);
      return (
        findings.length > 0 &&
        html`<div class="card"><b>${categoryTitle(id)}: minus ${maxScore - score}</b>
        <ul class="plain">${findings.map((finding) => html`<li><span class="quiet">${placeText(finding)}:</span> ${finding.message}</li>`)}</ul></div>`
      );
    })}
    ${style.findings.length === 0 && html`<p>${style.share === 0 ? "Not yet: there is no code of yours to look at." : "Nothing to tidy."}</p>`}`;
}

/** A bar for each step, and one for style. */
export function progressHtml(result: Graded): Html {
  const row = (mark: Html, title: string, points: Points): Html => html`${mark}<span>${title}</span>
    <div class="bar"><div style="width: ${points.maxScore > 0 ? Math.round((100 * points.score) / points.maxScore) : 0}%"></div></div><span>${outOf(points)}</span>`;
  return html`<div class="steps">${result.steps.map((step) => row(MARKS[step.state], step.title, step))}
    ${hasStyle(result) && row(styleMark(result), "Style", result.style)}</div>`;
}

export function nextHtml({ next }: Graded): Html {
  return html`<div class="card next"><b>Next:</b> ${next}</div>`;
}

/**
 * A file with its line numbers, and each remark under its line.
 * @param paint gives the lines in colours
 */
export function listingHtml(
  { name, text }: SourceFile,
  remarks: { file?: string; line?: number; message: Content; className?: string }[] = [],
  paint: (lines: string[]) => Content[] = (lines) => lines,
): Html {
  const lines = paint(printable(text).trimEnd().split("\n")).map((code, index, all) => {
    // A remark on a line that is no longer there goes under the last.
    const own = remarks.filter(
      ({ file, line = 0 }) => file === name && Math.min(line, all.length) === index + 1,
    );
    const cards = own.map(
      ({ message, className }) =>
        html`<div class="card${className && ` ${className}`}">${message}</div>`,
    );
    return html`<div class="line code${own.length > 0 && " marked"}">${code}</div>${cards}`;
  });
  return html`<section class="file" data-file="${name}">${heading(false, name)}<div class="listing">${lines}</div></section>`;
}
