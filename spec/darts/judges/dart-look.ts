// Looks at a drawn dart: where its ink is, and where its two strokes cross.
import type { Box, Colour, Drawing, Point, Raster } from "bullseye-kit/checks";
import { AXES } from "./places";

type IsInk = (colour: Colour) => boolean;

/** A CSS colour with its red, green and blue. */
export type Ink = [css: string, red: number, green: number, blue: number];

export const RED: Ink = ["red", 255, 0, 0];
export const BLUE: Ink = ["#1e5aff", 30, 90, 255];

export const FIELD = 200;
const MARGIN = 60;
const DIRECTIONS = 120;
const anyInk: IsInk = (colour) => colour[3] >= 40;

export function inkOf([, ...channels]: Ink): IsInk {
  return (colour) =>
    anyInk(colour) &&
    channels.every((channel, index) => Math.abs((colour[index] * 255) / colour[3] - channel) < 60);
}

export function hasInkNear(drawing: Drawing, { x, y }: Point, ink: Ink): boolean {
  return (
    drawing.raster({ x: x - 6, y: y - 6, width: 12, height: 12 }, 4).bounds(inkOf(ink)) !==
    undefined
  );
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The middle of each stretch of ink that a circle passes through. */
function armsAround(raster: Raster, isInk: IsInk, centre: Point, radius: number): Point[] {
  const pointAt = (direction: number): Point => {
    const angle = (direction / DIRECTIONS) * 2 * Math.PI;
    return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
  };
  const inked = Array.from({ length: DIRECTIONS }, (_, direction) =>
    isInk(raster.at(pointAt(direction).x, pointAt(direction).y)),
  );
  return inked.flatMap((isInked, start) => {
    if (!isInked || inked[(start + DIRECTIONS - 1) % DIRECTIONS]) return [];
    let length = 1;
    while (inked[(start + length) % DIRECTIONS]) length++;
    return [pointAt(start + (length - 1) / 2)];
  });
}

/** Where the strokes through four arms cross, if they are two slanting strokes. */
function crossingOf(raster: Raster, isInk: IsInk, [a, b, c, d]: Point[]): Point | undefined {
  const slopes = [(c.y - a.y) / (c.x - a.x), (d.y - b.y) / (d.x - b.x)];
  if (!(
    slopes[0] * slopes[1] < 0 &&
    slopes.every((slope) => Math.abs(slope) > 0.25 && Math.abs(slope) < 4)
  ))
    return undefined;
  const x = (b.y - a.y + slopes[0] * a.x - slopes[1] * b.x) / (slopes[0] - slopes[1]);
  const crossing = { x, y: a.y + slopes[0] * (x - a.x) };
  const isNearInk = (point: Point): boolean =>
    [
      [0, 0],
      [0.4, 0],
      [-0.4, 0],
      [0, 0.4],
      [0, -0.4],
    ].some(([dx, dy]) => isInk(raster.at(point.x + dx, point.y + dy)));
  const isJoined = [a, b, c, d].every((arm) =>
    [0.3, 0.65].some((share) =>
      isNearInk({ x: x + (arm.x - x) * share, y: crossing.y + (arm.y - crossing.y) * share }),
    ),
  );
  return isJoined ? crossing : undefined;
}

/** Whether a straight line joins two tips, as when the pen is not lifted. A frame all round is decoration. */
function hasClosedSide(raster: Raster, isInk: IsInk, crossing: Point, size: number): boolean {
  const reachOf = ([dx, dy]: number[], aside: number): number => {
    let reach = size;
    const isInkAt = (): boolean =>
      isInk(raster.at(crossing.x + dx * reach + dy * aside, crossing.y + dy * reach + dx * aside));
    while (reach > 0 && !isInkAt()) reach -= 0.25;
    return reach;
  };
  const reaches = AXES.map((axis) => reachOf(axis, 0));
  return AXES.some(
    (axis, side) =>
      reaches[side] > 2 + 1.5 * Math.min(...reaches) &&
      [-0.4, 0.4].every(
        (share) => Math.abs(reachOf(axis, share * reaches[side]) - reaches[side]) <= 0.5,
      ),
  );
}

export interface Look {
  place: Point;
  drawing: Drawing;
  /** Around all that was drawn. */
  box?: Box;
  /** A close-up of that box. */
  raster?: Raster;
  crossing?: Point;
  hasClosedSide?: boolean;
}

export function lookAt(drawing: Drawing, place: Point, ink: Ink): Look {
  const box = drawing
    .raster({ x: -MARGIN, y: -MARGIN, width: FIELD + 2 * MARGIN, height: FIELD + 2 * MARGIN })
    .bounds();
  if (!box) return { place, drawing };
  // Over a backdrop, the X is found by its colour and its place.
  const scale = Math.max(box.width, box.height) > 100 ? 2 : 4;
  const raster = drawing.raster(
    { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 },
    scale,
  );
  for (const isInk of [inkOf(ink), anyInk]) {
    const inked = raster.bounds(isInk);
    if (!inked) continue;
    const reach = Math.min(inked.width, inked.height) / 2;
    for (const centre of [centreOf(inked), place]) {
      for (const share of [0.8, 0.95, 0.6, 0.45, 0.3, 1.15, 0.2]) {
        const arms = armsAround(raster, isInk, centre, reach * share);
        const crossing = arms.length === 4 ? crossingOf(raster, isInk, arms) : undefined;
        if (!crossing) continue;
        // Letters have straight sides, and a tail or an underline may lie beyond the tips.
        const isClosed =
          drawing.texts().length === 0 && hasClosedSide(raster, isInk, crossing, reach);
        return { place, drawing, box, raster, crossing, hasClosedSide: isClosed };
      }
    }
  }
  return { place, drawing, box, raster };
}

/** Whether the ink runs out from its middle along both axes, and along no diagonal. */
export function isPlus({ raster, box }: Look): boolean {
  if (!raster || !box) return false;
  const { x, y } = centreOf(box);
  const isInkAt = (dx: number, dy: number): boolean =>
    anyInk(raster.at(x + (dx * box.width) / 2, y + (dy * box.height) / 2));
  return (
    isInkAt(0, 0) &&
    AXES.every(
      ([dx, dy]) => isInkAt(0.7 * dx, 0.7 * dy) && !isInkAt(0.55 * (dx + dy), 0.55 * (dx - dy)),
    )
  );
}
