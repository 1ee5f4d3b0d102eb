// Tries repairs on one failing check, the likeliest first, and holds each that works against the other checks.
import { sum } from "../../base/lists";
import { LIMITS } from "../../limits";
import type { CodeMap, Repair } from "../code-map";
import type { Coverage } from "./coverage";
import { sifted } from "./sift";
import type { Candidate } from "./sift";
import { isInCalled } from "./suspicion";
import type { Suspicion } from "./suspicion";
import type { Trials } from "./trials";
import type { Code, WatchedCode } from "./watched-code";

/** How many other checks of each kind a repair is held against. */
const MOST_WITNESSES = 10;

/** Once a repair has fixed everything, only those that are at least this share as likely can be its rivals. */
const RIVAL_SHARE = 0.4;

/** A repair with which the failing check passes. */
export interface Cure extends Candidate {
  /** The failing checks that pass with it, the searched one first, and how many that run its place still fail. */
  cured: string[];
  uncured: number;
  /** The other failing checks that it was tried on. */
  tried: string[];
  /** Of the passing checks that run its place, how many it keeps passing, and how many it breaks. */
  kept: number;
  broken: number;
}

export interface Search {
  map: CodeMap;
  code: WatchedCode;
  trials: Trials;
  /** Repairs of mistakes that were found earlier. A check may fail for two. */
  made: Repair[];
  failing: Coverage[];
  passing: Coverage[];
  /** The ids of the other passing checks. */
  unwatched: string[];
}

export function isWhole({ broken, uncured }: Cure): boolean {
  return broken === 0 && uncured === 0;
}

/** @returns the ids of those that pass */
export async function passingAmong(
  runs: Coverage[],
  code: Code,
  trials: Trials,
): Promise<string[]> {
  if (runs.length === 0) return [];
  const ids = runs.flatMap((run) => run.ids);
  const { passed } = await trials.run(ids, code, sum(runs.map(({ fuel }) => fuel)));
  return runs.map(({ subject }) => subject.id).filter((id) => passed.has(id));
}

/** Tries as many as its fuel allows. */
async function breaksAny(ids: string[], code: Code, trials: Trials): Promise<boolean> {
  if (ids.length === 0) return false;
  const { verdicts } = await trials.run(ids, code, LIMITS.explainingFuel / 4);
  return verdicts.some(({ passed, fault }) => !passed && fault?.halt !== "fuel");
}

async function witnessed(
  { repair, prior }: Candidate,
  code: Code,
  target: Coverage,
  { map, failing, passing, unwatched, trials }: Search,
): Promise<Cure> {
  const witnesses = (runs: Coverage[]): Coverage[] =>
    runs
      .filter((run) => run !== target && run.ran.has(repair.place))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MOST_WITNESSES);
  const [others, sound] = [witnesses(failing), witnesses(passing)];
  // Most cures by chance break the first few.
  let kept = (await passingAmong(sound.slice(0, 2), code, trials)).length;
  const isKept = kept === Math.min(2, sound.length);
  if (isKept) kept += (await passingAmong(sound.slice(2), code, trials)).length;
  // Another function has checks of its own, which may not have been watched.
  const isInDoubt =
    kept === sound.length && !isInCalled(map.places[repair.place], target.subject, map);
  const broken =
    sound.length - kept + Number(isInDoubt && (await breaksAny(unwatched, code, trials)));
  const cured = broken === 0 ? await passingAmong(others, code, trials) : [];
  return {
    repair,
    prior,
    cured: [target.subject.id, ...cured],
    uncured: others.length - cured.length,
    tried: others.map(({ subject }) => subject.id),
    kept,
    broken,
  };
}

/** @param share how much of the whole budget may be spent when it ends */
export async function curesFor(
  target: Coverage,
  suspicions: Suspicion[],
  search: Search,
  share: number,
): Promise<Cure[]> {
  const { map, trials, made } = search;
  const scores = new Map(suspicions.map(({ place, score }) => [place, score]));
  const candidates = map.repairs
    .map((repair) => ({ repair, prior: repair.weight * (scores.get(repair.place) ?? 0) }))
    .filter(({ prior }) => prior > 0)
    .sort((a, b) => b.prior - a.prior);
  const cures: Cure[] = [];
  for (const candidate of await sifted(candidates, target, search)) {
    const { repair, prior } = candidate;
    const best = cures.find(isWhole);
    if (!trials.isWithin(share) || (best && prior < RIVAL_SHARE * best.prior)) break;
    const isSameLine = ({ repair: other }: Cure): boolean =>
      other.line === repair.line && map.places[other.place].file === map.places[repair.place].file;
    if (cures.filter(isWhole).some(isSameLine)) continue;
    const code = search.code.repaired([...made, repair]) ?? search.code.repaired([repair]) ?? {};
    if ((await passingAmong([target], code, trials)).length > 0)
      cures.push(await witnessed(candidate, code, target, search));
  }
  return cures;
}
