/**
 * @file FurthestRotation.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { angleTo, definePart, numberField } from "bullseye-kit/tower-defense";
import type { Part, Rotation, Sprite, World } from "bullseye-kit/tower-defense";

export function furthestRotation(): Part {
  // TODO (step "aiming"): describe the part, as HomingMovement.ts does, and write its class below.
  throw new Error("Not started: furthestRotation");
}
