// The members that the handout asks for. The checks use nothing else.
import { exampleIntervalFor, inWords, movedSize } from "./examples";
import parameters from "./parameters.json";

export interface Dart {
  toss(maxX: number, maxY: number): void;
  getX(): number;
  getY(): number;
  draw(ctx: CanvasRenderingContext2D): void;
}

export interface DartBoard {
  draw(ctx: CanvasRenderingContext2D): void;
  score(x: number, y: number): number;
}

export interface Darts {
  Dart: new (color: string) => Dart;
  DartBoard: new (size: number, interval: number) => DartBoard;
  playDarts(ctx: CanvasRenderingContext2D, size: number, interval: number): number;
}

/** The canvas of a game is this much taller than its board. */
export const SCORE_STRIP = 40;

/** From the outside in. */
export const RING_POINTS = parameters.ringPoints.toReversed();
/** From the bullseye out. */
export const POINTS_OUTWARD = parameters.ringPoints;

export const MIN_RADIUS = parameters.minRadius;
export const DARTS = parameters.darts;
export const DARTS_IN_WORDS = inWords(DARTS);

/** With a size of 300, this is the handout's board. It needs no clamping. */
export const INTERVAL = exampleIntervalFor(MIN_RADIUS);

/** The size that leaves as much room for the rings as this one does around a bullseye of radius 40. */
export function sized(size: number): number {
  return movedSize(size, MIN_RADIUS);
}

/** The radii of a board that needs no clamping, from the outside in. */
export function radiiOf(size: number, interval: number): number[] {
  return RING_POINTS.map((_points, ring) => (size - ring * interval) / 2);
}
