// Runs an answer outside grading, to draw, play or simulate it. It is still student code, so it is still sandboxed.
import { FaultError } from "../../grader/sandbox/fault";
import { freshMachine } from "../../grader/sandbox/interpreter";
import { StudentCode } from "../../grader/sandbox/student-code";
import type { Program } from "../../grader/sandbox/student-code";
import { Analyst } from "../../grader/node/processes/compiler-process";
import { readHandIn } from "../../grader/intake/intake";
import { LIMITS } from "../../grader/limits";
import { feedbackText } from "../../grader/score/feedback-text";
import { InputError } from "../../grader/base/errors";

/** Nothing is at stake here but the user's patience, so a call gets more room than in a check. */
const ALLOWANCE = { fuel: 20 * LIMITS.fuel, assertTimeLeft: (): void => undefined };

export async function loadProgram(assignment: string, location: string): Promise<Program> {
  const analyst = new Analyst();
  analyst.start();
  try {
    const handIn = await readHandIn(location, assignment);
    return { assignment: handIn.assignment, translation: await analyst.translate(handIn) };
  } finally {
    analyst.stop();
  }
}

/** Lends the program's code to `perform`. If that code crashes, the user gets feedback as from a check. */
export async function onStage<Code, Value>(
  program: Program,
  seed: number,
  perform: (code: StudentCode<Code>) => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await perform(
      new StudentCode<Code>(await freshMachine(), program, String(seed), ALLOWANCE),
    );
  } catch (error) {
    throw error instanceof FaultError ? new InputError(feedbackText(error.fault)) : error;
  }
}
