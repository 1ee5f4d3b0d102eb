// How much fuel the search gets: about what the grade itself cost. No clock is read, so it is the same on every machine.
import { sum } from "../../base/lists";
import { LIMITS } from "../../limits";
import type { FindingRequest, Subject } from "../finding";

/** What each part of a grade costs, as fuel. A spec's check makes many calls, and a test makes few. */
const COSTS = { handIn: 12_000_000, character: 8000, check: 5_000_000, test: 500_000 };

/** A failing check that does much work made the grade slow too. It earns this many runs of itself. */
export const EARNED_RUNS = 8;

export function budgetFor({
  translation,
  subjects,
}: Pick<FindingRequest, "translation" | "subjects">): number {
  const characters = sum(translation.modules.map(({ map, code }) => (map ? code.length : 0)));
  const checks = sum(
    subjects.map(({ testFile }) => (testFile === undefined ? COSTS.check : COSTS.test)),
  );
  return Math.min(LIMITS.explainingFuel, COSTS.handIn + COSTS.character * characters + checks);
}

/** How the budget is spent on one kind of failure. */
export interface Effort {
  /** The share that may be spent once the failing checks have been watched, and once the passing ones have. */
  shares: Record<"failing" | "passing", number>;
  /** How many passing checks are watched: of the failure's own step, and of each other step. */
  mostPassing: { own: number; other: number };
  /** How many repairs are tried for one failure. */
  mostTries: number;
  /** The share for which the search goes on after a cure, to find its rivals. */
  forRivals: number;
}

const FOR_TESTS: Effort = {
  shares: { failing: 0.1, passing: 0.25 },
  mostPassing: { own: 24, other: 24 },
  mostTries: Infinity,
  forRivals: 0.25,
};

/** A spec's checks are costly, those of one step run much the same lines, and a cure nearly always comes early. */
const FOR_CHECKS: Effort = {
  shares: { failing: 0.1, passing: 0.15 },
  mostPassing: { own: 4, other: 1 },
  mostTries: 20,
  forRivals: 0.05,
};

export function effortFor({ testFile }: Subject): Effort {
  return testFile === undefined ? FOR_CHECKS : FOR_TESTS;
}
