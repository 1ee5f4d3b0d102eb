// The rules for a drawn board.
import { counted, listed } from "bullseye-kit/basics";
import { colourGap, demand } from "bullseye-kit/checks";
import type { Colour } from "bullseye-kit/checks";
import { radiiOf } from "../api";
import { MARGIN } from "./board-look";
import type { BoardLook } from "./board-look";
import { circleMistakes, colourMistakes } from "./board-mistakes";
import { drawnInterval } from "./intervals";
import { circlesOf, colourAt, extraCircle, ringsAround, SCALE } from "./rings";

/** Two colours count as one unless some channel differs by more than this. */
const SAME_COLOUR = 2;

function circlesText(radii: number[]): string {
  return radii.length === 1
    ? `one circle, of radius ${radii[0]}`
    : `${counted(radii.length, "circle")} with radii ${listed(radii.map(String))}`;
}

/** Looks further afield than the checks do, to tell what was drawn instead. */
function described(look: BoardLook): string {
  const { size } = look;
  const shapes = look.drawing.withoutText().tinted();
  const circles = circlesOf(ringsAround(shapes, size / 2, size + MARGIN));
  const ink = shapes
    .raster({ x: -size, y: -size, width: 3 * size, height: 3 * size }, 0.5)
    .bounds();
  const middle = ink && {
    x: Math.round(ink.x + ink.width / 2),
    y: Math.round(ink.y + ink.height / 2),
  };
  if (!middle) return "nothing on the canvas";
  if (circles.length > 0) return circlesText(circles);
  return Math.abs(middle.x - size / 2) < 4 && Math.abs(middle.y - size / 2) < 4
    ? "a shape that is not a circle"
    : `a shape whose middle is at about (${middle.x}, ${middle.y})`;
}

/** @param rings which of the four must show, counted from the outside */
export function demandCircles(look: BoardLook, rings: number[]): void {
  const all = radiiOf(look.size, drawnInterval(look));
  const radii = rings.map((ring) => all[ring]);
  const isRight =
    look.modeShowing(radii) !== undefined &&
    (rings.length === 1 || extraCircle(look.rings("plain"), all) === undefined);
  demand(isRight, () => ({
    expected: `${circlesText(rings.length === 1 ? radii : all)}, centred on (${look.size / 2}, ${look.size / 2})`,
    pictures: look.pictures(
      all,
      radii.filter((radius) => look.modeShowing([radius]) === undefined),
    ),
    called: look.called,
    member: "DartBoard.draw",
    got: described(look),
    mistakes: circleMistakes(look),
  }));
}

function distinct(colours: Colour[], gap: number): Colour[] {
  return colours.reduce<Colour[]>(
    (kept, colour) =>
      kept.some((other) => colourGap(other, colour) <= gap) ? kept : [...kept, colour],
    [],
  );
}

/** Each ring's fill, and the colour of its outline. Either may be what tells the rings apart. */
function ringColours(look: BoardLook, radii: number[]): Colour[][] {
  const rings = look.rings("plain");
  const fills = radii.map((radius, ring) => colourAt(rings, (radius + (radii[ring + 1] ?? 0)) / 2));
  const outlines = radii.map((radius) =>
    [0, -1 / SCALE, -1, 1]
      .map((offset) => colourAt(rings, radius + offset))
      .reduce((a, b) => (b[3] > a[3] ? b : a)),
  );
  const isOutlined =
    radii.every((radius) => rings.edges.filter((edge) => Math.abs(edge - radius) < 9).length > 1) ||
    fills.every((fill) => fill[3] === 0);
  return isOutlined ? [fills, outlines] : [fills];
}

/** The colours that cover a fair part of the drawing, wherever they are. */
function mainColours(look: BoardLook): Colour[] {
  const raster = look.drawing
    .withoutText()
    .raster({ x: -look.size, y: -look.size, width: 3 * look.size, height: 3 * look.size }, 0.4);
  const areas = new Map<string, { colour: Colour; area: number }>();
  for (let row = 0; row < raster.rows; row += 2) {
    for (let column = 0; column < raster.columns; column += 2) {
      const colour = raster.pixel(column, row);
      if (colour[3] > 0)
        areas.set(String(colour), { colour, area: (areas.get(String(colour))?.area ?? 0) + 1 });
    }
  }
  return [...areas.values()].filter(({ area }) => area >= 15).map(({ colour }) => colour);
}

export function colourCount(look: BoardLook, radii: number[]): number {
  const readings = look.modeShowing(radii) ? ringColours(look, radii) : [mainColours(look)];
  return Math.max(
    ...readings.map(
      (colours) =>
        distinct(
          colours.filter((colour) => colour[3] > 0),
          SAME_COLOUR,
        ).length,
    ),
  );
}

export function demandFourColours(look: BoardLook): void {
  const radii = radiiOf(look.size, drawnInterval(look));
  const count = colourCount(look, radii);
  demand(count >= 4, () => ({
    called: look.called,
    member: "DartBoard.draw",
    expected: "four rings in four different colours",
    got: counted(count, "colour"),
    pictures: look.pictures(radii, []),
    mistakes: look.modeShowing(radii) ? colourMistakes(look) : circleMistakes(look),
  }));
}
