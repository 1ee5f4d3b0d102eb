// Looks at a drawn frame. A cell shows something if it looks different from the same cell in a frame without that thing.
import { colourGap, demand } from "../../../grader/checks/check";
import type { Drawing, Raster, Shortfall, Trial } from "../../../grader/checks/check";
import { asCode } from "../../../kit/base/words";
import { GRID_SIZE, STRIP_HEIGHT } from "../../../kit/given/snake/grid";
import type { Cell, Scene } from "../../../kit/given/snake/grid";
import type { SnakeCode } from "../api";
import { cells, isSame } from "./cells";

export const SCENE: Scene = {
  body: cells([6, 9], [5, 9], [4, 9], [4, 10]),
  food: { x: 20, y: 14 },
  score: 1370,
  foodsEaten: 3,
  speed: 0.25,
  status: "playing",
};
/** Shares no cell with any scene that a check draws. */
export const ELSEWHERE: Scene = {
  ...SCENE,
  body: cells([26, 29], [27, 29], [28, 29], [29, 29]),
  food: { x: 2, y: 29 },
};

const ALL_CELLS = Array.from({ length: GRID_SIZE ** 2 }, (_, index) => ({
  x: index % GRID_SIZE,
  y: Math.floor(index / GRID_SIZE),
}));
/** The middle of a cell, and places around it, so that a ring or a letter counts too. */
const SPOTS = [
  [0.5, 0.5],
  [0.3, 0.3],
  [0.7, 0.3],
  [0.3, 0.7],
  [0.7, 0.7],
  [0.5, 0.12],
  [0.12, 0.5],
  [0.5, 0.8],
  [0.8, 0.5],
  [0.02, 0.5],
  [0.5, 0.02],
];

export class Frame {
  public readonly drawing: Drawing;
  public readonly called: string | undefined;
  private pixels: Raster | undefined;

  /** Draws the scenes one after another on one canvas. */
  public constructor(
    private readonly trial: Trial<SnakeCode>,
    private readonly cellSize: number,
    scenes: Scene[],
    framesPerSecond: number = 58,
  ) {
    const ctx = trial.canvas(GRID_SIZE * cellSize, GRID_SIZE * cellSize + STRIP_HEIGHT);
    const view = new trial.code.SnakeView(cellSize);
    for (const scene of scenes) view.draw(ctx, scene, framesPerSecond);
    this.called = trial.lastCall();
    this.drawing = trial.drawingOn(ctx);
  }

  /** The texts that can be seen: on the canvas, and not covered or in the colour of what lies behind. */
  public texts(): string[] {
    const { drawing } = this;
    return drawing
      .texts()
      .filter(({ span }) => {
        const ink = drawing.only(span).raster(drawing.canvas, 0.5).bounds();
        return ink !== undefined && drawing.noticeable([span], ink) > 0;
      })
      .map(({ text }) => text);
  }

  /** Whether a cell here looks unlike a cell of another frame. @param spots how many of the spots to compare */
  public differsAt(
    cell: Cell,
    other: Frame,
    otherCell: Cell = cell,
    spots: number = SPOTS.length,
  ): boolean {
    return SPOTS.slice(0, spots).some(
      ([across, down]) =>
        colourGap(
          this.raster().at((cell.x + across) * this.cellSize, (cell.y + down) * this.cellSize),
          other
            .raster()
            .at((otherCell.x + across) * this.cellSize, (otherCell.y + down) * this.cellSize),
        ) > 6,
    );
  }

  /** The cells whose very middles differ from another frame's. */
  public changedFrom(other: Frame): Cell[] {
    return ALL_CELLS.filter((cell) => this.differsAt(cell, other, cell, 1));
  }

  public about(marked: Cell[], scene?: Scene): Pick<Shortfall, "called" | "member" | "pictures"> {
    const { cellSize } = this;
    const { width, height } = this.drawing.canvas;
    const expected =
      scene &&
      this.trial.sketch(width, height, (ctx) => {
        for (const cell of [...scene.body, ...(scene.food ? [scene.food] : [])]) {
          ctx.fillStyle = cell === scene.food ? "#d9480f" : "#1d3d63";
          ctx.fillRect(cell.x * cellSize, cell.y * cellSize, cellSize, cellSize);
        }
      });
    const markers = marked
      .slice(0, 8)
      .map(({ x, y }) => ({ x: (x + 0.5) * cellSize, y: (y + 0.5) * cellSize, radius: cellSize }));
    return {
      called: this.called,
      member: "SnakeView.draw",
      pictures: { got: this.drawing, expected, markers },
    };
  }

