// A drawing as the acts of painting that made it, and what became of each.
import { asCode, rounded, shortened } from "../../../base/words";
import { PATH_CALLS } from "../../../canvas/recording";
import type { Box, Call, Point, Recording } from "../../../canvas/recording";
import { marksOf } from "../../../canvas/painting/marks";
import type { Mark } from "../../../canvas/painting/marks";
import { Drawing } from "../../../checks/drawing";

export interface Stroke {
  /** The places in the recording of the calls that planned it, and last of the one that painted it. */
  calls: number[];
  /** There is none for a path that was planned and never inked. */
  mark?: Mark;
}

export type Fate = "painted" | "cleared" | "never-inked" | "off-canvas" | "empty";

/** How far around the canvas a stray mark is looked for, and how coarsely. */
const SURROUNDINGS = { margin: 2000, scale: 0.2 };

export function strokesOf(recording: Recording): Stroke[] {
  const marks = new Map(marksOf(recording).map((mark) => [mark.call, mark]));
  const strokes: Stroke[] = [];
  let [path, unused] = [[] as number[], [] as number[]];
  const dropPath = (): void => {
    if (unused.some((call) => !/^(moveTo|closePath)$/.test(recording.calls[call][0])))
      strokes.push({ calls: unused });
    [path, unused] = [[], []];
  };
  recording.calls.forEach(([name, first], call) => {
    const usesPath = /^(fill|stroke|clip)$/.test(name) && typeof first !== "object";
    const mark = marks.get(call);
    if (name === "beginPath" || name === "reset") dropPath();
    if (Object.hasOwn(PATH_CALLS, name)) for (const list of [path, unused]) list.push(call);
    if (mark) strokes.push({ mark, calls: [...(usesPath ? path : []), call] });
    if (usesPath) unused = [];
  });
  dropPath();
  return strokes;
}

/** A call with the values that it really had. */
export function callText([name, ...args]: Call): string {
  const shown = (value: unknown): string =>
    typeof value === "number" ? String(rounded(value)) : shortened(asCode(value), 40);
  return `ctx.${name}(${args.map(shown).join(", ")})`;
}

/** The stroke alone, in plain black. A path that was never inked is given an outline. */
export function shapeOf(recording: Recording, { calls, mark }: Stroke): Drawing {
  const last = calls[calls.length - 1];
  if (mark) return new Drawing(recording, undefined, [mark]).solid();
  const outlined: Call[] = [...recording.calls.slice(0, last + 1), ["=lineWidth", 2], ["stroke"]];
  return new Drawing({ ...recording, calls: outlined }).only([last + 1, Infinity]).solid();
}

/** Where a stroke lies, on the canvas or near it. */
export function boundsOf(recording: Recording, stroke: Stroke): Box | undefined {
  const { margin, scale } = SURROUNDINGS;
  const around = {
    x: -margin,
    y: -margin,
    width: recording.width + 2 * margin,
    height: recording.height + 2 * margin,
  };
  return shapeOf(recording, stroke).raster(around, scale).bounds();
}

export function fateOf(recording: Recording, stroke: Stroke): Fate {
  if (!stroke.mark) return "never-inked";
  if (stroke.mark.kind === "clear") return "cleared";
  if (shapeOf(recording, stroke).raster().bounds()) return "painted";
  return boundsOf(recording, stroke) ? "off-canvas" : "empty";
}

/** The numbers of the strokes that touched a pixel, the last first. */
export function strokesAt(recording: Recording, strokes: Stroke[], { x, y }: Point): number[] {
  const pixel = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
  const touches = ({ calls, mark }: Stroke): boolean => {
    if (!mark) return false;
    const painting = (mark.kind === "clear" ? { ...mark, kind: "fill" } : mark) as Mark;
    return shapeOf(recording, { calls, mark: painting }).raster(pixel).pixel(0, 0)[3] > 64;
  };
  return strokes.flatMap((stroke, index) => (touches(stroke) ? [index] : [])).reverse();
}
