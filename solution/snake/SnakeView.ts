/**
 * @file SnakeView.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * Draws a scene. It knows nothing of the rules, and changes nothing in the game.
 */

import { GRID_SIZE, STRIP_HEIGHT } from "bullseye-kit/snake";
import type { Cell, Scene } from "bullseye-kit/snake";

const COLORS = {
  field: "#14213a",
  strip: "#1f3155",
  body: "#4cc9a4",
  head: "#e6fff6",
  food: "#ff9f1c",
  text: "#f1f4fa",
};
const ENDINGS = { lost: "Game over", won: "You win!" };

/** How round the corners of a cell are, as a share of its size. */
const ROUNDING = { snake: 0.25, food: 0.5 };
/** The heights of the texts, in cells. */
const TEXT_SIZES = { figures: 0.95, ending: 3 };

export class SnakeView {
  private readonly cellSize: number;
  private readonly fieldSize: number;

  /**
   * Makes a view of one size.
   * @param cellSize the width of one cell, in pixels
   */
  public constructor(cellSize: number) {
    this.cellSize = cellSize;
    this.fieldSize = GRID_SIZE * cellSize;
  }

  /**
   * Draws one whole frame, covering the frame before it.
   * @param ctx a canvas as wide as the grid, and STRIP_HEIGHT taller
   * @param scene what to draw
   * @param framesPerSecond the frame rate to show
   */
  public draw(ctx: CanvasRenderingContext2D, scene: Scene, framesPerSecond: number): void {
    ctx.fillStyle = COLORS.field;
    ctx.fillRect(0, 0, this.fieldSize, this.fieldSize);
    ctx.fillStyle = COLORS.strip;
    ctx.fillRect(0, this.fieldSize, this.fieldSize, STRIP_HEIGHT);

    scene.body.forEach((cell) => this.drawCell(ctx, cell, COLORS.body, ROUNDING.snake));
    this.drawCell(ctx, scene.body[0], COLORS.head, ROUNDING.snake);
    if (scene.food !== null) {
      this.drawCell(ctx, scene.food, COLORS.food, ROUNDING.food);
    }

    const figures = `Score ${scene.score}   Length ${scene.body.length}   Speed ${scene.speed.toFixed(2)}   ${framesPerSecond} fps`;
    this.drawText(ctx, figures, this.fieldSize + STRIP_HEIGHT / 2, TEXT_SIZES.figures);
    if (scene.status !== "playing") {
      this.drawText(ctx, ENDINGS[scene.status], this.fieldSize / 2, TEXT_SIZES.ending);
    }
  }

  /**
   * Fills one cell, leaving a pixel's gap so that the snake's turns can be followed.
   * @param ctx the canvas to draw on
   * @param cell the cell to fill
   * @param color its colour
   * @param rounding how round its corners are
   */
  private drawCell(
    ctx: CanvasRenderingContext2D,
    cell: Cell,
    color: string,
    rounding: number,
  ): void {
    ctx.fillStyle = color;
    ctx.beginPath();
    ctx.roundRect(
      cell.x * this.cellSize,
      cell.y * this.cellSize,
      this.cellSize - 1,
      this.cellSize - 1,
      rounding * this.cellSize,
    );
    ctx.fill();
  }

  /**
   * Writes one line across the middle.
   * @param ctx the canvas to draw on
   * @param text what to write
   * @param y how far down its middle is
   * @param size its height, in cells
   */
  private drawText(ctx: CanvasRenderingContext2D, text: string, y: number, size: number): void {
    ctx.fillStyle = COLORS.text;
    ctx.font = `${size * this.cellSize}px sans-serif`;
    ctx.textAlign = "center";
    ctx.textBaseline = "middle";
    ctx.fillText(text, this.fieldSize / 2, y, this.fieldSize);
  }
}
