// Finds the interval that a board really uses. The field is private, so it is read from what the board does.
import { demand } from "../../../grader/checks/check";
import type { Mistake, Shortfall, Trial } from "../../../grader/checks/check";
import { rounded } from "../../../kit/base/words";
import { radiiOf } from "../api";
import type { Darts } from "../api";
import { BoardLook } from "./board";
import { circleNear, circlesOf } from "./rings";
import { ScoredBoard } from "./scores";

/** Needs no clamping, so it shows how this student draws and scores a board of known radii. */
const PLAIN = { size: 300, interval: 70 };
const PLAIN_RADII = radiiOf(PLAIN.size, PLAIN.interval);
/** A second such board, asked only before a fault is laid on clamping. */
const OTHER_PLAIN: Case = { size: 401, interval: 55, expected: 55 };
const TOLERANCE = 0.25;

export interface Case {
  size: number;
  interval: number;
  /** The interval that the board should use. */
  expected: number;
}

/** What was found, where it was not the expected interval. */
type Reading = Pick<Shortfall, "got" | "called" | "pictures"> & { interval?: number };

/** Gives undefined where the board uses the expected interval. */
type Gauge = (test: Case) => Reading | undefined;

function reading(
  size: number,
  bullseye: number | undefined,
  how: string,
): Pick<Reading, "got" | "interval"> {
  if (bullseye === undefined) return { got: `a board ${how} without four rings` };
  const interval = (size - 2 * bullseye) / 3;
  return {
    interval,
    got: `a board ${how} with an interval of ${rounded(interval, 1)}, and a bullseye of radius ${rounded(bullseye, 1)}`,
  };
}

function drawingGauge(trial: Trial<Darts>): Gauge | undefined {
  const plain = trial.optional(() => new BoardLook(trial, PLAIN.size, PLAIN.interval));
  const mode = plain && trial.optional(() => plain.modeShowing(PLAIN_RADII));
  if (!mode) return undefined;
  // An outline may lie inside or outside its circle. It does the same on every board.
  const offsets = PLAIN_RADII.map(
    (radius) => (circleNear(plain.rings(mode), radius) ?? radius) - radius,
  );
  return ({ size, interval, expected }) => {
    const look = new BoardLook(trial, size, interval);
    const radii = radiiOf(size, expected);
    const isDrawn = (ring: number): boolean =>
      Math.abs((circleNear(look.rings(mode), radii[ring]) ?? NaN) - offsets[ring] - radii[ring]) <=
      TOLERANCE;
    if ([1, 2, 3].every(isDrawn)) return undefined;
    const bullseye = circleNear(
      look.rings(mode),
      circlesOf(look.rings(mode)).filter((radius) => radius < size / 2 - 9)[2] ?? NaN,
    );
    const measured =
      bullseye === undefined ? undefined : Math.round((bullseye - offsets[3]) * 4) / 4;
    return {
      ...reading(size, measured, "drawn"),
      called: look.called,
      pictures: look.pictures(radii, [radii[3]]),
    };
  };
}

function scoreGauge(trial: Trial<Darts>): Gauge | undefined {
  const changesAt = (board: ScoredBoard, radii: number[]): boolean => {
    const scores = board.scores(
      radii.slice(1).flatMap((radius) => [board.at(radius - 0.2), board.at(radius + 0.2)]),
    );
    return [0, 2, 4].every((index) => scores[index] !== scores[index + 1]);
  };
  if (
    !trial.optional(() =>
      changesAt(new ScoredBoard(trial, PLAIN.size, PLAIN.interval), PLAIN_RADII),
    )
  )
    return undefined;
  return ({ size, interval, expected }) => {
    const board = new ScoredBoard(trial, size, interval);
    if (trial.optional(() => changesAt(board, radiiOf(size, expected))) !== false) return undefined;
    const bands = board.bands();
    // With rings missing, it is the scoring that is wrong.
    return bands.length >= 5
      ? { ...reading(size, bands[0].upTo, "scored"), called: trial.lastCall() }
      : undefined;
  };
}

