// The picture as it stood after one stroke.
import { multiply, scaling, translation } from "../../../canvas/matrix";
import type { Box, Point, Recording } from "../../../canvas/recording";
import { Painter } from "../../../canvas/painting/painter";
import { shapeOf } from "./strokes";
import type { Stroke } from "./strokes";

const MARGIN = 12;
const COLOURS = { outside: "#8882", paper: "#ffffff", highlight: [255, 0, 140] };
const HALO = 4;

/** The canvas with a margin, and a stray mark too if there is one. */
export function viewOf({ width, height }: Recording, stray?: Box): Box {
  const [x, y] = [Math.min(0, stray?.x ?? 0) - MARGIN, Math.min(0, stray?.y ?? 0) - MARGIN];
  const right = Math.max(width, stray ? stray.x + stray.width : 0) + MARGIN;
  const bottom = Math.max(height, stray ? stray.y + stray.height : 0) + MARGIN;
  const side = Math.max((right - x) / (width + 2 * MARGIN), (bottom - y) / (height + 2 * MARGIN));
  return { x, y, width: side * (width + 2 * MARGIN), height: side * (height + 2 * MARGIN) };
}

/** A bright line around the stroke's own shape, whatever that is. */
function drawHalo(
  ctx: CanvasRenderingContext2D,
  recording: Recording,
  stroke: Stroke,
  view: Box,
): void {
  const { width, height } = ctx.canvas;
  const shape = shapeOf(recording, stroke).raster(view, width / view.width);
  const isInk = (column: number, row: number): boolean => shape.pixel(column, row)[3] > 64;
  const image = ctx.getImageData(0, 0, width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const isNear =
        isInk(column - HALO, row) ||
        isInk(column + HALO, row) ||
        isInk(column, row - HALO) ||
        isInk(column, row + HALO);
      const isDash = stroke.mark !== undefined || (column + row) % 16 < 10;
      if (isNear && isDash && !isInk(column, row))
        image.data.set([...COLOURS.highlight, 255], 4 * (row * width + column));
    }
  }
  ctx.putImageData(image, 0, 0);
}

export function drawScene(
  ctx: CanvasRenderingContext2D,
  recording: Recording,
  strokes: Stroke[],
  chosen: Stroke | undefined,
  view: Box,
): void {
  const { width, height } = ctx.canvas;
  const transform = multiply(scaling(width / view.width), translation(-view.x, -view.y));
  ctx.reset();
  new Painter(ctx, transform).paint(strokes.flatMap(({ mark }) => mark ?? []));
  ctx.globalCompositeOperation = "destination-over";
  ctx.setTransform(...transform);
  ctx.fillStyle = COLOURS.paper;
  ctx.fillRect(0, 0, recording.width, recording.height);
  ctx.resetTransform();
  ctx.fillStyle = COLOURS.outside;
  ctx.fillRect(0, 0, width, height);
  if (chosen) drawHalo(ctx, recording, chosen, view);
}

/** Where a point of the view lies in it, in percent. */
export function shareOf({ x, y }: Point, view: Box): { left: string; top: string } {
  return {
    left: `${(100 * (x + 0.5 - view.x)) / view.width}%`,
    top: `${(100 * (y + 0.5 - view.y)) / view.height}%`,
  };
}
