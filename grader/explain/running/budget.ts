// How much fuel the search gets: about what the grade itself cost. No clock is read, so it is the same on every machine.
import { sum } from "../../base/lists";
import { LIMITS } from "../../limits";
import type { FindingRequest } from "../finding";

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
