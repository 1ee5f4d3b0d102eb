// Holds a repair that has made one check pass against the other checks.
import { sum } from "../../base/lists";
import type { CheckVerdict } from "../../checks/verdict";
import { LIMITS } from "../../limits";
import type { Coverage } from "./coverage";
import { fewOfEachStep } from "./first-survey";
import type { Cure, Search } from "./search";
import type { Candidate } from "./sift";
import { isInCalled } from "./suspicion";
import type { Trials } from "./trials";
import type { Code } from "./watched-code";

/** How many other checks of each kind a repair is held against. */
const MOST_WITNESSES = 10;

/** Of each step's checks that were not watched, so many are tried. */
const MOST_UNWATCHED = 2;

/** A check stops at its first failure, so on repaired code it may have much more to do. */
export const FUEL_TO_FINISH = LIMITS.explainingFuel / 12;

/** The failing and the passing checks that run the repair's place. */
interface Witnesses {
  others: Coverage[];
  sound: Coverage[];
}

interface Testimony {
  /** The ids of the others that now pass. */
  cured: string[];
  kept: number;
  /** Whether it breaks a passing check that was not watched. */
  breaksUnwatched: boolean;
}

const hasBroken = ({ passed, fault }: CheckVerdict): boolean => !passed && fault?.halt !== "fuel";

/** @returns the ids of those that pass */
async function passingAmong(runs: Coverage[], code: Code, trials: Trials): Promise<string[]> {
  if (runs.length === 0) return [];
  const ids = runs.flatMap((run) => run.ids);
  const { passed } = await trials.run(
    ids,
    code,
    sum(runs.map(({ fuel }) => fuel)) + FUEL_TO_FINISH,
  );
  return runs.map(({ subject }) => subject.id).filter((id) => passed.has(id));
}

/** Most of a test's cost is in starting the run, so all go in one. */
async function ofTests(
  { others, sound }: Witnesses,
  code: Code,
  target: Coverage,
  search: Search,
): Promise<Testimony> {
  const runs = [...others, ...sound];
  const unwatched = search.unwatched.slice(0, MOST_WITNESSES).map(({ id }) => id);
  const ids = [...runs.flatMap((run) => run.ids), ...unwatched];
  if (ids.length === 0) return { cured: [], kept: 0, breaksUnwatched: false };
  const fuel = sum(runs.map((run) => run.fuel)) + unwatched.length * target.fuel;
  const { passed, verdicts } = await search.trials.run(ids, code, fuel);
  const passingOf = (some: Coverage[]): string[] =>
    some.map(({ subject }) => subject.id).filter((id) => passed.has(id));
  return {
    cured: passingOf(others),
    kept: passingOf(sound).length,
    breaksUnwatched: verdicts.some(
      (verdict) => unwatched.includes(verdict.id) && hasBroken(verdict),
    ),
  };
}

/** A spec's check is costly, so they go in turns. Most cures by chance break the first few. */
async function ofChecks(
  { others, sound }: Witnesses,
  code: Code,
  { trials, unwatched }: Search,
  isInDoubt: boolean,
): Promise<Testimony> {
  let kept = (await passingAmong(sound.slice(0, 2), code, trials)).length;
  if (kept === Math.min(2, sound.length))
    kept += (await passingAmong(sound.slice(2), code, trials)).length;
  if (kept < sound.length) return { cured: [], kept, breaksUnwatched: false };
  const ids = fewOfEachStep(unwatched, () => MOST_UNWATCHED).map(({ id }) => id);
  const breaksUnwatched =
    isInDoubt &&
    ids.length > 0 &&
    (await trials.run(ids, code, LIMITS.explainingFuel / 4)).verdicts.some(hasBroken);
  return {
    cured: breaksUnwatched ? [] : await passingAmong(others, code, trials),
    kept,
    breaksUnwatched,
  };
}

export async function witnessed(
  { repair, prior }: Candidate,
  code: Code,
  target: Coverage,
  search: Search,
): Promise<Cure> {
  const cheapest = (runs: Coverage[]): Coverage[] =>
    runs
      .filter((run) => run !== target && run.ran.has(repair.place))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_WITNESSES);
  const [others, sound] = [cheapest(search.failing), cheapest(search.passing)];
  // Another function has checks of its own, which may not have been watched.
  const isInDoubt = !isInCalled(search.map.places[repair.place], target.subject, search.map);
  const { cured, kept, breaksUnwatched } =
    target.subject.testFile === undefined
      ? await ofChecks({ others, sound }, code, search, isInDoubt)
      : await ofTests({ others, sound }, code, target, search);
  const broken = sound.length - kept + Number(breaksUnwatched);
  const counted = broken === 0 ? cured : [];
  return {
    repair,
    prior,
    cured: [target.subject.id, ...counted],
    uncured: others.length - counted.length,
    tried: others.map(({ subject }) => subject.id),
    kept,
    broken,
  };
}
