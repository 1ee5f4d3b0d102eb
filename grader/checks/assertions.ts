// Two matchers of jest's `expect`, whose failures carry all that a report needs.
import { asCode } from "../base/words";
import { currentRerun } from "../sandbox/rerun";
import { jestGlobals } from "./jest";
import type { Mismatch } from "./mismatch";

const { expect } = jestGlobals;

/** To describe a failure, a check often calls the student's code again. */
function described<Facts>(explain: () => Facts): Facts | Mismatch {
  currentRerun()?.onFailure?.();
  return currentRerun()?.isBrief ? { expected: "", got: "" } : explain();
}

expect.extend({
  toHold: (holds: boolean, explain: () => Mismatch) => ({
    pass: Boolean(holds),
    message: (): string => "a rule does not hold",
    mismatch: holds ? undefined : described(explain),
  }),
  toBeTheAnswer(got: unknown, expected: unknown, explain: () => Partial<Mismatch>) {
    const pass = this.equals(got, expected);
    return {
      pass,
      message: (): string => "a wrong answer",
      mismatch: pass
        ? undefined
        : { expected: asCode(expected), got: asCode(got), ...described(explain) },
    };
  },
});

interface Matchers {
  toHold(explain: () => Mismatch): void;
  toBeTheAnswer(expected: unknown, explain: () => Partial<Mismatch>): void;
}

/** Asserts that a rule holds, and says how it does not. */
export function demand(holds: boolean, explain: () => Mismatch): asserts holds {
  // A promise is truthy whatever it comes to.
  if (typeof (holds as unknown as PromiseLike<unknown> | undefined)?.then === "function")
    throw new Error("demand was given a promise; await it first");
  // Most rules hold, and `expect` makes hundreds of functions for each call.
  if (holds) expect.setState({ assertionCalls: expect.getState().assertionCalls + 1 });
  else (expect(holds) as unknown as Matchers).toHold(explain);
}

/** Asserts that the latest call gave the expected answer. */
export function demandAnswer(
  got: unknown,
  expected: unknown,
  explain: () => Partial<Mismatch> = () => ({}),
): void {
  (expect(got) as unknown as Matchers).toBeTheAnswer(expected, explain);
}
