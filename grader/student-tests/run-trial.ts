// Runs a trial in the checks' process. Every version gets a fresh sandbox, the same seed and the same clock.
import type { Module } from "../compile/translation";
import { HEADROOM } from "../course/allowance";
import { LIMITS } from "../limits";
import type { Position } from "../test-runner/protocol";
import { runFile } from "../test-runner/test-sandbox";
import { firstRun } from "./first-run";
import type { FirstRun } from "./first-run";
import { testsOf } from "./shown-tests";
import type { Catch, Trial, TrialOutcome } from "./trial";

/**
 * A wrong version gets many times what the test needed on right code. So an endless loop ends soon,
 * and a test gains nothing by using up nearly all that it has.
 */
function fuelAfter({ run }: FirstRun): (test: Position | undefined, spent: number) => number {
  const { finished, sharedFuel, spent: whole = 0 } = run;
  const ample = (fuel: number, tests: number = 1): number =>
    HEADROOM.work * fuel + tests * LIMITS.studentTestFuel;
  return (test, spent) => {
    const own = test === undefined ? sharedFuel.loading : (finished.get(test)?.fuel ?? 0);
    const left = ample(whole, finished.size + 1) - spent;
    return Math.max(0, Math.min(left, ample(Math.max(own, sharedFuel.hooks))));
  };
}

async function catchBy(first: FirstRun, trial: Trial, changed: Module[]): Promise<Catch | null> {
  const { file, run: onRight } = first;
  const passing = [...onRight.finished].flatMap(([test, { failure }]) => (failure ? [] : test));
  const byName = new Map([...trial.translation.modules, ...changed].map((it) => [it.name, it]));
  const translation = { ...trial.translation, modules: [...byName.values()] };
  for (let { wanted } = first; passing.length > 0;) {
    const { declared, finished, stop, failures } = await runFile({
      ...trial,
      translation,
      file,
      wanted,
      fuelFor: fuelAfter(first),
      endsAtFailureOf: passing,
    });
    if (passing.some((test) => finished.get(test)?.failure)) return "failure";
    const hasNewError = Object.keys(failures).some((block) => !(block in onRight.failures));
    if (!declared || hasNewError) return "loading";
    if (stop?.test === undefined || !wanted.includes(stop.test)) break;
    if (passing.includes(stop.test)) return "halt";
    // This one fails on right code too, and must not keep the later ones from their turn.
    wanted = wanted.filter((test) => test !== stop.test);
  }
  return null;
}

export async function runTrial(trial: Trial): Promise<TrialOutcome> {
  const firsts: FirstRun[] = [];
  for (const file of trial.code.files) firsts.push(await firstRun(trial, file));
  const catches: TrialOutcome["catches"] = [];
  for (const changed of trial.wrong) {
    let found: Catch | null = null;
    for (const first of firsts) found ??= await catchBy(first, trial, changed);
    catches.push(found);
  }
  return { tests: firsts.flatMap((first) => testsOf(first, trial)), catches };
}
