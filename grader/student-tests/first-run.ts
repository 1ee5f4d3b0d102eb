// Runs one file of the student's tests on the trial's subject, to learn which of them can catch anything.
import { memoryFor } from "../course/allowance";
import { LIMITS } from "../limits";
import type { DeclaredTest, Position } from "../test-runner/protocol";
import { runFile } from "../test-runner/test-sandbox";
import type { FileRun } from "../test-runner/test-sandbox";
import type { Trouble } from "../test-runner/test-verdict";
import type { Trial } from "./trial";

export interface FirstRun {
  file: string;
  declared: DeclaredTest[];
  /** What went wrong outside any test. */
  troubles: Trouble[];
  /** The tests that had to be stopped. */
  stopped: Map<Position, Trouble>;
  /** All the others. Each wrong version gets just these, failing ones too, so that a test cannot tell by what ran before it. */
  wanted: Position[];
  run: FileRun;
}

/** After this many tests of one file have been stopped, its later ones are not tried. */
const MOST_STOPS = 3;

export async function firstRun(trial: Trial, file: string): Promise<FirstRun> {
  const { assignment, subject } = trial;
  const fuel = LIMITS.testFuel * assignment.limits.work;
  const runOf = (wanted?: Position[]): Promise<FileRun> =>
    runFile({
      ...trial,
      file,
      wanted,
      standIns: subject === "stub" ? trial.tested : [],
      fuelFor: (_test, spent) => Math.max(0, fuel - spent),
    });
  const listing = await runOf();
  const declared = listing.declared ?? [];
  const troubles: Trouble[] = [
    ...Object.values(listing.failures),
    ...(listing.stop ? [listing.stop] : []),
  ];
  const first: FirstRun = {
    file,
    declared,
    troubles,
    stopped: new Map(),
    wanted: [],
    run: listing,
  };
  let wanted = declared
    .filter(({ skips }) => skips.length === 0 && subject !== "stub")
    .map(({ position }) => position)
    .slice(0, LIMITS.studentTests);
  // Each try begins at the top, so that the last is just what a wrong version will meet.
  while (wanted.length > 0) {
    const run = await runOf(wanted);
    const { stop, finished } = run;
    if (stop?.test === undefined || !wanted.includes(stop.test)) {
      // By filling the memory, a test could measure the size of the code.
      const isGreedy = 2 * run.memoryBytes > memoryFor(assignment);
      if (isGreedy) troubles.push({ halt: "memory", stack: "" });
      return isGreedy ? first : { ...first, wanted, run };
    }
    first.stopped.set(stop.test, stop);
    const goesOn = first.stopped.size < MOST_STOPS;
    wanted = wanted.filter((test) => test !== stop.test && (goesOn || finished.has(test)));
  }
  return first;
}
