// File: DartBoard.ts
// Author: Sample Student
// Date: 2026-10-09
// Purpose: A sample hand-in's board, which has a mistake on purpose.

const MIN_RADIUS = 40;
const GAPS = 3;
const COLORS = ["steelblue", "white", "gold", "crimson"];
const POINTS = [50, 25, 10, 5];

export class DartBoard {
  private size: number;
  private interval: number;

  /**
   * Makes a board with room for its bullseye.
   * @param size the diameter of the board
   * @param interval how much smaller each ring is than the last
   */
  public constructor(size: number, interval: number) {
    this.size = size;
    this.interval = interval;
    if ((size - GAPS * interval) / 2 < MIN_RADIUS) {
      this.interval = Math.floor((size - 2 * MIN_RADIUS) / GAPS);
    }
  }

  /**
   * Draws the four rings.
   * @param ctx where to draw
   */
  public draw(ctx: CanvasRenderingContext2D): void {
    for (let i = 0; i < COLORS.length; i++) {
      ctx.beginPath();
      ctx.arc(this.size / 2, this.size / 2, (this.size - i * this.interval) / 2, 0, 2 * Math.PI);
      ctx.fillStyle = COLORS[i];
      ctx.fill();
    }
  }

  /**
   * Scores a dart.
   * @param x how far across it is
   * @param y how far down it is
   * @returns its points
   */
  public score(x: number, y: number): number {
    const dx = x - this.size / 2;
    const dy = y - this.size / 2;
    const diameter = 2 * Math.sqrt(dx * dx + dy * dy);
    if (diameter < this.size - GAPS * this.interval) {
      return POINTS[0];
    } else if (diameter < this.size - 2 * this.interval) {
      return POINTS[1];
    } else if (diameter < this.size - this.interval) {
      return POINTS[2];
    } else if (diameter < this.size) {
      return POINTS[3];
    }
    return 0;
  }
}
