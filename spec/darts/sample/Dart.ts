// File: Dart.ts
// Author: Sample Student
// Date: 2026-10-09
// Purpose: A sample hand-in's dart, which lands at random and draws an X.

const HALF_WIDTH = 5;

export class Dart {
  private x = 0;
  private y = 0;
  private color: string;

  /**
   * Makes a dart.
   * @param color the colour of its X
   */
  public constructor(color: string) {
    this.color = color;
  }

  /**
   * Throws the dart.
   * @param maxX the largest x it can get
   * @param maxY the largest y it can get
   */
  public toss(maxX: number, maxY: number): void {
    this.x = Math.floor(Math.random() * (maxX + 1));
    this.y = Math.floor(Math.random() * (maxY + 1));
  }

  /**
   * Tells how far across the dart is.
   * @returns pixels from the left edge
   */
  public getX(): number {
    return this.x;
  }

  public getY(): number {
    return this.y;
  }

  /**
   * Draws the dart as an X.
   * @param ctx where to draw
   */
  public draw(ctx: CanvasRenderingContext2D): void {
    ctx.strokeStyle = this.color;
    ctx.lineWidth = 2;
    ctx.beginPath();
    ctx.moveTo(this.x - HALF_WIDTH, this.y - HALF_WIDTH);
    ctx.lineTo(this.x + HALF_WIDTH, this.y + HALF_WIDTH);
    ctx.moveTo(this.x - HALF_WIDTH, this.y + HALF_WIDTH);
    ctx.lineTo(this.x + HALF_WIDTH, this.y - HALF_WIDTH);
    ctx.stroke();
  }
}
