// What this game adds to "bullseye-kit/notebook". The kernel reads its types from here, so this file imports nothing.

/** Shows one small grid for each list of cells. The first cell of a list is drawn as a head. */
export function showCells(
  lists: Record<string, readonly { x: number; y: number }[]>,
  gridSize?: number,
): void;