/** Where drawing and scoring are both wrong, a board can still be compared with the student's own board of the right interval. */
function twinGauge(trial: Trial<Darts>): Gauge {
  const canDraw =
    trial.optional(() => new BoardLook(trial, PLAIN.size, PLAIN.interval)) !== undefined;
  const canScore =
    trial.optional(() => new ScoredBoard(trial, PLAIN.size, PLAIN.interval).bands()) !== undefined;
  const areAlike = (size: number, first: number, second: number): boolean => {
    const intervals = [first, second];
    const bands = canScore
      ? intervals.map((interval) => JSON.stringify(new ScoredBoard(trial, size, interval).bands()))
      : [];
    if (bands[0] !== bands[1] || (canScore && !canDraw)) return bands[0] === bands[1];
    const box = { x: -size / 2, y: -size / 2, width: 2 * size, height: 2 * size };
    const [one, other] = intervals.map((interval) =>
      new BoardLook(trial, size, interval).drawing.withoutText().tinted().raster(box, 0.5),
    );
    return one.differences(other) === 0;
  };
  return ({ size, interval, expected }) => {
    const called = `new DartBoard(${size}, ${interval})`;
    if (!areAlike(size, interval, expected))
      return { called, got: `a board unlike your own new DartBoard(${size}, ${expected})` };
    return areAlike(size, interval, expected - 1)
      ? { called, got: `a board just like your own new DartBoard(${size}, ${expected - 1})` }
      : undefined;
  };
}

function mistakesIn({ size, interval, expected }: Case, found: number | undefined): Mistake[] {
  const is = (value: number): boolean => found !== undefined && Math.abs(found - value) < 0.12;
  const bullseye = found === undefined ? NaN : (size - 3 * found) / 2;
  return [
    [
      expected === interval && !is(interval),
      "This interval leaves room for the bullseye, so it must stay as it is. Narrow only one that does not.",
    ],
    [
      is(interval),
      "The interval was not narrowed. Work out this bullseye's radius by hand (40 is a radius; size and interval are about diameters). Does your test notice, and do draw and score use the narrowed interval?",
    ],
    [
      Math.abs(bullseye - 40) < 0.2,
      "The bullseye is right at its minimum, but the new interval must be a whole number.",
    ],
    [
      Math.abs(expected - 73) > 1 && is(73),
      "73 is the answer for a size of 300 only. Work it out from size.",
    ],
    [is(expected + 1), "This leaves the bullseye a little too small. Which way should you round?"],
    [is(expected - 1), "A larger whole number fits too. A radius of exactly 40 is allowed."],
    [
      bullseye > 15 && bullseye < 23,
      "40 is the bullseye's smallest radius. What is its smallest diameter?",
    ],
    [
      found !== undefined,
      "Sketch the board. How many intervals lie between the largest diameter and the bullseye's?",
    ],
  ];
}

/**
 * The drawing is asked first. `score` must agree with it, once it is written and right for a plain board.
 * @param isExcused whether a wrong interval is another check's to charge
 */
export function demandIntervals(
  trial: Trial<Darts>,
  cases: Case[],
  isExcused?: (found: number, test: Case) => boolean,
): void {
  const hasJudged = (gauge: Gauge | undefined, isLastResort: boolean = false): boolean => {
    if (!gauge) return false;
    for (const test of cases) {
      const wrong = gauge(test);
      if (wrong && !isLastResort && gauge(OTHER_PLAIN)) return false;
      demand(
        wrong === undefined ||
          (wrong.interval !== undefined && isExcused?.(wrong.interval, test) === true),
        () => ({
          ...(wrong as Reading),
          expected: `an interval of ${test.expected}, and a bullseye of radius ${radiiOf(test.size, test.expected)[3]}`,
          member: "DartBoard.constructor",
          mistakes: mistakesIn(test, wrong?.interval),
        }),
      );
    }
    return true;
  };
  const byDrawing = hasJudged(drawingGauge(trial));
  const byScore = hasJudged(scoreGauge(trial));
  if (!byDrawing && !byScore) hasJudged(twinGauge(trial), true);
}
