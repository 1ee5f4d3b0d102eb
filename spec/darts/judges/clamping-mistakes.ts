// Tells what is wrong with clamping from what it makes of several boards, whichever check it has failed.
import type { Mistake, Trial } from "../../../grader/checks/api";
import type { Darts } from "../api";
import type { Case, Gauge, Reading } from "./gauges";

export function clampingMistakes(
  trial: Trial<Darts>,
  gauge: Gauge,
  test: Case,
  wrong: Reading,
): Mistake[] {
  const usedFor = (size: number, interval: number, expected: number): number => {
    const found = trial.optional(
      () => gauge.read({ size, interval, expected }) ?? { interval: expected },
    );
    return found?.interval ?? NaN;
  };
  const is = (found: number, value: number): boolean => Math.abs(found - value) < 0.2;
  // The widest intervals for these sizes are 73⅓, 73⅔, 74 and 106⅔.
  const [third, twoThirds, whole, large] = [
    usedFor(300, 80, 73),
    usedFor(301, 80, 73),
    usedFor(302, 80, 74),
    usedFor(400, 120, 106),
  ];
  const tight = usedFor(300, 95, 73);
  const found = wrong.interval ?? NaN;
  return [
    [
      wrong.isBullseyeAlone === true,
      "Only the bullseye has been made larger. It is the interval that changes, and all three inner rings follow from it.",
    ],
    [
      is(third, 80) && is(tight, 95) && is(usedFor(300, 50, 50), 50),
      "The interval is never narrowed. Does your test notice a bullseye that is too small, and is it the narrowed interval that ends up in the field?",
    ],
    [
      is(third, 80) && is(tight, 95),
      "Intervals that fit are changed, and those that do not are kept. Which way round does your comparison point?",
    ],
    [
      tight > 85.5 && tight < 87.5,
      "40 is the bullseye's smallest radius. What is its smallest diameter?",
    ],
    [
      is(third, 73) && is(large, 73),
      "That interval suits the handout's example only. Work it out from size.",
    ],
    [is(third, 40) && is(large, 40), "40 is the bullseye's smallest radius, not the new interval."],
    [
      is(third, 79) && is(tight, 94),
      "The interval is narrowed by only 1, which may not be enough.",
    ],
    [
      [36, 36.67].some((half) => is(third, half)),
      "The new interval is half of what fits. interval is a difference between diameters: does your formula work with radii?",
    ],
    [
      is(tight, 55) || is(usedFor(300, 50, 50), 55),
      "Sketch the board. How many intervals lie between the largest diameter and the bullseye's?",
    ],
    [
      is(twoThirds, 73.6) && is(whole, 74),
      "The bullseye is right at its minimum, but the new interval must be a whole number.",
    ],
    [
      is(twoThirds, 74) && is(whole, 74),
      "This leaves the bullseye a little too small. Which way should you round?",
    ],
    [
      is(whole, 73) && third > 71.5 && third < 73.5,
      "A larger whole number fits too. A radius of exactly 40 is allowed.",
    ],
    [
      test.expected === test.interval && Number.isFinite(found),
      "This interval leaves room for the bullseye, so it must stay as it is. Narrow only one that does not.",
    ],
    [
      is(found, test.interval),
      "This interval leaves too small a bullseye, and your test lets it pass. Work out the bullseye's radius by hand: 40 is a radius, and size and interval are about diameters.",
    ],
    [
      found < test.expected,
      "The interval is narrowed more than it need be. Write the bullseye's diameter in terms of size and interval, and work back from the least that it may be.",
    ],
    [
      found > test.expected,
      "The new interval still leaves too small a bullseye. Write the bullseye's diameter in terms of size and interval, and work back from the least that it may be.",
    ],
  ];
}
