// File: DartsGame.ts
// Author: Sample Student
// Date: 2026-10-09
// Purpose: A sample hand-in's game of three darts.

import { Dart } from "./Dart";
import { DartBoard } from "./DartBoard";

/**
 * Plays a game.
 * @param ctx where to draw
 * @param size the diameter of the board
 * @param interval how much smaller each ring is than the last
 * @returns the total of the three darts
 */
export function playDarts(ctx: CanvasRenderingContext2D, size: number, interval: number): number {
  const board = new DartBoard(size, interval);
  board.draw(ctx);
  const darts = [new Dart("black"), new Dart("purple"), new Dart("green")];
  let total = 0;
  for (const dart of darts) {
    dart.toss(size, size);
    dart.draw(ctx);
    total = total + board.score(dart.getX(), dart.getY());
  }
  ctx.fillStyle = "black";
  ctx.font = "18px sans-serif";
  ctx.fillText("Score: " + total, 0, size + 28);
  return total;
}
