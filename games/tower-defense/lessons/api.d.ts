// What this game adds to "bullseye-kit/notebook". The kernel reads its types from here, so this file imports nothing.

/** Draws what a tower-defense engine shows now. `play` is for the running game. */
export function showField(engine: {
  execute(seconds: number): object;
  getBackground(): string;
  getPaths(): { x: number; y: number }[][];
}): void;
