// What a lesson gets from "bullseye-kit/notebook". The kernel reads its types from here, so this file imports nothing.
// Each game adds the helpers in its lessons/ folder.

export interface Point {
  x: number;
  y: number;
}

export interface ShowOptions {
  /** Of the canvas, in pixels: 300 unless you say otherwise. */
  width?: number;
  /** The same as the width, unless you say otherwise. */
  height?: number;
  /** Draws numbered lines over the picture, for reading coordinates. */
  grid?: boolean;
}

export interface LayerOptions extends Omit<ShowOptions, "grid"> {
  /** How much larger than the canvas the picture is shown. */
  scale?: number;
}

/** Runs one step's visible checks from the grader, on your saved files. */
export function check(step: string, assignment?: string): Promise<void>;

/** Shows what the style check finds in your saved files. */
export function checkStyle(assignment: string): Promise<void>;

/** Shows how far you are through an assignment's steps, and what to do next. */
export function progress(assignment: string): Promise<void>;

/** Packs your files for handing in, and grades the archive. */
export function submit(assignment: string): Promise<void>;

/** Puts your own game, or your web page, in the output. Click it to use it. */
export function play(assignment: string): Promise<void>;

/** Starts your program with these arguments, and lets you type into it. */
export function run(assignment: string, ...args: string[]): Promise<void>;

/**
 * Runs a call, and lets you step through it, forwards and backwards: `stepThrough(() => double(21))`.
 * For a call that draws, take a canvas: `stepThrough((ctx) => dart.draw(ctx))`.
 */
export function stepThrough(
  call: (ctx: CanvasRenderingContext2D) => unknown,
  options?: Omit<ShowOptions, "grid">,
): Promise<void>;

/** Gives your function a fresh canvas, and shows what it draws. */
export function show(draw: (ctx: CanvasRenderingContext2D) => unknown, options?: ShowOptions): void;

/** Gives each function a canvas of its own, and shows them over one another. */
export function showLayers(
  draws: ((ctx: CanvasRenderingContext2D) => unknown)[],
  options?: LayerOptions,
): void;

/** Shows one small picture for each value. */
export function showEach<Value>(
  values: Value[],
  draw: (ctx: CanvasRenderingContext2D, value: Value) => unknown,
  options?: ShowOptions,
): void;

/** Shows each point as a dot, with a frame from (0, 0) to (maxX, maxY). Dots outside the frame are marked. */
export function scatter(points: Point[], maxX: number, maxY: number): void;

/**
 * Works out a value for every column and row, showing progress, then shows them as a table shaded from low to high.
 * @param names what the columns, the rows and the values are
 */
export function heatMap(
  columns: number[],
  rows: number[],
  valueOf: (column: number, row: number) => number,
  names?: [string, string, string],
): Promise<void>;

/** Shows one of the given files, named as "<game>/<file>", to read as a worked example. */
export function showSource(file: string): void;
