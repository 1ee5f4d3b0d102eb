// A figure over time, for doing nothing and for the bot.
import { element } from "bullseye-kit/game-page";
import type { LevelReport } from "../given/playtest";
import { contextOf } from "./controls";

const [WIDTH, HEIGHT] = [320, 130];
const PLOT = { left: 42, right: 310, top: 24, bottom: 110 };
const SHARPNESS = 2;
const LINES = [
  { play: "doingNothing", name: "doing nothing", colour: "#ff9d94", dash: [4, 3], at: 135 },
  { play: "best", name: "the bot", colour: "#8ee3ff", dash: [], at: 250 },
] as const;

export function chartOf(report: LevelReport, figure: "lives" | "coins"): HTMLCanvasElement {
  const lines = report.best === report.doingNothing ? LINES.slice(0, 1) : LINES;
  const told = lines.map(
    ({ play, name }) =>
      `${name}, from ${report[play][figure][0]} to ${report[play][figure].at(-1)}`,
  );
  const canvas = element("canvas", {
    width: WIDTH * SHARPNESS,
    height: HEIGHT * SHARPNESS,
    role: "img",
    ariaLabel: `The ${figure} over time: ${told.join("; ")}`,
  });
  const longest = Math.max(1, ...lines.map(({ play }) => report[play].seconds));
  const highest = Math.max(1, ...lines.flatMap(({ play }) => report[play][figure]));
  const xOf = (seconds: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * seconds) / longest;
  const yOf = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / highest;
  const ctx = contextOf(canvas);
  const write = (text: string, x: number, y: number, textAlign: CanvasTextAlign): void =>
    Object.assign(ctx, { textAlign }).fillText(text, x, y);
  const stroke = (points: number[][]): void => {
    ctx.beginPath();
    for (const [x, y] of points) ctx.lineTo(x, y);
    ctx.stroke();
  };
  ctx.scale(SHARPNESS, SHARPNESS);
  Object.assign(ctx, {
    font: "11px system-ui",
    fillStyle: "#aab8d4",
    strokeStyle: "#46598a",
    textBaseline: "middle",
  });
  for (const value of [0, highest]) {
    stroke([
      [PLOT.left, yOf(value)],
      [PLOT.right, yOf(value)],
    ]);
    write(String(value), PLOT.left - 5, yOf(value), "right");
  }
  write(figure === "lives" ? "Lives" : "Coins", PLOT.left, 10, "left");
  write("0", PLOT.left, HEIGHT - 9, "left");
  write(`${Math.round(longest)} s`, PLOT.right, HEIGHT - 9, "right");
  for (const { play, name, colour, dash, at } of lines) {
    const { seconds, [figure]: values } = report[play];
    Object.assign(ctx, { strokeStyle: colour, lineWidth: 2, lineJoin: "round" }).setLineDash([
      ...dash,
    ]);
    stroke(values.map((value, second) => [xOf(Math.min(second, seconds)), yOf(value)]));
    stroke([
      [at - 18, 10],
      [at - 4, 10],
    ]);
    write(name, at, 10, "left");
  }
  return canvas;
}
