/**
 * @file Food.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { GRID_SIZE } from "bullseye-kit/snake";
import type { Cell } from "bullseye-kit/snake";
import { Snake } from "./Snake";

export function randomFreeCell(snake: Snake): Cell | null {
  // TODO (step "food"): pick a cell that the snake is not on, or null if there is none.
  throw new Error("Not started: randomFreeCell");
}
