/**
 * @file Parts.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import type { Part } from "bullseye-kit/tower-defense";
import { homingMovement } from "./HomingMovement";

export function myParts(): Part[] {
  // TODO (step "homing"): return a list of your finished parts. Add each later one when it is ready.
  throw new Error("Not started: myParts");
}
