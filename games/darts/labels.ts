// Radii and points over a board. They are read from the code's own `score`, so they tell the truth about a hand-in too.
import { rounded } from "bullseye-kit/basics";
import type { StudentCode } from "bullseye-kit/games";
import type { Darts } from "../../spec/darts/api";

export interface Ring {
  radius: number;
  points: number;
}

const STEPS_PER_PIXEL = 4;
const MAX_RINGS = 8;
export const LABEL_MARGIN = 96;

export function measureRings(student: StudentCode<Darts>, size: number, interval: number): Ring[] {
  const label = {
    called: `new DartBoard(${size}, ${interval}).score(x, y), from the centre outward`,
    member: "DartBoard.score",
  };
  const scores = student.run(
    label,
    ({ DartBoard }, side, gap, steps) => {
      const board = new DartBoard(side, gap);
      return Array.from({ length: Math.floor((side / 2 + 1) * steps) }, (_, step) =>
        board.score(side / 2 + step / steps, side / 2),
      );
    },
    size,
    interval,
    STEPS_PER_PIXEL,
  );
  return scores
    .flatMap((points, step) =>
      step + 1 < scores.length && points !== scores[step + 1]
        ? [{ radius: step / STEPS_PER_PIXEL, points }]
        : [],
    )
    .slice(0, MAX_RINGS);
}

function drawBadge(ctx: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  const width = ctx.measureText(text).width + 10;
  ctx.fillStyle = "#ffffff";
  ctx.beginPath();
  ctx.roundRect(x - width / 2, y - 9, width, 18, 9);
  ctx.fill();
  ctx.fillStyle = "#1b2a41";
  ctx.fillText(text, x, y);
}

/** Points go down from the centre, and each radius on a line out to the right. */
export function drawLabels(ctx: CanvasRenderingContext2D, size: number, rings: Ring[]): void {
  const centre = size / 2;
  ctx.textBaseline = "middle";
  rings.forEach(({ radius, points }, index) => {
    ctx.font = "bold 13px sans-serif";
    ctx.textAlign = "center";
    drawBadge(
      ctx,
      String(points),
      centre,
      index === 0 ? centre : centre + (radius + rings[index - 1].radius) / 2,
    );

    const y = centre - Math.min(radius * 0.8, 12 + index * 22);
    const x = centre + Math.sqrt(radius ** 2 - (centre - y) ** 2);
    for (const [colour, width] of [
      ["#ffffff", 3],
      ["#1b2a41", 1],
    ] as const) {
      ctx.strokeStyle = colour;
      ctx.fillStyle = colour;
      ctx.lineWidth = width;
      ctx.beginPath();
      ctx.moveTo(size + 8, y);
      ctx.lineTo(x, y);
      ctx.stroke();
      ctx.beginPath();
      ctx.arc(x, y, 2 + width / 2, 0, 2 * Math.PI);
      ctx.fill();
    }
    ctx.font = "12px sans-serif";
    ctx.textAlign = "left";
    ctx.fillText(`radius ${rounded(radius)}`, size + 12, y);
  });
}