  private raster(): Raster {
    return (this.pixels ??= this.drawing.raster());
  }
}

/** Asserts that a scene's snake or its food is drawn on its cells, and nowhere else. */
export function demandDrawn(
  trial: Trial<SnakeCode>,
  cellSize: number,
  scene: Scene,
  part: "body" | "food",
): Frame {
  const without = new Frame(trial, cellSize, [
    {
      ...scene,
      [part]:
        part === "food"
          ? ELSEWHERE.food
          : ELSEWHERE.body.concat(cells([30, 29], [31, 29])).slice(0, scene.body.length),
    },
  ]);
  const frame = new Frame(trial, cellSize, [scene]);
  const own = [scene[part]].flat() as Cell[];
  const blank = own.filter((cell) => !frame.differsAt(cell, without));
  const changed = frame.changedFrom(without);
  // A glow or a tongue may reach into the next cell, unless the cell itself was missed.
  const reach = own.every((cell) => changed.some((other) => isSame(other, cell))) ? 1 : 0;
  const stray = changed.filter(
    (cell) =>
      cell.y < 27 &&
      own.every(({ x, y }) => Math.max(Math.abs(x - cell.x), Math.abs(y - cell.y)) > reach),
  );
  const name = part === "food" ? "the food" : "the snake";
  demand(blank.length === 0 && stray.length === 0, () => ({
    ...frame.about(blank.length > 0 ? blank : stray, scene),
    expected: `${name} on ${asCode(scene[part])}`,
    got:
      blank.length > 0
        ? `nothing of it on ${asCode(blank[0])}`
        : `some of it on ${asCode(stray[0])}`,
    mistakes: [
      [
        own.every(({ x, y }) => changed.some((cell) => isSame(cell, { x: y, y: x }))),
        "x and y have changed places.",
      ],
      [
        blank.length > 0 && blank.length < own.length && stray.length === 0,
        "Does your loop reach every cell of the body, from the first to the last?",
      ],
      [
        blank.length > 0 && cellSize !== 10,
        "This view has another cell size. Use the one that its constructor was given.",
      ],
      [
        blank.length > 0,
        "A cell is counted in cells, and the canvas in pixels. How many pixels across does column x begin? And is it drawn after the background, in another colour?",
      ],
    ],
  }));
  return frame;
}

/** Each figure may be rounded, and the speed may be in cells for a tick or a second, in hundredths, or in parts. */
export function demandFigures(
  trial: Trial<SnakeCode>,
  scene: Scene,
  framesPerSecond: number,
): void {
  const frame = new Frame(trial, 16, [scene], framesPerSecond);
  const texts = frame.texts();
  const numbers = texts
    .flatMap((text) => text.replace(/(?<=\d)[,\u202f](?=\d{3}\b)/g, "").match(/\d*\.?\d+/g) ?? [])
    .map(Number);
  const wanted: [name: string, values: number[], within: number][] = [
    ["score", [scene.score], 0],
    ["length", [scene.body.length], 0],
    ["frame rate", [framesPerSecond], 0],
    ["speed", [1, 60, 100, 500].map((unit) => scene.speed * unit), 0.051],
  ];
  const lacking = wanted.filter(
    ([, values, within]) =>
      !numbers.some((number) => values.some((value) => Math.abs(number - value) <= within)),
  );
  demand(lacking.length === 0, () => ({
    ...frame.about([]),
    expected: `text with the ${lacking[0][0]}, ${lacking[0][1][0]}`,
    got: texts.length > 0 ? texts.map(asCode).join(", ") : "no text that can be seen",
    mistakes: [
      [
        texts.length < frame.drawing.texts().length,
        "Some text is off the canvas, covered, or in the colour of what lies behind it.",
      ],
    ],
  }));
}
