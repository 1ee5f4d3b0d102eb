/**
 * @file SlowEffect.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { definePart, numberField } from "bullseye-kit/tower-defense";
import type { Part } from "bullseye-kit/tower-defense";

export function slowEffect(): Part {
  // TODO (step "slowing"): describe the part, and write what it needs.
  throw new Error("Not started: slowEffect");
}
