// Tells what is wrong with clamping from what it makes of several boards, whichever check it has failed.
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import { MIN_RADIUS, sized } from "../api";
import type { Darts } from "../api";
import type { Case, Gauge, Reading } from "./gauges";

/** An interval that leaves a bullseye far too small, and still large enough to be found. */
const TIGHT = Math.floor((sized(300) - 0.375 * MIN_RADIUS) / 3);
/** What it is narrowed to, before any rounding, if the least radius is taken for a diameter. */
const FOR_DIAMETER = (sized(300) - MIN_RADIUS) / 3;

export function clampingMistakes(
  context: CheckContext<Darts>,
  gauge: Gauge,
  test: Case,
  wrong: Reading,
): Mistake[] {
  const usedFor = (size: number, interval: number, expected: number): number => {
    const found = context.optional(
      () => gauge.read({ size: sized(size), interval, expected }) ?? { interval: expected },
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
  const tight = usedFor(300, TIGHT, 73);
  const found = wrong.interval ?? NaN;
  return [
    {
      when: wrong.isBullseyeAlone === true,
      hint: "Only the bullseye has been made larger. It is the interval that changes, and all three inner rings follow from it.",
    },
    {
      when: is(third, 80) && is(tight, TIGHT) && is(usedFor(300, 50, 50), 50),
      hint: "The interval is never narrowed. Does your test notice a bullseye that is too small, and is it the narrowed interval that ends up in the field?",
    },
    {
      when: is(third, 80) && is(tight, TIGHT),
      hint: "Intervals that fit are changed, and those that do not are kept. Which way round does your comparison point?",
    },
    {
      when: tight > FOR_DIAMETER - 7 / 6 && tight < FOR_DIAMETER + 5 / 6,
      hint: `${MIN_RADIUS} is the bullseye's smallest radius. What is its smallest diameter?`,
    },
    {
      when: is(third, 73) && is(large, 73),
      hint: "That interval suits the handout's example only. Work it out from size.",
    },
    {
      when: is(third, MIN_RADIUS) && is(large, MIN_RADIUS),
      hint: `${MIN_RADIUS} is the bullseye's smallest radius, not the new interval.`,
    },
    {
      when: is(third, 79) && is(tight, TIGHT - 1),
      hint: "The interval is narrowed by only 1, which may not be enough.",
    },
    {
      when: [36, 36.67].some((half) => is(third, half)),
      hint: "The new interval is half of what fits. interval is a difference between diameters: does your formula work with radii?",
    },
    {
      when: is(tight, 55) || is(usedFor(300, 50, 50), 55),
      hint: "Sketch the board. How many intervals lie between the largest diameter and the bullseye's?",
    },
    {
      when: is(twoThirds, 73.6) && is(whole, 74),
      hint: "The bullseye is right at its minimum, but the new interval must be a whole number.",
    },
    {
      when: is(twoThirds, 74) && is(whole, 74),
      hint: "This leaves the bullseye a little too small. Which way should you round?",
    },
    {
      when: is(whole, 73) && third > 71.5 && third < 73.5,
      hint: `A larger whole number fits too. A radius of exactly ${MIN_RADIUS} is allowed.`,
    },
    {
      when: test.expected === test.interval && Number.isFinite(found),
      hint: "This interval leaves room for the bullseye, so it must stay as it is. Narrow only one that does not.",
    },
    {
      when: is(found, test.interval),
      hint: `This interval leaves too small a bullseye, and your test lets it pass. Work out the bullseye's radius by hand: ${MIN_RADIUS} is a radius, and size and interval are about diameters.`,
    },
    {
      when: found < test.expected,
      hint: "The interval is narrowed more than it need be. Write the bullseye's diameter in terms of size and interval, and work back from the least that it may be.",
    },
    {
      when: found > test.expected,
      hint: "The new interval still leaves too small a bullseye. Write the bullseye's diameter in terms of size and interval, and work back from the least that it may be.",
    },
  ];
}
