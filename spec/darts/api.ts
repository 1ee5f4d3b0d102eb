// The members that the handout asks for. The checks use nothing else.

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
export const RING_POINTS = [5, 10, 25, 50];

/** The radii of a board that needs no clamping, from the outside in. */
export function radiiOf(size: number, interval: number): number[] {
  return RING_POINTS.map((_points, ring) => (size - ring * interval) / 2);
}
