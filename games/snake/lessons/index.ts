import { showEach } from "bullseye-kit/notebook";
import { GRID_SIZE } from "../given";
import type * as Api from "./api";

const COLOURS = { grid: "#d5dbe6", head: "#1b2a41", body: "#2fa583" };

export const showCells: typeof Api.showCells = (lists, gridSize = GRID_SIZE) => {
  const side = 320 / gridSize;
  showEach(
    Object.keys(lists),
    (ctx, name) => {
      ctx.strokeStyle = COLOURS.grid;
      for (let line = 0; line < gridSize; line += 2) {
        ctx.strokeRect(line * side, -1, side, 322);
        ctx.strokeRect(-1, line * side, 322, side);
      }
      [...lists[name]].reverse().forEach(({ x, y }, index, all) => {
        ctx.fillStyle = index === all.length - 1 ? COLOURS.head : COLOURS.body;
        ctx.fillRect(x * side + 0.5, y * side + 0.5, side - 1, side - 1);
      });
    },
    { width: 320 },
  );
};
