// What a student has changed since the attempt that was marked.
import { html } from "../../../grader/base";
import type { Content } from "../../../grader/base";
import { heading } from "../../../grader/report";
import { comparedLines } from "../../grades/places";
import type { ComparedLine } from "../../grades/places";
import type { Attempt } from "../../class/store/attempts";

const LINES_AROUND = 2;
const SIGNS = { same: " ", removed: "−", added: "+" };

function linesHtml(lines: ComparedLine[]): Content {
  const isShown = lines.map((_line, index) =>
    lines
      .slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1)
      .some(({ change }) => change !== "same"),
  );
  return lines.map(({ change, text, now }, index) =>
    isShown[index]
      ? html`<div class="code ${change}"><span>${now} ${SIGNS[change]}</span>${text}</div>`
      : isShown[index - 1] && html`<div class="code quiet"><span></span>…</div>`,
  );
}

function textChange(name: string, before: string | undefined, now: string | undefined): Content {
  if (before === now) return false;
  if (now === undefined) return html`<p><b>${name}</b> is gone.</p>`;
  const lines = comparedLines(before ?? "", now);
  if (lines.every(({ change }) => change === "same"))
    return html`<p><b>${name}</b> differs only in spacing.</p>`;
  return html`<p><b>${name}</b>${before === undefined && " is new"}</p>${linesHtml(lines)}`;
}

function otherChange(name: string, before: string | undefined, now: string | undefined): Content {
  if (before === now) return false;
  const how = before === undefined ? "is new" : "has changed";
  return html`<p><b>${name}</b> ${now === undefined ? "is gone" : how}.</p>`;
}

function compared(
  before: Record<string, string>,
  now: Record<string, string>,
  change: typeof textChange,
): Content {
  const [old, fresh] = [before, now].map((files) => new Map(Object.entries(files)));
  const names = [...new Set([...fresh.keys(), ...old.keys()])];
  return names.map((name) => change(name, old.get(name), fresh.get(name)));
}

function textsOf({ files }: Attempt): Record<string, string> {
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

/** @param before undefined if these results never held that attempt */
export function changesHtml(before: Attempt | undefined, now: Attempt): Content {
  const changes = before
    ? [
        compared(textsOf(before), textsOf(now), textChange),
        compared(before.others, now.others, otherChange),
      ]
    : html`<p>These results do not hold the attempt that was marked, so the two cannot be compared.</p>`;
  return html`<section class="changes">${heading(false, "What changed since it was marked")}${changes}</section>`;
}
