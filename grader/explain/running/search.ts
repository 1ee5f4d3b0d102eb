// Tries repairs on one failing check, the likeliest first, and holds each that works against the other checks.
import type { CodeMap, Repair } from "../code-map";
import type { Subject } from "../finding";
import { speaksOf } from "../topics";
import { effortFor } from "./budget";
import type { Coverage } from "./coverage";
import { isNear } from "./doubts";
import { sifted } from "./sift";
import type { Candidate } from "./sift";
import type { Suspicion } from "./suspicion";
import type { Trials } from "./trials";
import type { Code, WatchedCode } from "./watched-code";
import { FUEL_TO_FINISH, witnessed } from "./witnesses";

/** Once a repair has fixed everything, only those that are at least this share as likely can be its rivals. */
const RIVAL_SHARE = 0.4;

/** The search for rivals ends by this share of its fuel, which leaves some for a second mistake. */
const SHARE_FOR_RIVALS = 0.85;

/** How many times as likely a kind of repair is if the check's hint speaks of it. */
const HINTED_FACTOR = 2;

/** How many repairs that run out of fuel get more. Most are in an endless loop, but the right one may only have got further. */
const MOST_LONG_RUNS = 2;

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
  /** The other passing checks. */
  unwatched: Subject[];
}

export function isWhole({ broken, uncured }: Cure): boolean {
  return broken === 0 && uncured === 0;
}

/** Some kinds apply almost anywhere, and are worth a run only where the check gives a reason. */
function fitOf({ kind }: Repair, { hint, passesNothing }: Subject): number {
  if (kind === "empty") return Number(passesNothing);
  // Every check runs the line that sets a shared thing up, so that line never looks suspect.
  if (kind === "shared" || speaksOf(hint, kind)) return HINTED_FACTOR;
  return Number(kind !== "scale");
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
    .map((repair) => ({
      repair,
      prior: fitOf(repair, target.subject) * repair.weight * (scores.get(repair.place) ?? 0),
    }))
    .filter(({ prior }) => prior > 0)
    .sort((a, b) => b.prior - a.prior);
  const cures: Cure[] = [];
  const { id, outcome, testFile } = target.subject;
  let longRuns = outcome === "halted" || testFile !== undefined ? 0 : MOST_LONG_RUNS;
  const hasCure = (): boolean => cures.some(({ broken }) => broken === 0);
  const passes = async (code: Code): Promise<boolean> => {
    const { passed, fuel } = await trials.run(target.ids, code, target.fuel);
    if (passed.has(id) || fuel < target.fuel || hasCure() || longRuns-- <= 0) return passed.has(id);
    return (await trials.run(target.ids, code, target.fuel + FUEL_TO_FINISH)).passed.has(id);
  };
  const { mostTries, forRivals } = effortFor(target.subject);
  let [tries, end] = [0, share];
  for (const candidate of await sifted(candidates, target, search)) {
    const { repair, prior } = candidate;
    const best = cures.find(isWhole);
    if (hasCure()) end = Math.min(end, SHARE_FOR_RIVALS * share, trials.share + forRivals);
    if (!trials.isWithin(end) || (best && prior < RIVAL_SHARE * best.prior)) break;
    // A less likely cure beside a whole one would send the reader to the same spot.
    if (cures.some((cure) => isWhole(cure) && isNear(cure.repair, repair, map, 1))) continue;
    if (++tries > mostTries) break;
    const code = search.code.repaired([...made, repair]) ?? search.code.repaired([repair]) ?? {};
    if (await passes(code)) cures.push(await witnessed(candidate, code, target, search));
  }
  return cures;
}
