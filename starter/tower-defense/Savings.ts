/**
 * @file Savings.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { definePart, numberField } from "bullseye-kit/tower-defense";
import type { Part } from "bullseye-kit/tower-defense";

export function savingsCondition(): Part {
  // TODO (step "rules"): describe the condition.
  throw new Error("Not started: savingsCondition");
}

export function interestAction(): Part {
  // TODO (step "rules"): describe the action.
  throw new Error("Not started: interestAction");
}
