// Runs a student's function on a canvas, and records its steps.
import { localLink, RecordedCanvas } from "../../../../grader/canvas";
import type { Recording } from "../../../../grader/canvas";
import { LIMITS, TRACE_SIZES } from "../../../../grader";
import { assembled, lastThatDraws } from "../../../../grader/trace";
import type { Step } from "../../../../grader/trace";
import { follow, textOfScript } from "../../cells/following";

export type Draw = (ctx: CanvasRenderingContext2D) => unknown;

export interface Following {
  ctx: CanvasRenderingContext2D;
  /** Ends it. @returns no trace where none of the student's lines ran */
  end(opening: (steps: Step[]) => number, mostSize?: number): { layer: Recording; trace?: string };
}

/** A call cannot be made twice here, so only a run of up to this many steps keeps its end. */
const MOST_TOLD = 3000;
const CANVAS = 0;

/** @param stop is called after very many steps, and may throw. Without it, the run may be of any length. */
export function startFollowing(width: number, height: number, stop?: () => void): Following {
  const mostSteps = stop ? LIMITS.lessonSteps : Infinity;
  const [{ tracer, notes }, end] = follow({ spans: [[0, MOST_TOLD]], mostSteps }, CANVAS, stop);
  const canvas = new RecordedCanvas(width, height, localLink);
  tracer.watch(canvas, CANVAS);
  return {
    ctx: canvas.getContext(),
    end(opening, mostSize = TRACE_SIZES.large.each): ReturnType<Following["end"]> {
      end();
      const isCut = tracer.steps > MOST_TOLD;
      if (isCut) notes.steps.splice(TRACE_SIZES.large.steps);
      if (canvas.calls.length === 0) notes.canvases.clear();
      const why = notes.isStopped ? "unfinished" : "left-out";
      const rest = isCut ? why : undefined;
      const framing = { focus: 0, mostSteps: TRACE_SIZES.large.steps, textOf: textOfScript };
      const trace = assembled(notes, { ...framing, opening, mostSize, rest });
      return { layer: { width, height, calls: canvas.calls }, trace };
    },
  };
}

/** For a picture. */
export function traced(
  width: number,
  height: number,
  draw: Draw,
  mostSize?: number,
): ReturnType<Following["end"]> {
  const following = startFollowing(width, height);
  try {
    draw(following.ctx);
  } catch (error) {
    following.end(lastThatDraws, 0);
    throw error;
  }
  return following.end(lastThatDraws, mostSize);
}
