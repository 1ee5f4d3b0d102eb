/**
 * @file Food.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * Where the next food falls.
 */

import { GRID_SIZE } from "bullseye-kit/snake";
import type { Cell } from "bullseye-kit/snake";
import type { Snake } from "./Snake";

/**
 * Picks a cell for the food. Listing the free cells first makes each equally likely, and ends even when there is none.
 * @param snake the snake to keep clear of
 * @returns a free cell, or null if the snake fills the grid
 */
export function randomFreeCell(snake: Snake): Cell | null {
  const free: Cell[] = [];
  for (let y = 0; y < GRID_SIZE; y++) {
    for (let x = 0; x < GRID_SIZE; x++) {
      if (!snake.occupies({ x, y })) {
        free.push({ x, y });
      }
    }
  }
  return free.length === 0 ? null : free[Math.floor(Math.random() * free.length)];
}
