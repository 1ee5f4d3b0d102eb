import { showLayers } from "bullseye-kit/notebook";
import type * as Api from "./api";

const SHOWN_WIDTH = 360;

/** Dots wherever the score changes, and the score itself at regular places. */
function drawScores(
  ctx: CanvasRenderingContext2D,
  score: (x: number, y: number) => number,
  size: number,
): void {
  const fine = size / 150;
  const scores = Array.from({ length: 151 }, (_, row) =>
    Array.from({ length: 151 }, (_column, column) => score(column * fine, row * fine)),
  );
  const edges = scores.flatMap((line, row) =>
    line.flatMap((points, column) =>
      row > 0 &&
      column > 0 &&
      (!Object.is(points, line[column - 1]) || !Object.is(points, scores[row - 1][column]))
        ? [[column - 0.5, row - 0.5]]
        : [],
    ),
  );
  for (const [colour, side] of [
    ["#ffffff", 2],
    ["#000000", 1],
  ] as const) {
    ctx.fillStyle = colour;
    for (const [column, row] of edges)
      ctx.fillRect((column - side / 2) * fine, (row - side / 2) * fine, side * fine, side * fine);
  }
  Object.assign(ctx, {
    font: `bold ${size / 30}px sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
    strokeStyle: "#ffffff",
    lineWidth: size / 110,
    lineJoin: "round",
  });
  for (let row = 7; row < 150; row += 17) {
    for (let column = 7; column < 150; column += 17) {
      ctx.strokeText(String(scores[row][column]), column * fine, row * fine);
      ctx.fillText(String(scores[row][column]), column * fine, row * fine);
    }
  }
}

export const showScores: typeof Api.showScores = (target, size) => {
  const score = (x: number, y: number): number => target.score(x, y);
  showLayers([(ctx): void => target.draw(ctx), (ctx): void => drawScores(ctx, score, size)], {
    width: size,
    scale: SHOWN_WIDTH / size,
  });
};
