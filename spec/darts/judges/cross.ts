// Looks at a drawn dart: where its ink is, and where its two strokes cross.
import { demand } from "../../../grader/checks/check";
import type { Colour, Drawing, Raster, Shortfall, Trial } from "../../../grader/checks/check";
import type { Box, Point } from "../../../kit/canvas/recording";
import type { Darts } from "../api";
import { placeText } from "./tosses";

type IsInk = (colour: Colour) => boolean;

/** A CSS colour with its red, green and blue. */
export type Ink = [css: string, red: number, green: number, blue: number];

export const RED: Ink = ["red", 255, 0, 0];
export const BLUE: Ink = ["#1e5aff", 30, 90, 255];

export const FIELD = 200;
const MARGIN = 60;
const DIRECTIONS = 120;
const anyInk: IsInk = (colour) => colour[3] >= 40;

function inkOf([, ...channels]: Ink): IsInk {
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

function centreOf({ x, y, width, height }: Box): Point {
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

export interface Look {
  place: Point;
  drawing: Drawing;
  /** Around all that was drawn. */
  box?: Box;
  /** A close-up of that box. */
  raster?: Raster;
  crossing?: Point;
  armCount: number;
}

function lookAt(drawing: Drawing, place: Point, ink: Ink): Look {
  const box = drawing
    .raster({ x: -MARGIN, y: -MARGIN, width: FIELD + 2 * MARGIN, height: FIELD + 2 * MARGIN })
    .bounds();
  if (!box) return { place, drawing, armCount: 0 };
  // Over a backdrop, the X is found by its colour and its place.
  const scale = Math.max(box.width, box.height) > 100 ? 2 : 4;
  const raster = drawing.raster(
    { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 },
    scale,
  );
  let armCount = 0;
  for (const isInk of [inkOf(ink), anyInk]) {
    const inked = raster.bounds(isInk);
    if (!inked) continue;
    const reach = Math.min(inked.width, inked.height) / 2;
    for (const centre of [centreOf(inked), place]) {
      for (const share of [0.8, 0.95, 0.6, 0.45, 0.3, 1.15, 0.2]) {
        const arms = armsAround(raster, isInk, centre, reach * share);
        const crossing = arms.length === 4 ? crossingOf(raster, isInk, arms) : undefined;
        if (crossing) return { place, drawing, box, raster, crossing, armCount: 4 };
        armCount ||= arms.length;
      }
    }
  }
  return { place, drawing, box, raster, armCount };
}

/** Tosses a dart to about the given shares of the field, draws it on a canvas, and looks at that canvas. */
export function tossAndDraw(
  trial: Trial<Darts>,
  ink: Ink,
  shares: number[],
  ctx: CanvasRenderingContext2D = trial.canvas(FIELD, FIELD),
): Look {
  const dart = new trial.code.Dart(ink[0]);
  trial.rigRandom(shares);
  dart.toss(FIELD, FIELD);
  const place = { x: Number(dart.getX()), y: Number(dart.getY()) };
  dart.draw(ctx);
  const look = lookAt(trial.drawingOn(ctx), place, ink);
  demand(look.box !== undefined, () => ({
    expected: `an X at ${placeText([place.x, place.y])}`,
    got: "nothing on the canvas",
    mistakes: [
      [
        !Number.isFinite(place.x + place.y),
        "The dart's place is not a number, so mend toss first.",
      ],
      [true, "moveTo and lineTo only plan a line. Which call puts ink on it?"],
    ],
  }));
  return look;
}

function picturesOf(
  trial: Trial<Darts>,
  { place, drawing, box }: Look,
  ink: Ink,
): Shortfall["pictures"] {
  if (!Number.isFinite(place.x + place.y)) return undefined;
  const expected = trial.sketch(FIELD, FIELD, (ctx) => {
    Object.assign(ctx, { strokeStyle: ink[0], lineWidth: 2 });
    for (const slant of [6, -6]) {
      ctx.moveTo(place.x - 6, place.y - slant);
      ctx.lineTo(place.x + 6, place.y + slant);
    }
    ctx.stroke();
  });
  const corners = box
    ? [box.x - place.x, box.y - place.y, box.x + box.width - place.x, box.y + box.height - place.y]
    : [];
  const reach = Math.max(20, ...corners.map(Math.abs)) + 5;
  return {
    got: drawing,
    expected,
    markers: [{ ...place, radius: reach / 10 }],
    view: { x: place.x - reach, y: place.y - reach, width: 2 * reach, height: 2 * reach },
  };
}

export function demandCross(trial: Trial<Darts>, look: Look, ink: Ink): void {
  demand(look.crossing !== undefined, () => ({
    expected: "two slanting strokes that cross",
    got: look.armCount === 2 ? "one stroke, or two that do not cross" : "a shape that is not an X",
    pictures: picturesOf(trial, look, ink),
    mistakes: [
      [
        look.armCount === 2,
        "Write down the four corners of the X. Each stroke joins two opposite corners, and beginPath forgets any line not yet stroked.",
      ],
      [look.armCount === 4, "Does it look like a + ? Each stroke of an X changes both x and y."],
      [
        true,
        "Each stroke starts with its own moveTo, at a corner of the X, and goes to the opposite corner.",
      ],
    ],
  }));
}

/** Where the shape is no X, its middle stands in for the crossing, so that one mistake costs once. */
export function demandCentred(trial: Trial<Darts>, look: Look, ink: Ink): void {
  const { place, crossing } = look;
  const box = look.box as Box;
  const centre = crossing ?? centreOf(box);
  // A letter's middle depends on its font.
  const tolerance = look.drawing.texts().length > 0 ? Math.max(2, box.height / 4) : 1.25;
  const isAt = (x: number, y: number, within: number = tolerance): boolean =>
    Math.abs(centre.x - x) <= within && Math.abs(centre.y - y) <= within;
  demand(isAt(place.x, place.y), () => ({
    expected: `the middle of the X at ${placeText([place.x, place.y])}, where getX and getY say that the dart is`,
    got: `the middle at ${placeText([Math.round(centre.x), Math.round(centre.y)])}`,
    pictures: picturesOf(trial, look, ink),
    mistakes: [
      [
        look.drawing.texts().length > 0,
        "Text hangs from its corner, unless textAlign and textBaseline say otherwise.",
      ],
      [isAt(place.y, place.x), "x and y have changed places."],
      [
        isAt(place.x, place.y, Math.max(box.width, box.height) / 2 + 1),
        "The dart is at the edge of the X. How far should each stroke reach on either side of it?",
      ],
      [true, "Does draw use the same fields as getX and getY?"],
    ],
  }));
}

export function demandColour(trial: Trial<Darts>, look: Look, ink: Ink): void {
  const inked = look.raster?.bounds(inkOf(ink));
  demand(inked !== undefined && Math.max(inked.width, inked.height) >= 2, () => ({
    expected: `an X in "${ink[0]}"`,
    got: "an X in another colour",
    pictures: picturesOf(trial, look, ink),
    mistakes: [
      [!trial.mentions(/strokeStyle/), "Lines take their colour from strokeStyle, not fillStyle."],
      [
        true,
        "Does the constructor keep its colour in a field, and does draw use that field, without quotes around it, before it calls stroke()?",
      ],
    ],
  }));
}
