/**
 * @file NAME.ts
 * @author The instructor
 * @date 2026-12-25
 *
 * Draws a flag with a disc in its middle.
 */

const RADII_PER_HEIGHT = 4;

/**
 * Draws a flag: a disc, half as high as the flag, in the middle of a plain field.
 * @param ctx what to draw on
 * @param width the flag's width in pixels
 * @param height the flag's height in pixels
 */
export function drawFlag(ctx: CanvasRenderingContext2D, width: number, height: number): void {
  ctx.fillStyle = "#1d3d63";
  ctx.fillRect(0, 0, width, height);
  ctx.fillStyle = "#ffd166";
  ctx.beginPath();
  ctx.arc(width / 2, height / 2, height / RADII_PER_HEIGHT, 0, 2 * Math.PI);
  ctx.fill();
}
