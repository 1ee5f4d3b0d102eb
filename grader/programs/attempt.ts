// Tries a program on one of its assignment's runs.
import { LIMITS } from "../limits";
import { currentRerun } from "../sandbox/rerun";
import { execute } from "./execute";
import type { ProgramRequest } from "./execute";
import { flawOf } from "./judge";
import type { Flaw } from "./judge";
import type { Run } from "./load-run";
import type { InputWay } from "./protocol";
import type { Outcome, Launch } from "./session";

export interface Attempt {
  outcome: Outcome;
  /** Undefined if it passes. */
  flaw: Flaw | undefined;
}

export function launchOf(run: Run, way: InputWay, seed: string): Launch {
  const { args, input, given, written, output } = run;
  const mostOutput =
    output === undefined ? LIMITS.runFileBytes : 3 * output.length + LIMITS.runOutputSlack;
  return { args, input, given, way, seed, mostOutput, wanted: Object.keys(written) };
}

/** How much of the output was right. */
function reachOf({ flaw }: Attempt): number {
  if (!flaw) return Infinity;
  if (flaw.kind === "status" || flaw.kind === "file") return Number.MAX_SAFE_INTEGER;
  return flaw.difference?.expected ?? 0;
}

/**
 * Some right programs take each piece of input for one line, and others take the first for all of it.
 * So one that fails with typed input is tried with piped input too, and the better attempt counts.
 */
export async function attempt(
  run: Run,
  request: Omit<ProgramRequest, "launch">,
  seed: string,
): Promise<Attempt> {
  const { forgive, input: usual = "typed" } = request.assignment;
  const by = async (way: InputWay): Promise<Attempt> => {
    const outcome = await execute({ ...request, launch: launchOf(run, way, seed) });
    return { outcome, flaw: flawOf(run, outcome, forgive) };
  };
  const first = await by(usual);
  if (!first.flaw || !first.outcome.isTimingSensitive) return first;
  const second = await by(usual === "typed" ? "piped" : "typed");
  const isBetter =
    !second.flaw || (second.flaw.kind !== "waits" && reachOf(second) > reachOf(first));
  if (!isBetter) currentRerun()?.onDiscard?.();
  return isBetter ? second : first;
}
