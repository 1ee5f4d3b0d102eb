// Runs an answer outside grading, to draw, play or simulate it. It is still student code, so it is still sandboxed.
import { InputError } from "../../grader/base";
import type { CompiledHandIn } from "../../grader";
import { feedbackText, LIMITS } from "../../grader";
import { FaultError, newInterpreter, StudentCode } from "../../grader/sandbox";

/** Nothing is at stake here but the user's patience, so a call gets more room than in a check. */
const ROOMY_LIMITS = { fuel: 20 * LIMITS.fuel, assertTimeLeft: (): void => undefined };

/** Whether a call into student code ended at a stub. */
export function isNotStarted(error: unknown): boolean {
  return error instanceof FaultError && error.fault.kind === "not-started";
}

/** Lends the hand-in's code to `perform`. If that code crashes, the user gets feedback as from a check. */
export async function inSandbox<Code, Value>(
  compiled: CompiledHandIn,
  seed: number,
  perform: (code: StudentCode<Code>) => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await perform(
      new StudentCode<Code>(await newInterpreter(), compiled, String(seed), ROOMY_LIMITS),
    );
  } catch (error) {
    throw error instanceof FaultError ? new InputError(feedbackText(error.fault)) : error;
  }
}
