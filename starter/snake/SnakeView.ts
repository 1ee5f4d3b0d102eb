/**
 * @file SnakeView.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

import { GRID_SIZE, STRIP_HEIGHT } from "bullseye-kit/snake";
import type { Scene } from "bullseye-kit/snake";

export class SnakeView {
  // TODO: add the fields that a view needs.

  public constructor(cellSize: number) {
    // TODO (step "view"): keep the size of a cell.
    throw new Error("Not started: SnakeView's constructor");
  }

  public draw(ctx: CanvasRenderingContext2D, scene: Scene, framesPerSecond: number): void {
    // TODO (step "view"): draw the field, the snake, the food, the figures and any ending.
    throw new Error("Not started: SnakeView's draw");
  }
}
