/**
 * @file SnakeGame.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { GRID_SIZE, PARTS_PER_CELL } from "bullseye-kit/snake";
import type { Cell, Direction, Scene, Status } from "bullseye-kit/snake";
import { randomFreeCell } from "./Food";
import { Settings } from "./Settings";
import { Snake } from "./Snake";

export function newGame(settings: Settings): SnakeGame {
  // TODO (step "playing"): start with one cell in the middle, heading up, and food on a free cell.
  throw new Error("Not started: newGame");
}

export class SnakeGame {
  // TODO: add the fields that a game needs.

  public constructor(settings: Settings, snake: Snake, food: Cell | null) {
    // TODO (step "playing"): keep all three.
    throw new Error("Not started: SnakeGame's constructor");
  }

  public getScene(): Scene {
    // TODO (step "playing"): describe the game as it is now.
    throw new Error("Not started: getScene");
  }

  public steer(direction: Direction): void {
    // TODO (step "playing"): pass the direction on to the snake.
    throw new Error("Not started: SnakeGame's steer");
  }

  public step(): void {
    // TODO (step "playing"): move one cell, then see to a bite or a meal.
    throw new Error("Not started: step");
  }

  public tick(beforeStep?: () => void): void {
    // TODO (step "playing"): add the speed to the progress, and take a step for each whole cell.
    throw new Error("Not started: tick");
  }
}
