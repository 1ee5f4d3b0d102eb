// Runs checks one at a time, to see which places each of them runs.
import type { CheckVerdict } from "../../checks/verdict";
import { LIMITS } from "../../limits";
import type { Test } from "../../test-runner/suite";
import type { CodeMap } from "../code-map";
import type { Subject } from "../finding";
import type { Trial, Trials } from "./trials";
import type { Code, WatchedCode } from "./watched-code";

/** How many single tests are tried as the one that leaves something behind. */
const MOST_SINGLE_TESTS = 6;

/** A repaired program may do this many times the work, and a little more, before it is taken to be in an endless loop. */
const [WORK_FACTOR, SPARE_FUEL] = [2, 500_000];

/** A costly check that passes is left out, and an endless loop shows where it runs soon enough. */
const FUEL: Record<Subject["outcome"], number> = {
  wrong: LIMITS.explainingFuel / 3,
  threw: LIMITS.explainingFuel / 3,
  passed: LIMITS.explainingFuel / 20,
  halted: LIMITS.explainingFuel / 60,
};

/** To run one test is to declare all those of its file. The amounts above have room for the usual number. */
const [DECLARING_FUEL, USUAL_TESTS] = [40_000, 20];

export interface Coverage {
  subject: Subject;
  /** What must run for it to come out as in the grade: any earlier tests, and last itself. */
  ids: string[];
  /** Whether it fails only after those tests. */
  passesAlone: boolean;
  /** What it used, and the most that a run of it on repaired code gets. */
  cost: number;
  fuel: number;
  /** The places that ran, in the order in which each first did. */
  ran: Set<number>;
  /** The conditions that were ever true, and ever false. */
  wasTrue: Set<number>;
  wasFalse: Set<number>;
  /** The places that made a NaN, the first first. */
  madeNaN: Set<number>;
}

function symptomOf({ feedback, fault }: CheckVerdict): string | undefined {
  return fault?.problem ?? feedback?.got;
}

function isAsGraded({ id, outcome, testFile, symptom }: Subject, trial: Trial): boolean {
  const verdict = trial.verdicts.find((each) => each.id === id);
  if (outcome === "passed" || !verdict || verdict.passed)
    return trial.passed.has(id) === (outcome === "passed");
  return testFile === undefined || outcome !== "wrong" || symptomOf(verdict) === symptom;
}

export class Surveyor {
  private readonly known = new Map<string, Coverage | undefined>();
  private readonly counted: Code;
  private readonly map: CodeMap;

  public constructor(
    private readonly trials: Trials,
    code: WatchedCode,
    private readonly subjects: Subject[],
    private readonly tests: Test[] = [],
  ) {
    [this.counted, this.map] = [code.counted(), code.map];
  }

  /** All that have been run so far, in the report's order. */
  public get all(): Coverage[] {
    return this.subjects.flatMap(({ id }) => this.known.get(id) ?? []);
  }

  /** The passing checks of which nothing is known. */
  public get unwatched(): Subject[] {
    const isUnwatched = ({ id, outcome }: Subject): boolean =>
      outcome === "passed" && !this.known.has(id);
    return this.subjects.filter(isUnwatched);
  }

  /** @returns undefined if it does not come out as in the grade, and so tells nothing */
  public async of(subject: Subject): Promise<Coverage | undefined> {
    if (!this.known.has(subject.id)) this.known.set(subject.id, await this.survey(subject));
    return this.known.get(subject.id);
  }

  private async survey(subject: Subject): Promise<Coverage | undefined> {
    const { id, outcome } = subject;
    const declared = this.tests.filter(({ file }) => file === subject.testFile).length;
    const fuel = FUEL[outcome] + DECLARING_FUEL * Math.max(0, declared - USUAL_TESTS);
    let [ids, trial] = [[id], await this.trials.run([id], this.counted, fuel)];
    const passesAlone = outcome !== "passed" && trial.passed.has(id);
    const isCut = trial.fuel >= fuel;
    if (!isCut && outcome !== "passed")
      for (const earlier of this.contextsOf(subject)) {
        if (isAsGraded(subject, trial) || !this.trials.isWithin(1)) break;
        ids = [...earlier, id];
        trial = await this.trials.run(ids, this.counted, fuel);
      }
    if (trial.passed.has(id) !== (outcome === "passed")) return undefined;
    if (isCut && outcome === "passed") return undefined;
    const isPlace = (place: unknown): place is number =>
      Number.isInteger(place) && (place as number) in this.map.places;
    const placesThat = (kind: string): Set<number> =>
      new Set(
        trial.events.flatMap(([what, place]) => (what === kind && isPlace(place) ? place : [])),
      );
    return {
      subject,
      ids,
      passesAlone,
      cost: trial.fuel,
      fuel: isCut ? fuel : WORK_FACTOR * trial.fuel + SPARE_FUEL,
      ran: placesThat("ran"),
      wasTrue: placesThat("true"),
      wasFalse: placesThat("false"),
      madeNaN: placesThat("NaN"),
    };
  }

  /** The earlier tests to try before it: each of the nearest alone, and then all. */
  private contextsOf(subject: Subject): string[][] {
    const earlier = this.subjects
      .slice(0, this.subjects.indexOf(subject))
      .filter(({ testFile }) => testFile !== undefined && testFile === subject.testFile)
      .map(({ id }) => id);
    const singles = earlier
      .slice(-MOST_SINGLE_TESTS)
      .reverse()
      .map((id) => [id]);
    return earlier.length > 1 ? [...singles, earlier] : singles;
  }
}
