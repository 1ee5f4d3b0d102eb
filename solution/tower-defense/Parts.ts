/**
 * @file Parts.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * The table of our own parts, from which the engine and the authoring page learn of them.
 */

import type { Part } from "bullseye-kit/tower-defense";
import { furthestRotation } from "./FurthestRotation";
import { homingMovement } from "./HomingMovement";
import { interestAction, savingsCondition } from "./Savings";
import { slowEffect } from "./SlowEffect";

/**
 * Lists our parts.
 * @returns one entry for each
 */
export function myParts(): Part[] {
  return [homingMovement(), furthestRotation(), slowEffect(), savingsCondition(), interestAction()];
}
