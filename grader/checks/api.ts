// What spec files import. This runs inside jest; docs/assignments.md shows how to use it.
import { expect, test } from "@jest/globals";
import { asCode } from "../base/words";
import type { Drawing } from "./drawing";
import type { Exam } from "./check-run";
import { MAIN_SCENARIO } from "./verdict";
import type { Shortfall } from "./mismatch";
import type { Trial } from "./context";

export type { Drawing, Span } from "./drawing";
export type { WatchedCall } from "../sandbox/guest/protocol";
export { figuresIn, wordsIn } from "./free-text";
export type { Figure } from "./free-text";
export { ILLEGIBLE, readCanvas } from "./legibility";
export type { CanvasText } from "./legibility";
export { colourGap } from "./raster";
export type { Colour, Raster } from "./raster";
export type { Marker, Mistake, Shortfall } from "./mismatch";
export type { Trial } from "./context";

type Check<Code> = (id: string, title: string, body: (trial: Trial<Code>) => unknown) => void;

/** Work never lets this timer fire, however slow the machine. It ends a check that awaits what never comes. */
const JEST_TIMEOUT_MS = 120_000;

/** The runner leaves this on jest's global object. */
const { exam } = (globalThis as unknown as { hall: { exam: Exam } }).hall;

function register<Code>(
  id: string,
  step: string,
  title: string,
  body: (trial: Trial<Code>) => unknown,
): void {
  if (exam.enrol(id, step, title))
    test(
      id,
      () => exam.attempt(id, (trial) => body(trial as unknown as Trial<Code>)),
      JEST_TIMEOUT_MS,
    );
}

/** Gives the function that declares the checks of one step. A check's title reads as a rule of the game. */
export function checksFor<Code>(step: string): Check<Code> {
  return (id, title, body) =>
    register<Code>(id, step, title, async (trial) => {
      expect.setState({ assertionCalls: 0 });
      await body(trial);
      if (expect.getState().assertionCalls === 0)
        throw new Error("it asserts nothing, so it could never fail");
    });
}

/** Declares the ordinary use that must not crash. The drawing that it returns is the hand-in's picture. */
export function mainScenario<Code>(
  body: (trial: Trial<Code>) => Drawing | undefined | Promise<Drawing | undefined>,
): void {
  register<Code>(MAIN_SCENARIO, "", "", async (trial) => {
    const drawing = await body(trial);
    if (drawing) trial.exhibit(drawing);
  });
}

expect.extend({
  toHold: (holds: boolean, explain: () => Shortfall) => ({
    pass: Boolean(holds),
    message: (): string => "a rule does not hold",
    shortfall: holds ? undefined : explain(),
  }),
  toBeTheAnswer(got: unknown, expected: unknown, explain: () => Partial<Shortfall>) {
    const pass = this.equals(got, expected);
    return {
      pass,
      message: (): string => "a wrong answer",
      shortfall: pass ? undefined : { expected: asCode(expected), got: asCode(got), ...explain() },
    };
  },
});

interface Matchers {
  toHold(explain: () => Shortfall): void;
  toBeTheAnswer(expected: unknown, explain: () => Partial<Shortfall>): void;
}

/** Asserts that a rule holds, and says how it does not. */
export function demand(holds: boolean, explain: () => Shortfall): asserts holds {
  // A promise is truthy whatever it comes to.
  if (typeof (holds as unknown as PromiseLike<unknown> | undefined)?.then === "function")
    throw new Error("demand was given a promise; await it first");
  (expect(holds) as unknown as Matchers).toHold(explain);
}

/** Asserts that the latest call gave the expected answer. */
export function demandAnswer(
  got: unknown,
  expected: unknown,
  explain: () => Partial<Shortfall> = () => ({}),
): void {
  (expect(got) as unknown as Matchers).toBeTheAnswer(expected, explain);
}
