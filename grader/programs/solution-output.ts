// What a run's .out should be, going by the solution. Where that is in doubt, nothing is guessed.
import type { Assignment } from "../course/assignment";
import { feedbackText } from "../score/feedback-text";
import { launchOf } from "./attempt";
import { firstDifference } from "./compare";
import { isStuck, statusOf } from "./judge";
import type { Run } from "./load-run";
import type { InputWay } from "./protocol";
import type { Launch } from "./session";
import type { Tried } from "./try-program";

type Found = { output: string } | { trouble: string };

function foundIn({ outcome, fault }: Tried, run: Run, settingsFile: string): Found {
  const { output, ending, starved } = outcome;
  if (run.waits && starved) return { output: output.slice(0, starved.at) };
  if (isStuck(outcome))
    return {
      trouble: `The solution waits for more input than there is. Add the lines that it needs, or if it should still be asking, put { "waits": true } in ${settingsFile}.`,
    };
  if (ending.kind === "flood") return { trouble: "The solution prints without end." };
  const status = statusOf(outcome);
  if (status === run.exit) return { output };
  if (fault) return { trouble: feedbackText({ ...fault, hint: undefined }) };
  return {
    trouble: `The solution ends with the exit status ${status}. If that is right, put { "exit": ${status} } in ${settingsFile}.`,
  };
}

/** @param input the run's .in, as a path in the spec */
export async function outputOfSolution(
  run: Run,
  input: string,
  { input: chosen, forgive }: Assignment,
  tryWith: (launch: Launch) => Promise<Tried>,
): Promise<Found> {
  const by = async (way: InputWay, seed: string): Promise<Found & { isSensitive: boolean }> => {
    const tried = await tryWith(launchOf(run, way, seed));
    const found = foundIn(tried, run, input.replace(/\.in$/, ".json"));
    return { ...found, isSensitive: tried.outcome.isTimingSensitive };
  };
  const differ = (one: Found, other: Found): boolean =>
    "output" in one && "output" in other && !!firstDifference(one.output, other.output, forgive);
  const usual = await by(chosen ?? "typed", "first");
  const piped = chosen === undefined && usual.isSensitive ? await by("piped", "first") : usual;
  if (differ(usual, piped))
    return {
      trouble:
        'The solution prints one thing if its input is typed line by line, and another if it comes all at once from a file. Say which is meant: put "input": "typed" or "input": "piped" in assignment.json.',
    };
  const isPiped = "trouble" in usual && "output" in piped;
  const found = isPiped ? piped : usual;
  if ("trouble" in found) return found;
  return differ(found, await by(isPiped ? "piped" : (chosen ?? "typed"), "second"))
    ? { trouble: "What the solution prints depends on chance, so no one output is right." }
    : found;
}
