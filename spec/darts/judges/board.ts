import { colourGap, demand } from "../../../grader/checks/check";
import type { Colour, Drawing, Mistake, Shortfall, Trial } from "../../../grader/checks/check";
import { counted, listed } from "../../../kit/base/words";
import { radiiOf } from "../api";
import type { Darts } from "../api";
import { circlesOf, colourAt, extraCircle, hasCircle, ringsAround, SCALE } from "./rings";
import type { Rings } from "./rings";

const SKETCH_COLOURS = ["#3d4451", "#9aa3b2", "#e6e9ee", "#6b7485"];
const MARGIN = 12;
const MAX_REMEMBERED = 100_000;
/** Two colours count as one unless some channel differs by more than this. */
const SAME_COLOUR = 2;

/** Several checks draw the same board. Each hand-in gets this module afresh. */
const ringsByCalls = new Map<string, Partial<Record<"plain" | "tinted", Rings>>>();

/** A drawn board. Its text is left out, since labels are decoration. */
export class BoardLook {
  public readonly drawing: Drawing;
  public readonly called: string | undefined;
  private readonly found: Partial<Record<"plain" | "tinted", Rings>>;

  public constructor(
    private readonly trial: Trial<Darts>,
    public readonly size: number,
    interval: number,
  ) {
    const ctx = trial.canvas(size, size);
    new trial.code.DartBoard(size, interval).draw(ctx);
    this.called = trial.lastCall();
    this.drawing = trial.drawingOn(ctx);
    const calls = JSON.stringify([size, this.drawing.recording]);
    this.found = ringsByCalls.get(calls) ?? {};
    if (calls.length < MAX_REMEMBERED) ringsByCalls.set(calls, this.found);
  }

  public rings(mode: "plain" | "tinted"): Rings {
    const shapes = this.drawing.withoutText();
    return (this.found[mode] ??= ringsAround(
      mode === "plain" ? shapes : shapes.tinted(),
      this.size / 2,
      this.size / 2 + MARGIN,
    ));
  }

  /** The way of looking in which all these circles show. Tinted, they show even between colours that are alike. */
  public modeShowing(radii: number[]): "plain" | "tinted" | undefined {
    return (["plain", "tinted"] as const).find((mode) =>
      radii.every((radius) => hasCircle(this.rings(mode), radius)),
    );
  }

  public pictures(radii: number[], marked: number[]): Shortfall["pictures"] {
    const centre = this.size / 2;
    const expected = this.trial.sketch(this.size, this.size, (ctx) =>
      radii.forEach((radius, ring) => {
        ctx.fillStyle = SKETCH_COLOURS[ring];
        ctx.beginPath();
        ctx.arc(centre, centre, radius, 0, 2 * Math.PI);
        ctx.fill();
      }),
    );
    return {
      got: this.drawing,
      expected,
      markers: marked.map((radius) => ({ x: centre, y: centre, radius })),
    };
  }
}

function circlesText(radii: number[]): string {
  return radii.length === 1
    ? `one circle, of radius ${radii[0]}`
    : `${counted(radii.length, "circle")} with radii ${listed(radii.map(String))}`;
}

/** Looks further afield than the checks do, to tell what was drawn instead. */
function diagnose(look: BoardLook, interval: number): { got: string; mistakes: Mistake[] } {
  const { size } = look;
  const shapes = look.drawing.withoutText().tinted();
  const wide = ringsAround(shapes, size / 2, size + MARGIN);
  const circles = circlesOf(wide);
  const ink = shapes
    .raster({ x: -size, y: -size, width: 3 * size, height: 3 * size }, 0.5)
    .bounds();
  const middle = ink && {
    x: Math.round(ink.x + ink.width / 2),
    y: Math.round(ink.y + ink.height / 2),
  };
  const isCentred =
    middle !== undefined && Math.abs(middle.x - size / 2) < 4 && Math.abs(middle.y - size / 2) < 4;
  const [outer, next] = radiiOf(size, interval);
  return {
    got: !middle
      ? "nothing on the canvas"
      : circles.length > 0
        ? circlesText(circles)
        : isCentred
          ? "a shape that is not a circle"
          : `a shape whose middle is at about (${middle.x}, ${middle.y})`,
    mistakes: [
      [!middle, "arc only plans a circle. Which call puts paint on it?"],
      [hasCircle(wide, size), "arc wants a radius, and size and interval are about diameters."],
      [
        circles.length === 0 && !isCentred,
        "arc starts with the centre of the circle, not with a corner. Where is the centre of the board?",
      ],
      [circles.length === 0, "Does each arc go the whole way round? Its angles are in radians."],
      [
        circles.length === 1 && hasCircle(wide, outer),
        "Only the largest circle shows. Draw it first, start each circle with beginPath, and give all four the same centre.",
      ],
      [
        hasCircle(wide, outer - interval) && !hasCircle(wide, next),
        "interval is the difference between diameters. By how much do the radii differ?",
      ],
      [
        hasCircle(wide, next) && !hasCircle(wide, outer),
        "The first circle is already one interval smaller than size. Where does your counting start?",
      ],
      [
        circles.length === 3 || circles.length === 5,
        "Count the circles. Where does your loop start, and where does it stop?",
      ],
      [
        size !== 300 && hasCircle(wide, 150),
        "This is the board of another example. Use the size and the interval that the constructor was given.",
      ],
    ],
  };
}

/** @param rings which of the four must show, counted from the outside */
export function demandCircles(look: BoardLook, interval: number, rings: number[]): void {
  const all = radiiOf(look.size, interval);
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
    ...diagnose(look, interval),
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

export function demandFourColours(look: BoardLook, interval: number): void {
  const radii = radiiOf(look.size, interval);
  const readings = look.modeShowing(radii) ? ringColours(look, radii) : [mainColours(look)];
  const count = Math.max(
    ...readings.map(
      (colours) =>
        distinct(
          colours.filter((colour) => colour[3] > 0),
          SAME_COLOUR,
        ).length,
    ),
  );
  demand(count >= 4, () => ({
    expected: "four rings in four different colours",
    got: counted(count, "colour"),
    pictures: look.pictures(radii, []),
    mistakes: [
      [
        count === 1,
        "Set fillStyle before each fill. And does a later, larger circle cover the others? Without beginPath, fill paints all the earlier circles again.",
      ],
      [
        count > 1,
        "Two rings look the same, or one is missing. A misspelt colour is ignored, which leaves the colour before it.",
      ],
    ],
  }));
}
