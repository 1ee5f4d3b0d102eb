// What this game adds to "bullseye-kit/notebook". The kernel reads its types from here, so this file imports nothing.

/** Draws something, and writes its own `score` all over it, so that any disagreement between the two shows. */
export function showScores(
  target: { draw(ctx: CanvasRenderingContext2D): void; score(x: number, y: number): number },
  size: number,
): void;
