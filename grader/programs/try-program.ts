// Runs a program outside any grade: for a person who types into it, and for `verify`.
import type { CompiledHandIn } from "../compile/translation";
import { allowanceFor } from "../course/allowance";
import { LIMITS } from "../limits";
import type { Feedback } from "../result";
import { feedbackOf } from "../score/correctness";
import { execute } from "./execute";
import type { ProgramRequest } from "./execute";
import { faultOfEnding } from "./failure";
import type { Outcome } from "./session";

export type TryRequest = Omit<ProgramRequest, "fuel">;

export interface Tried {
  outcome: Outcome;
  /** Set if it crashed, or met a limit. */
  fault?: Feedback;
}

/** As much as the costliest of its runs gets. */
function fuelFor({ assignment }: CompiledHandIn): number {
  const ids = ["", ...Object.keys(assignment.measured?.fuel ?? {})];
  return Math.max(...ids.map((id) => allowanceFor(assignment, id).fuel(LIMITS.testFuel)));
}

export async function tryProgram(request: TryRequest): Promise<Tried> {
  const outcome = await execute({ ...request, fuel: fuelFor(request) });
  const fault = faultOfEnding(outcome.ending, request);
  return { outcome, fault: fault && feedbackOf(fault) };
}
