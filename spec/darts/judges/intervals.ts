// The interval that a board really uses. The field is private, so it is read from what the board does.
import type { CheckContext } from "bullseye-kit/checks";
import { MIN_RADIUS, radiiOf } from "../api";
import type { Darts } from "../api";
import { BoardLook } from "./board-look";
import { circlesOf } from "./rings";
import { ScoredBoard } from "./scores";

/** Small enough to leave room for the bullseye by almost any formula. */
const SMALL = 30;

/** Gives the interval at which a board's four rings stand, if they are evenly spaced. */
type Measure = (size: number, interval: number) => number | undefined;

/** @param radii from the outside in */
function spacingOf(size: number, radii: number[]): number | undefined {
  if (radii.length !== 4) return undefined;
  const interval = Math.round((2 * (radii[0] - radii[3])) / 3);
  const isEven = radiiOf(size, interval).every(
    (radius, ring) => Math.abs(radius - radii[ring]) <= 1,
  );
  return isEven ? interval : undefined;
}

function byDrawing(context: CheckContext<Darts>): Measure {
  return (size, interval) =>
    context.optional(() => {
      const look = new BoardLook(context, size, interval);
      return (
        spacingOf(size, circlesOf(look.rings("plain"))) ??
        spacingOf(size, circlesOf(look.rings("tinted")))
      );
    });
}

function byScore(context: CheckContext<Darts>): Measure {
  return (size, interval) =>
    context.optional(() =>
      spacingOf(size, new ScoredBoard(context, size, interval).edges().reverse()),
    );
}

/** Another interval counts only if clamping has put it there: a small one is kept, or else all become the widest. */
function inUse(measure: Measure, size: number, interval: number): number {
  const found = measure(size, interval);
  if (found === undefined || found === interval) return interval;
  const small = measure(size, SMALL);
  const bullseye = radiiOf(size, Number(found))[3];
  const isNearLimit = bullseye >= MIN_RADIUS - 1.5 && bullseye < MIN_RADIUS + 3;
  return small === SMALL || (small === found && isNearLimit) ? found : interval;
}

/** For a board that needs no clamping. Other steps judge it by this, and leave needless narrowing to that step. */
export function drawnInterval(look: BoardLook): number {
  const { context, size, interval } = look;
  return look.modeShowing(radiiOf(size, interval))
    ? interval
    : inUse(byDrawing(context), size, interval);
}

/** A board that needs no clamping, to be judged by the interval that it uses. */
export function scoredBoard(
  context: CheckContext<Darts>,
  size: number,
  interval: number,
): ScoredBoard {
  const board = new ScoredBoard(context, size, interval);
  return context.optional(() => board.changesAtInnerLines()) === false
    ? new ScoredBoard(context, size, interval, inUse(byScore(context), size, interval))
    : board;
}

export function drawsIntervalOffRadius(context: CheckContext<Darts>): boolean {
  return byDrawing(context)(300, SMALL) === 2 * SMALL;
}

export function scoresIntervalOffRadius(context: CheckContext<Darts>): boolean {
  return byScore(context)(300, SMALL) === 2 * SMALL;
}
