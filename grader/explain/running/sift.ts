// Sets aside, in one run, the repairs that cannot help: each is worked out beside the student's own expression.
import type { Repair } from "../code-map";
import type { Coverage } from "./coverage";
import type { Search } from "./search";

/** More would make the code slow to compile. */
const MOST_SIFTED = 400;

/** A repair that gives another type of value, or that throws, is seldom the one. */
const ODD_SHARE = 0.1;

export interface Candidate {
  repair: Repair;
  /** How likely it is, before it is tried. */
  prior: number;
}

/** @param candidates the likeliest first, as in the answer */
export async function sifted(
  candidates: Candidate[],
  target: Coverage,
  { code, trials }: Search,
): Promise<Candidate[]> {
  const repairs = candidates
    .map(({ repair }) => repair)
    .filter(({ within }) => within)
    .slice(0, MOST_SIFTED);
  if (repairs.length === 0) return candidates;
  const fuel = 3 * target.fuel;
  const trial = await trials.run(target.ids, code.varied(repairs), fuel);
  const differing = new Map(
    trial.events.flatMap(([kind, index]) =>
      kind === "differs" || kind === "odd" ? [[repairs[index], kind]] : [],
    ),
  );
  // A run that is cut short says nothing of what would have come later.
  const isWhole = differing.size > 0 && (trial.fuel < fuel || target.subject.outcome === "halted");
  const same = new Set(isWhole ? repairs.filter((repair) => !differing.has(repair)) : []);
  return candidates
    .filter(({ repair }) => !same.has(repair))
    .map(({ repair, prior }) => ({
      repair,
      prior: differing.get(repair) === "odd" ? ODD_SHARE * prior : prior,
    }))
    .sort((a, b) => b.prior - a.prior);
}
