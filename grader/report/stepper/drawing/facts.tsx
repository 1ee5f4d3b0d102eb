// What the viewer says beside the picture.
import type { ComponentChildren, VNode } from "preact";
import { listed, printable, rounded } from "../../../base/words";
import { IDENTITY } from "../../../canvas/matrix";
import type { Point } from "../../../canvas/recording";
import type { Mark } from "../../../canvas/painting/marks";
import { placeText } from "../../../score/feedback-text";
import type { Trace, TracedDrawing } from "../../../trace/trace";
import { callText } from "./strokes";
import type { Fate, Stroke } from "./strokes";

const MOST_CALLS = 6;

export const FATES: Partial<Record<Fate, string>> = {
  "never-inked":
    "This path was planned and never inked. It needs ctx.stroke() or ctx.fill() before the next beginPath.",
  "off-canvas": "This mark lies outside the canvas, so nobody sees it.",
  "empty": "This paints nothing: its path is empty, or has no size.",
};

/** The value that was last given to a setting, as the student wrote it. */
function writtenColour(
  { calls }: TracedDrawing,
  mark: Mark,
  setting: "fillStyle" | "strokeStyle",
): ComponentChildren {
  const colour = mark.pen[setting];
  if (typeof colour !== "string") return "a gradient or a pattern";
  const [, written] = calls.slice(0, mark.call).findLast(([name]) => name === `=${setting}`) ?? [];
  const wasRestored = calls.slice(0, mark.call).some(([name]) => name === "restore");
  const name = typeof written === "string" && !wasRestored ? written : colour;
  const swatch = <i class="swatch" style={{ background: colour }} />;
  return [swatch, printable(name), written === undefined && " (never set)"];
}

function Pen({ drawing, mark }: { drawing: TracedDrawing; mark: Mark }): VNode {
  const { pen, kind } = mark;
  const isStroke = kind.startsWith("stroke");
  const isMoved = String(pen.transform) !== String(IDENTITY);
  const rows: [string, ComponentChildren][] = [
    ["fillStyle", kind.startsWith("fill") && writtenColour(drawing, mark, "fillStyle")],
    ["strokeStyle", isStroke && writtenColour(drawing, mark, "strokeStyle")],
    ["lineWidth", isStroke && pen.lineWidth],
    [
      "font",
      kind.endsWith("Text") &&
        `${printable(pen.font.replace(/ ".*/, ""))}, aligned to ${pen.textAlign}`,
    ],
    ["globalAlpha", pen.globalAlpha < 1 && pen.globalAlpha],
    ["transform", isMoved && pen.transform.map((value) => rounded(value)).join(", ")],
  ];
  const used = rows.filter(([, value]) => value !== false);
  return <dl>{used.map(([name, value]) => [<dt>{name}</dt>, <dd>{value}</dd>])}</dl>;
}

function placeOf({ places }: TracedDrawing, { calls }: Stroke): string {
  return placeText(places[calls[calls.length - 1]]?.at(0) ?? {}) ?? "the given code";
}

interface StrokeFactsProps {
  drawing: TracedDrawing;
  stroke: Stroke;
  fate: Fate;
  files: Trace["files"];
}

export function StrokeFacts({ drawing, stroke, fate, files }: StrokeFactsProps): VNode {
  const callRow = (call: number): VNode => {
    const place = drawing.places[call]?.at(0);
    const source = (place && files[place.file]?.[place.line]?.trim()) ?? "";
    const actual = callText(drawing.calls[call]);
    return (
      <div class="canvas-call">
        <span class="quiet">{place?.line}</span>
        <code>{printable(source)}</code>
        {!source.startsWith(actual) && <code class="values">{printable(actual)}</code>}
      </div>
    );
  };
  const earlier = stroke.calls.length - MOST_CALLS;
  const callers = drawing.places[stroke.calls[stroke.calls.length - 1]]?.slice(1) ?? [];
  return (
    <>
      <p>
        <b>{placeOf(drawing, stroke)}</b>
        {callers.map((place) => (
          <span class="quiet">, called from {placeText(place)}</span>
        ))}
      </p>
      {FATES[fate] && <p class="card">{FATES[fate]}</p>}
      {earlier > 0 && <p class="quiet">After {earlier} earlier parts of this path:</p>}
      {stroke.calls.slice(-MOST_CALLS).map(callRow)}
      {stroke.mark && <Pen drawing={drawing} mark={stroke.mark} />}
    </>
  );
}

/** @param touching the numbers of the strokes that touched it, the last first */
export function pixelFacts(
  drawing: TracedDrawing,
  strokes: Stroke[],
  { x, y }: Point,
  [top, ...below]: number[],
): string {
  const pixel = `(${Math.floor(x)}, ${Math.floor(y)})`;
  if (top === undefined) return `Nothing painted ${pixel}.`;
  const named = (index: number): string => {
    const place = placeOf(drawing, strokes[index]);
    const isSaid = index !== top && place === placeOf(drawing, strokes[top]);
    return `mark ${index + 1}${isSaid ? "" : ` (${place})`}`;
  };
  const covered = below.slice(0, 3).map(named);
  const more = below.length > covered.length ? [`${below.length - covered.length} more`] : [];
  const verb = strokes[top].mark?.kind === "clear" ? "cleared" : "painted";
  return `${pixel} was ${verb} by ${named(top)}.${below.length > 0 ? ` That covered ${listed([...covered, ...more])}.` : ""}`;
}
