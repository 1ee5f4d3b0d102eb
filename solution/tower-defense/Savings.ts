/**
 * @file Savings.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A condition and an action that together reward a player for saving.
 */

import { definePart, numberField } from "bullseye-kit/tower-defense";
import type { Part } from "bullseye-kit/tower-defense";

const INITIAL = { amount: 300, percent: 10 };
const WHOLE = 100;

/**
 * Describes the condition for the table.
 * @returns the part called SavingsCondition
 */
export function savingsCondition(): Part {
  return definePart("condition", {
    type: "SavingsCondition",
    about: "True while the player has at least this many coins.",
    parameters: { Amount: numberField("coins", INITIAL.amount) },
    create: (values) => ({ holds: (situation) => situation.resources >= values.Amount }),
  });
}

/**
 * Describes the action for the table.
 * @returns the part called InterestAction
 */
export function interestAction(): Part {
  return definePart("action", {
    type: "InterestAction",
    about: "Pays interest on the player's coins, rounded down.",
    parameters: { Percent: numberField("percent", INITIAL.percent) },
    create: (values) => ({
      perform: (controls) =>
        controls.alter("resources", Math.floor((controls.resources * values.Percent) / WHOLE)),
    }),
  });
}
