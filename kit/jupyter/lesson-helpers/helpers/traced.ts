// Records a lesson's drawing with the line behind each call.
import { record, replayOf } from "../../../../grader/canvas";
import type { Recording } from "../../../../grader/canvas";
import type { Replay } from "../../../../grader";
import { placesIn } from "../../cells/places";
import type { Place } from "../../cells/places";

export type Draw = (ctx: CanvasRenderingContext2D) => unknown;

/** @returns no replay for a drawing that is too long, or has none of the student's lines in it */
export function traced(
  width: number,
  height: number,
  draw: Draw,
): { layer: Recording; replay?: Replay } {
  // The lines that led to this helper are behind every call, and drew nothing.
  const outer = placesIn(String(new Error().stack)).length;
  const layer = record(width, height, draw, true);
  const lines: Record<string, string> = {};
  const noted = ({ file, line, source }: Place): Omit<Place, "source"> => {
    lines[`${file}:${line}`] = source;
    return { file, line };
  };
  const replay = replayOf(layer, (stack) =>
    placesIn(stack)
      .slice(0, -outer || undefined)
      .map(noted),
  );
  return {
    layer,
    replay: replay && Object.keys(lines).length > 0 ? { ...replay, lines } : undefined,
  };
}
