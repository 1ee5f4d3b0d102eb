// A drawn frame. A cell shows something if it looks different from the same cell in a frame without that thing.
import { colourGap, readCanvas } from "bullseye-kit/checks";
import type {
  CanvasText,
  CheckContext,
  Colour,
  Drawing,
  Mismatch,
  Mistake,
  Raster,
  Span,
} from "bullseye-kit/checks";
import { GRID_SIZE, STRIP_HEIGHT } from "bullseye-kit/snake";
import type { Cell, Scene } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { cells } from "./cells";

/** The calls that add to a path. */
const PATH_PARTS = /^(\w+To|rect|roundRect|arc|ellipse)$/;

/** The size that the game is played at, and so the one at which text is judged. */
export const GAME_CELL_SIZE = 16;
const FRAME_RATE = 58;

export const SCENE: Scene & { food: Cell } = {
  body: cells([6, 9], [5, 9], [4, 9], [4, 10]),
  food: { x: 20, y: 14 },
  score: 1370,
  foodsEaten: 3,
  speed: 0.25,
  status: "playing",
};
/** Shares no cell with any scene that a check draws. */
export const ELSEWHERE: Scene & { food: Cell } = {
  ...SCENE,
  body: cells([26, 29], [27, 29], [28, 29], [29, 29]),
  food: { x: 2, y: 29 },
};

export const ALL_CELLS = Array.from({ length: GRID_SIZE ** 2 }, (_, index) => ({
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
const RIM = 0.05;
const FRINGE_GAP = 48;
/** What lies behind the canvas: white in a picture, and dark in the browser's page. */
const PAPERS = [255, 20];

export function areUnlike(first: Colour, second: Colour): boolean {
  return colourGap(first, second) > 6;
}

export class Frame {
  public readonly drawing: Drawing;
  public readonly called: string | undefined;
  /** The calls that drew the last scene. */
  public readonly last: Span;
  private pixels: Raster | undefined;
  private reading: CanvasText[] | undefined;

  /** Draws the scenes one after another, with one view on one canvas. */
  public constructor(
    private readonly context: CheckContext<SnakeCode>,
    public readonly cellSize: number,
    scenes: Scene[],
    public readonly framesPerSecond: number = FRAME_RATE,
  ) {
    const ctx = context.canvas(GRID_SIZE * cellSize, GRID_SIZE * cellSize + STRIP_HEIGHT);
    const view = new context.code.SnakeView(cellSize);
    let start = 0;
    for (const [index, scene] of scenes.entries()) {
      if (index > 0 && index === scenes.length - 1)
        start = context.drawingOn(ctx).recording.calls.length;
      view.draw(ctx, scene, framesPerSecond);
    }
    this.called = context.lastCall();
    this.drawing = context.drawingOn(ctx);
    this.last = [start, this.drawing.recording.calls.length];
  }

  /** The texts of the last scene, each with its flaw if it cannot be read. */
  public texts(): CanvasText[] {
    return (this.reading ??= readCanvas(this.drawing, { within: this.last, papers: PAPERS }));
  }

  public raster(): Raster {
    return (this.pixels ??= this.drawing.raster());
  }

  public colourAt({ x, y }: Cell, [across, down]: number[] = SPOTS[0]): Colour {
    return this.raster().at((x + across) * this.cellSize, (y + down) * this.cellSize);
  }

  /** Whether a cell here looks unlike a cell of another frame. */
  public differsAt(cell: Cell, other: Frame, otherCell: Cell = cell): boolean {
    return SPOTS.some((spot) =>
      areUnlike(this.colourAt(cell, spot), other.colourAt(otherCell, spot)),
    );
  }

  /** Whether two cells look the same, but for the fringe that a round shape leaves at its rim. */
  public looksLike(cell: Cell, otherCell: Cell): boolean {
    return SPOTS.every((spot) => {
      const [own, other] = [this.colourAt(cell, spot), this.colourAt(otherCell, spot)];
      const isAtRim = Math.min(...spot) < RIM;
      return isAtRim ? colourGap(own, other) <= FRINGE_GAP : !areUnlike(own, other);
    });
  }

  /** The cells whose very middles differ from another frame's. */
  public changedFrom(other: Frame): Cell[] {
    return ALL_CELLS.filter((cell) => areUnlike(this.colourAt(cell), other.colourAt(cell)));
  }

  public uses(call: string): boolean {
    return this.drawing.recording.calls.some(([name]) => name === call);
  }

  /** Slips with paths, which show in many ways. The calls only choose the hint. */
  public pathMistakes(): Mistake[] {
    let [hasPainted, hasUnpainted, isRepainted, isDropped] = [false, false, false, false];
    for (const [name] of this.drawing.recording.calls) {
      if (name === "beginPath") {
        isDropped ||= hasUnpainted;
        [hasPainted, hasUnpainted] = [false, false];
      } else if (name === "fill" || name === "stroke" || name === "clip") {
        isRepainted ||= hasPainted && hasUnpainted;
        [hasPainted, hasUnpainted] = [hasPainted || hasUnpainted, false];
      } else hasUnpainted ||= PATH_PARTS.test(name);
    }
    return [
      {
        when: isRepainted,
        hint: "A path keeps all its shapes, even from one frame to the next, and each fill paints them all again. Start each new shape with beginPath.",
      },
      {
        when: isDropped || hasUnpainted,
        hint: "A shape was added to the path, and never filled or stroked. Only those two put paint on the canvas.",
      },
    ];
  }

  public about(marked: Cell[], scene?: Scene): Pick<Mismatch, "called" | "member" | "pictures"> {
    const { cellSize } = this;
    const { width, height } = this.drawing.canvas;
    const expected =
      scene &&
      this.context.sketch(width, height, (ctx) => {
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
}
