/**
 * @file DartsGame.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * One game of darts: a board, three tosses and their total.
 */

import { Dart } from "./Dart";
import { DartBoard } from "./DartBoard";

const DART_COLORS = ["#111111", "#7b2d8e", "#00664a"];

const LABEL_COLOR = "#1d3d63";
const LABEL_FONT = "bold 20px sans-serif";
/** How far below the board the label's baseline lies, in pixels. */
const LABEL_DROP = 29;

/**
 * Plays one game and draws it.
 * @param ctx a canvas that is as wide as the board, and 40 pixels taller
 * @param size the diameter of the largest ring
 * @param interval the difference between neighbouring diameters
 * @returns the total score of the three darts
 */
export function playDarts(ctx: CanvasRenderingContext2D, size: number, interval: number): number {
  const board = new DartBoard(size, interval);
  board.draw(ctx);

  let total = 0;
  for (const color of DART_COLORS) {
    const dart = new Dart(color);
    dart.toss(size, size);
    dart.draw(ctx);
    total += board.score(dart.getX(), dart.getY());
  }

  drawTotal(ctx, size, total);
  return total;
}

/**
 * Writes the total in the strip below the board.
 * @param ctx the canvas to draw on
 * @param size the diameter of the board above the strip
 * @param total the score to show
 */
function drawTotal(ctx: CanvasRenderingContext2D, size: number, total: number): void {
  ctx.fillStyle = LABEL_COLOR;
  ctx.font = LABEL_FONT;
  ctx.textAlign = "center";
  ctx.fillText(`Total: ${total}`, size / 2, size + LABEL_DROP);
}
