/**
 * @file NAME.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

export function drawFlag(ctx: CanvasRenderingContext2D, width: number, height: number): void {
  // TODO: fill the canvas with one colour, then draw a disc of another in its middle.
  throw new Error("Not started: drawFlag");
}
