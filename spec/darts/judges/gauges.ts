// Compares the interval that a board uses with the one that it should, by its drawing or by its scores.
import { listed, rounded } from "bullseye-kit/basics";
import type { CheckContext, Mismatch } from "bullseye-kit/checks";
import { INTERVAL, radiiOf } from "../api";
import type { Darts } from "../api";
import { BoardLook } from "./board-look";
import { drawnInterval, scoredBoard } from "./intervals";
import { circleNear, circlesOf } from "./rings";
import { ScoredBoard } from "./scores";

/** Needs no clamping, so it shows how this student draws and scores a board of known radii. */
const PLAIN = { size: 300, interval: INTERVAL };
/** A second such board, asked only before a fault is laid on clamping. */
const OTHER_PLAIN = { size: 401, interval: 55 };
const TOLERANCE = 0.25;

export interface Case {
  size: number;
  interval: number;
  /** The interval that the board should use. */
  expected: number;
}

/** What was found, where it was not the expected interval. */
export interface Reading extends Pick<Mismatch, "got" | "called" | "pictures"> {
  /** Where four rings are evenly spaced. */
  interval?: number;
  /** Where only the bullseye has been changed, and the other rings stand as they were asked for. */
  isBullseyeAlone?: boolean;
}

export interface Gauge {
  /** Gives undefined where the board uses the expected interval. */
  read(test: Case): Reading | undefined;
  /** Whether the expected interval is seen to be in use, which is more than finding no fault. */
  confirms(test: Case): boolean;
  /** Whether a second plain board reads right too, so that a wrong reading is down to clamping. */
  isSound(): boolean;
}

/** @param inner the radii that were found inside the rim, from the outside in */
function reading({ size, interval: asked }: Case, inner: number[], how: string): Reading {
  if (inner.length < 3) return { got: `a board ${how} without four rings` };
  const interval = (size - 2 * inner[2]) / 3;
  const fits = (tried: number, ring: number): boolean =>
    Math.abs(radiiOf(size, tried)[ring + 1] - inner[ring]) <= 1;
  return fits(interval, 0) && fits(interval, 1)
    ? {
        interval,
        got: `a board ${how} with an interval of ${rounded(interval, 1)}, and a bullseye of radius ${rounded(inner[2], 1)}`,
      }
    : {
        isBullseyeAlone: fits(asked, 0) && fits(asked, 1),
        got: `a board ${how} with inner radii of ${listed(inner.map((radius) => String(rounded(radius, 1))))}`,
      };
}

export function drawingGauge(context: CheckContext<Darts>): Gauge | undefined {
  const plain = context.optional(() => new BoardLook(context, PLAIN.size, PLAIN.interval));
  const plainRadii = plain && context.optional(() => radiiOf(PLAIN.size, drawnInterval(plain)));
  const mode = plainRadii && context.optional(() => plain.modeShowing(plainRadii));
  if (!mode) return undefined;
  // An outline may lie inside or outside its circle. It does the same on every board.
  const offsets = plainRadii.map(
    (radius) => (circleNear(plain.rings(mode), radius) ?? radius) - radius,
  );
  const read = (test: Case): Reading | undefined => {
    const look = new BoardLook(context, test.size, test.interval);
    const radii = radiiOf(test.size, test.expected);
    const measured = (near: number, ring: number): number =>
      (circleNear(look.rings(mode), near) ?? NaN) - offsets[ring];
    if ([1, 2, 3].every((ring) => Math.abs(measured(radii[ring], ring) - radii[ring]) <= TOLERANCE))
      return undefined;
    const inner = circlesOf(look.rings(mode))
      .filter((radius) => radius < test.size / 2 - 9)
      .slice(0, 3)
      .map((radius, index) => Math.round(measured(radius, index + 1) * 4) / 4);
    return {
      ...reading(test, inner, "drawn"),
      called: look.called,
      pictures: look.pictures(radii, [radii[3]]),
    };
  };
  const isSound = (): boolean => {
    const look = new BoardLook(context, OTHER_PLAIN.size, OTHER_PLAIN.interval);
    return !read({ ...OTHER_PLAIN, expected: drawnInterval(look) });
  };
  return { read, isSound, confirms: (test) => !read(test) };
}

export function scoreGauge(context: CheckContext<Darts>): Gauge | undefined {
  const changes = (board: ScoredBoard): boolean | undefined =>
    context.optional(() => board.changesAtInnerLines());
  const isRight = ({ size, interval }: typeof PLAIN): boolean => {
    const asAsked = changes(new ScoredBoard(context, size, interval));
    // No answer may be an endless loop, which is too costly to ask again.
    if (asAsked === undefined) return false;
    return asAsked || changes(scoredBoard(context, size, interval)) === true;
  };
  if (!isRight(PLAIN)) return undefined;
  const read = (test: Case): Reading | undefined => {
    const board = new ScoredBoard(context, test.size, test.interval, test.expected);
    if (changes(board) !== false) return undefined;
    // A line that is left out by < is found one step short of its place.
    const inner = board
      .edges()
      .slice(0, 3)
      .reverse()
      .map((edge) => Math.ceil(edge * 2) / 2);
    // With rings missing, it is the scoring that is wrong.
    return board.edges().length >= 4
      ? {
          ...reading(test, inner, "scored"),
          called: `${board.construction}\nboard.score(x, y)   // for many places`,
        }
      : undefined;
  };
  return {
    read,
    isSound: () => isRight(OTHER_PLAIN),
    confirms: ({ size, interval, expected }) =>
      new ScoredBoard(context, size, interval, expected).changesAtInnerLines(),
  };
}

/** Where drawing and scoring are both wrong, a board can still be compared with the student's own board of the right interval. */
export function twinGauge(context: CheckContext<Darts>): Gauge {
  const canDraw =
    context.optional(() => new BoardLook(context, PLAIN.size, PLAIN.interval)) !== undefined;
  const canScore =
    context.optional(() => new ScoredBoard(context, PLAIN.size, PLAIN.interval).bands()) !==
    undefined;
  const areAlike = (size: number, first: number, second: number): boolean => {
    const intervals = [first, second];
    const bands = canScore
      ? intervals.map((interval) =>
          JSON.stringify(new ScoredBoard(context, size, interval).bands()),
        )
      : [];
    if (bands[0] !== bands[1] || (canScore && !canDraw)) return bands[0] === bands[1];
    const box = { x: -size / 2, y: -size / 2, width: 2 * size, height: 2 * size };
    const [one, other] = intervals.map((interval) =>
      new BoardLook(context, size, interval).drawing.withoutText().tinted().raster(box, 0.5),
    );
    return one.differences(other) === 0;
  };
  const read = ({ size, interval, expected }: Case): Reading | undefined => {
    const called = `new DartBoard(${size}, ${interval})`;
    if (!areAlike(size, interval, expected))
      return { called, got: `a board unlike your own new DartBoard(${size}, ${expected})` };
    return areAlike(size, interval, expected - 1)
      ? { called, got: `a board just like your own new DartBoard(${size}, ${expected - 1})` }
      : undefined;
  };
  return { read, isSound: () => true, confirms: (test) => !read(test) };
}
