// The ways to move among a trace's steps. Each gives the step to go to.
import type { Step, Trace } from "../../trace/trace";

export type Move = (trace: Trace, index: number) => number;

/** The nearest step that fits, in one direction. It is `index` if there is none. */
function nearest(
  { steps }: Trace,
  index: number,
  direction: 1 | -1,
  fits: (step: Step) => boolean,
): number {
  for (let at = index + direction; at >= 0 && at < steps.length; at += direction)
    if (fits(steps[at])) return at;
  return index;
}

function toNearest(direction: 1 | -1, fits: (step: Step, from: Step) => boolean): Move {
  return (trace, index) =>
    nearest(trace, index, direction, (step) => fits(step, trace.steps[index]));
}

const isNoDeeper = (step: Step, from: Step): boolean => step.depth <= from.depth;
const isAgain = (step: Step, from: Step): boolean =>
  step.file === from.file && step.line === from.line && step.code === from.code;

export const MOVES = {
  first: (): number => 0,
  back: toNearest(-1, () => true),
  next: toNearest(1, () => true),
  last: ({ steps }): number => steps.length - 1,
  backOver: toNearest(-1, isNoDeeper),
  over: toNearest(1, isNoDeeper),
  lastTime: toNearest(-1, isAgain),
  nextTime: toNearest(1, isAgain),
  opening: ({ opensAt }): number => opensAt,
} satisfies Record<string, Move>;

export const KEYS: Record<string, Move | undefined> = {
  Home: MOVES.first,
  ArrowLeft: MOVES.back,
  ArrowRight: MOVES.next,
  End: MOVES.last,
  ArrowUp: MOVES.backOver,
  ArrowDown: MOVES.over,
  PageUp: MOVES.lastTime,
  PageDown: MOVES.nextTime,
  s: MOVES.opening,
};

/** To the next time that a line of the present file runs, or else to the first. */
export function toLine(line: number): Move {
  return (trace, index) => {
    const { file } = trace.steps[index];
    const fits = (step: Step): boolean => step.file === file && step.line === line;
    const [later, first] = [nearest(trace, index, 1, fits), trace.steps.findIndex(fits)];
    return later === index && first >= 0 ? first : later;
  };
}

/** To the step that made a call on the canvas, unless that is left out. */
export function toCanvasCall(call: number): Move {
  return ({ steps }, index) => {
    const found = steps.findIndex(({ draws }) => draws[0] <= call && call < draws[1]);
    return found < 0 ? index : found;
  };
}
