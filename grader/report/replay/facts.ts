// What the viewer says beside the picture.
import { html } from "../../base/html";
import type { Content } from "../../base/html";
import { listed, rounded } from "../../base/words";
import { IDENTITY } from "../../canvas/matrix";
import type { Point } from "../../canvas/recording";
import type { Mark } from "../../canvas/painting/marks";
import type { Replay } from "../../result";
import { placeText } from "../../score/feedback-text";
import { callText } from "./steps";
import type { Fate, Step } from "./steps";

/** Gives a line of one of the student's files. */
export type SourceLines = (file: string, line: number) => string;

const MOST_CALLS = 6;

export const FATES: Partial<Record<Fate, string>> = {
  "never-inked":
    "This path was planned and never inked. It needs ctx.stroke() or ctx.fill() before the next beginPath.",
  "off-canvas": "This mark lies outside the canvas, so nobody sees it.",
  "empty": "This paints nothing: its path is empty, or has no size.",
};

/** The value that was last given to a setting, as the student wrote it. */
function writtenColour(
  { calls }: Replay,
  mark: Mark,
  setting: "fillStyle" | "strokeStyle",
): Content {
  const colour = mark.pen[setting];
  if (typeof colour !== "string") return "a gradient or a pattern";
  const [, written] = calls.slice(0, mark.call).findLast(([name]) => name === `=${setting}`) ?? [];
  const wasRestored = calls.slice(0, mark.call).some(([name]) => name === "restore");
  const name = typeof written === "string" && !wasRestored ? written : colour;
  return html`<i class="swatch" style="background: ${colour}"></i>${name}${written === undefined && " (never set)"}`;
}

function penOf(replay: Replay, mark: Mark): Content {
  const { pen, kind } = mark;
  const isStroke = kind.startsWith("stroke");
  const isMoved = String(pen.transform) !== String(IDENTITY);
  const rows: [string, Content][] = [
    ["fillStyle", kind.startsWith("fill") && writtenColour(replay, mark, "fillStyle")],
    ["strokeStyle", isStroke && writtenColour(replay, mark, "strokeStyle")],
    ["lineWidth", isStroke && pen.lineWidth],
    [
      "font",
      kind.endsWith("Text") && `${pen.font.replace(/ ".*/, "")}, aligned to ${pen.textAlign}`,
    ],
    ["globalAlpha", pen.globalAlpha < 1 && pen.globalAlpha],
    ["transform", isMoved && pen.transform.map((value) => rounded(value)).join(", ")],
  ];
  return html`<dl>${rows.map(([name, value]) => value !== false && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

function placeOf({ places }: Replay, { calls }: Step): string {
  return placeText(places[calls[calls.length - 1]]?.at(0) ?? {}) ?? "the given code";
}

export function stepFacts(
  replay: Replay,
  step: Step,
  fate: Fate,
  sourceLines: SourceLines,
): Content {
  const callRow = (call: number): Content => {
    const place = replay.places[call]?.at(0);
    const source = place ? sourceLines(place.file, place.line).trim() : "";
    const actual = callText(replay.calls[call]);
    const values = !source.startsWith(actual) && html`<code class="values">${actual}</code>`;
    return html`<div class="call"><span class="quiet">${place?.line}</span><code>${source}</code>${values}</div>`;
  };
  const earlier = step.calls.length - MOST_CALLS;
  const callers = replay.places[step.calls[step.calls.length - 1]]?.slice(1) ?? [];
  return html`<p><b>${placeOf(replay, step)}</b>${callers.map((place) => html`<span class="quiet">, called from ${placeText(place)}</span>`)}</p>
    ${FATES[fate] && html`<p class="card">${FATES[fate]}</p>`}
    ${earlier > 0 && html`<p class="quiet">After ${earlier} earlier parts of this path:</p>`}
    ${step.calls.slice(-MOST_CALLS).map(callRow)}
    ${step.mark && penOf(replay, step.mark)}`;
}

/** @param touching the numbers of the steps that touched it, the last first */
export function pixelFacts(
  replay: Replay,
  steps: Step[],
  { x, y }: Point,
  [top, ...below]: number[],
): string {
  const pixel = `(${Math.floor(x)}, ${Math.floor(y)})`;
  if (top === undefined) return `Nothing painted ${pixel}.`;
  const named = (index: number): string => {
    const place = placeOf(replay, steps[index]);
    const isSaid = index !== top && place === placeOf(replay, steps[top]);
    return `mark ${index + 1}${isSaid ? "" : ` (${place})`}`;
  };
  const covered = below.slice(0, 3).map(named);
  const more = below.length > covered.length ? [`${below.length - covered.length} more`] : [];
  const verb = steps[top].mark?.kind === "clear" ? "cleared" : "painted";
  return `${pixel} was ${verb} by ${named(top)}.${below.length > 0 ? ` That covered ${listed([...covered, ...more])}.` : ""}`;
}
