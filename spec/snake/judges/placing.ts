// Whether the snake or the food is drawn on its cells, and nowhere else.
import { asCode } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import type { Cell, Scene } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { cells, isSame } from "./cells";
import { areUnlike, ELSEWHERE, Frame } from "./frame";

type Part = "body" | "food";
/** The near and the far edge across, and then down, in cells. */
type Extent = [number, number][];

/** The rows from here on hold the scene that is drawn for comparison. */
const FIRST_SPARE_ROW = 27;
/** How far both edges of a drawing may lie to one side of its cells, in cells. */
const MOST_SHIFT = 0.3;

interface Sighting {
  frame: Frame;
  without: Frame;
  own: Cell[];
  blank: Cell[];
  stray: Cell[];
  changed: Cell[];
  /** Where the ink is, if there is any. */
  ink?: Extent;
}

function extentOf(points: Cell[], size: number): Extent {
  return (["x", "y"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    return [
      values.reduce((a, b) => Math.min(a, b)),
      values.reduce((a, b) => Math.max(a, b)) + size,
    ];
  });
}

/** The extent of what differs between two frames, within some cells of a place. */
function inkNear(frame: Frame, without: Frame, own: Cell[], reach: number): Extent | undefined {
  const { cellSize } = frame;
  const [[left, right], [top, bottom]] = extentOf(own, 1);
  const [mine, theirs] = [frame.raster(), without.raster()];
  const points: Cell[] = [];
  const end = Math.min(bottom + reach, FIRST_SPARE_ROW) * cellSize;
  for (let y = Math.max(0, top - reach) * cellSize; y < end; y++) {
    for (
      let x = Math.max(0, left - reach) * cellSize;
      x < Math.min(right + reach, 32) * cellSize;
      x++
    ) {
      if (areUnlike(mine.pixel(x, y), theirs.pixel(x, y)))
        points.push({ x: x / cellSize, y: y / cellSize });
    }
  }
  return points.length > 0 ? extentOf(points, 1 / cellSize) : undefined;
}

/** For each axis, how far the ink lies to one side of the cells. Ink that is merely larger or smaller gives 0. */
function shiftsOf(ink: Extent, own: Cell[]): number[] {
  return extentOf(own, 1).map(([near, far], axis) => {
    const [first, second] = [ink[axis][0] - near, ink[axis][1] - far];
    return first * second > 0 && Math.min(Math.abs(first), Math.abs(second)) > 0.15
      ? (first + second) / 2
      : 0;
  });
}

function sight(
  context: CheckContext<SnakeCode>,
  cellSize: number,
  scene: Scene,
  part: Part,
): Sighting {
  const other =
    part === "food"
      ? ELSEWHERE.food
      : ELSEWHERE.body.concat(cells([30, 29], [31, 29])).slice(0, scene.body.length);
  const without = new Frame(context, cellSize, [{ ...scene, [part]: other }]);
  const frame = new Frame(context, cellSize, [scene]);
  const own = [scene[part]].flat() as Cell[];
  const changed = frame.changedFrom(without).filter(({ y }) => y < FIRST_SPARE_ROW);
  // A glow or a tongue may reach into the next cell, unless the cell itself was missed.
  const reach = own.every((cell) => changed.some((each) => isSame(each, cell))) ? 1 : 0;
  const stray = changed.filter((cell) =>
    own.every(({ x, y }) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y)) > reach),
  );
  const blank = own.filter((cell) => !frame.differsAt(cell, without));
  return { frame, without, own, blank, stray, changed, ink: inkNear(frame, without, own, 1) };
}

function isShifted({ ink, own, blank }: Sighting): boolean {
  return (
    ink !== undefined &&
    blank.length === 0 &&
    shiftsOf(ink, own).some((shift) => Math.abs(shift) > MOST_SHIFT)
  );
}

/** Whether paint goes onto the cells at all, and then whether the rest of the frame hides it. */
function hiddenMistakes({ frame, without, own }: Sighting): Mistake[] {
  const [{ x, y }] = own;
  const box = {
    x: x * frame.cellSize,
    y: y * frame.cellSize,
    width: frame.cellSize,
    height: frame.cellSize,
  };
  const showsUntil = (end: number, isTinted: boolean): boolean => {
    const [mine, theirs] = [frame, without].map(({ drawing }) =>
      (isTinted ? drawing.tinted() : drawing).only([0, end]).raster(box),
    );
    return mine.differences(theirs) > 0;
  };
  const [, end] = frame.last;
  if (showsUntil(end, true)) {
    return [
      {
        when: true,
        hint: "The cell is painted in the colour of what lies behind it. Set fillStyle before you fill, and to a colour that the canvas knows.",
      },
    ];
  }
  const stride = Math.ceil(end / 40);
  const isCovered = Array.from({ length: 40 }, (_, index) => index * stride).some((until) =>
    showsUntil(until, false),
  );
  return [
    {
      when: isCovered,
      hint: "The cell is drawn, and then painted over. What is drawn later lies on top, so the background comes first.",
    },
  ];
}

