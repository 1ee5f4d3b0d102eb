/**
 * @file Dart.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A dart that lands at random and marks its place with an X.
 */

/** How far each arm of the X reaches, across and down, in pixels. */
const ARM = 6;
const LINE_WIDTH = 3;
const HALO_WIDTH = 6;
const HALO_COLOR = "white";

export class Dart {
  private readonly color: string;
  private x = 0;
  private y = 0;

  /**
   * Makes a dart that has not been tossed yet.
   * @param color any CSS colour, for the X
   */
  public constructor(color: string) {
    this.color = color;
  }

  /**
   * Moves the dart to a random place. Every place is equally likely.
   * @param maxX the furthest it may land to the right
   * @param maxY the furthest it may land downward
   */
  public toss(maxX: number, maxY: number): void {
    this.x = Math.random() * maxX;
    this.y = Math.random() * maxY;
  }

  /**
   * Tells how far across the dart is.
   * @returns pixels from the left edge
   */
  public getX(): number {
    return this.x;
  }

  /**
   * Tells how far down the dart is.
   * @returns pixels from the top edge
   */
  public getY(): number {
    return this.y;
  }

  /**
   * Draws an X centred on the dart, with a halo so that it shows on any ring.
   * @param ctx the canvas to draw on
   */
  public draw(ctx: CanvasRenderingContext2D): void {
    this.drawCross(ctx, HALO_COLOR, HALO_WIDTH);
    this.drawCross(ctx, this.color, LINE_WIDTH);
  }

  /**
   * Draws two strokes that cross on the dart.
   * @param ctx the canvas to draw on
   * @param color the colour of the strokes
   * @param width their width in pixels
   */
  private drawCross(ctx: CanvasRenderingContext2D, color: string, width: number): void {
    ctx.strokeStyle = color;
    ctx.lineWidth = width;
    ctx.lineCap = "round";
    ctx.beginPath();
    ctx.moveTo(this.x - ARM, this.y - ARM);
    ctx.lineTo(this.x + ARM, this.y + ARM);
    ctx.moveTo(this.x + ARM, this.y - ARM);
    ctx.lineTo(this.x - ARM, this.y + ARM);
    ctx.stroke();
  }
}