function mistakesIn(sighting: Sighting, part: Part): Mistake[] {
  const { frame, without, own, blank, stray, changed } = sighting;
  const ink = inkNear(frame, without, own, 32);
  if (!ink) {
    return [
      ...frame.pathMistakes(),
      ...hiddenMistakes(sighting),
      {
        when: true,
        hint: `Nothing in the picture moves when the ${part === "food" ? "food" : "snake"} does. Does draw paint it, at the place that the scene gives?`,
      },
    ];
  }
  const wanted = extentOf(own, 1);
  const middles = (extent: Extent): number[] => extent.map(([near, far]) => (near + far) / 2);
  const [seen, right] = [middles(ink), middles(wanted)];
  const [scale, scaleDown] = seen.map((middle, axis) => middle / right[axis]);
  const shifts = shiftsOf(ink, own);
  const isAllThere = ink.every(
    ([near, far], axis) => Math.abs(far - near - (wanted[axis][1] - wanted[axis][0])) < 0.7,
  );
  return [
    {
      when: own.every(({ x, y }) => changed.some((cell) => isSame(cell, { x: y, y: x }))),
      hint: "x and y have changed places.",
    },
    {
      when: ink.every(
        ([near], axis) => Math.abs(near * frame.cellSize - wanted[axis][0]) <= frame.cellSize / 2,
      ),
      hint: "A cell is counted in cells, and the canvas in pixels. How many pixels across does column x begin?",
    },
    {
      when: shifts.every((shift) => Math.abs(shift + 0.5) < 0.2),
      hint: "The drawing is centred on the corner of its cell. A rectangle is placed by its corner, but a circle or a line by its middle.",
    },
    {
      when: blank.length > 0 && blank.length < own.length && stray.length === 0,
      hint: "Does your loop reach every cell of the body, from the first to the last?",
    },
    {
      when: isAllThere && shifts[0] === 0 && Math.abs(shifts[1] * frame.cellSize - 40) < 3,
      hint: "Everything is too low by the height of the strip. The grid begins at the very top, and the strip lies below it.",
    },
    {
      when: ink.every(([near], axis) => Math.abs(near - wanted[axis][0]) < 0.3) && stray.length > 0,
      hint: "The shapes begin in the right place, and are too large. After x and y come a width and a height, each of one cell.",
    },
    {
      when:
        Math.abs(scale - 1) > 0.15 &&
        Math.abs(scale - scaleDown) < 0.06 &&
        (part === "food" || !isAllThere),
      hint: "The drawing has another scale than this view. Use the cell size that the constructor was given.",
    },
    {
      when: isAllThere && shifts.some((shift) => shift !== 0),
      hint: "The drawing has the right size, and lies beside its cells. Work out where cell (0, 0) comes by your formula.",
    },
  ];
}

export function demandDrawn(
  context: CheckContext<SnakeCode>,
  cellSize: number,
  scene: Scene,
  part: Part,
): Frame {
  const sighting = sight(context, cellSize, scene, part);
  const { frame, own, blank, stray } = sighting;
  const marked = [blank, stray, isShifted(sighting) ? own : []].find(({ length }) => length > 0);
  demand(marked === undefined, () => ({
    ...frame.about(marked ?? [], scene),
    expected: `${part === "food" ? "the food" : "the snake"} on ${asCode(scene[part])}`,
    got:
      marked === own
        ? "a drawing that lies half beside its place"
        : `${marked === blank ? "nothing" : "some"} of it on ${asCode(marked?.[0])}`,
    // The snake and the food are mostly placed by the same code.
    isConsequence: part === "food" && isMisplaced(sight(context, cellSize, scene, "body")),
    mistakes:
      part === "body" && own.length === 1
        ? [
            {
              when: blank.length > 0,
              hint: "Longer snakes are drawn, but not one that is only a head. Every game begins with such a snake.",
            },
          ]
        : mistakesIn(sighting, part),
  }));
  return frame;
}

function isMisplaced(sighting: Sighting): boolean {
  return (
    sighting.blank.length === sighting.own.length ||
    sighting.stray.length > 0 ||
    isShifted(sighting)
  );
}
