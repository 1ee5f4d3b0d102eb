// The judges of text that every assignment shares.
import { describe, expect, test } from "@jest/globals";
import { record } from "../../grader/canvas/picture";
import { Drawing } from "../../grader/checks/drawing";
import { figuresIn } from "../../grader/checks/free-text";
import { readCanvas } from "../../grader/checks/legibility";

type Draw = (ctx: CanvasRenderingContext2D) => void;

const drawn = (draw: Draw) =>
  new Drawing(
    record(300, 100, (ctx) => {
      ctx.font = "16px sans-serif";
      draw(ctx);
    }),
  );
const total =
  (x = 10, y = 50): Draw =>
  (ctx) =>
    ctx.fillText("Total: 60", x, y);
const set =
  (pen: object): Draw =>
  (ctx) =>
    Object.assign(ctx, pen);
const fill =
  (fillStyle: string, x = 0): Draw =>
  (ctx) =>
    Object.assign(ctx, { fillStyle }).fillRect(x, 0, 300, 100);

describe("text on a canvas", () => {
  test.each<[string, Draw[], (string | undefined)[]]>([
    ["plain", [total()], [undefined]],
    ["in the default font", [set({ font: "10px sans-serif" }), total()], [undefined]],
    ["on the bottom edge", [total(0, 100)], [undefined]],
    [
      "as wide as the canvas in Arial",
      [
        set({ font: "15px Arial" }),
        (ctx) => ctx.fillText("Score: 1370 Length: 4 Speed: 0.25 FPS: 58", 2, 50),
      ],
      [undefined],
    ],
    [
      "white with a black outline",
      [
        set({ lineWidth: 3 }),
        (ctx) => ctx.strokeText("Total: 60", 10, 50),
        set({ fillStyle: "#fff" }),
        total(),
      ],
      [undefined],
    ],
    ["with a drop shadow", [total(12, 52), set({ fillStyle: "gold" }), total()], [undefined]],
    ["grey on black", [fill("#000"), set({ fillStyle: "#666" }), total()], [undefined]],
    ["under a thin veil", [total(), fill("rgba(0, 0, 0, 0.5)")], [undefined]],
    [
      "in two close lines",
      [total(), (ctx) => ctx.fillText("Again? y", 10, 65)],
      [undefined, undefined],
    ],
    ["above the top", [total(10, 5)], ["cut-off"]],
    ["centred on the left edge", [set({ textAlign: "center" }), total()], ["cut-off"]],
    ["below the canvas", [total(10, 150)], ["off-canvas"]],
    ["white on the bare canvas", [set({ fillStyle: "white" }), total()], ["faint"]],
    ["black on navy", [fill("#101828"), set({ fillStyle: "#000" }), total()], ["faint"]],
    ["half on its own colour", [fill("#000", 45), total()], ["faint"]],
    ["see-through", [set({ globalAlpha: 0.05 }), total()], ["faint"]],
    ["half covered", [total(), fill("green", 45)], ["covered"]],
    ["tiny", [set({ font: "3px serif" }), total()], ["tiny"]],
    [
      "over other text",
      [total(), (ctx) => ctx.fillText("Length: 4", 14, 50)],
      ["overlapping", "overlapping"],
    ],
    [
      "on text that is nearly the same",
      [total(), (ctx) => ctx.fillText("Total: 61", 10, 50)],
      ["overlapping", "overlapping"],
    ],
    [
      "over text that was wiped",
      [
        total(),
        fill("#fff"),
        set({ fillStyle: "#000" }),
        (ctx) => ctx.fillText("Total: 75", 10, 50),
      ],
      ["covered", undefined],
    ],
  ])("%s", (_case, steps, flaws) => {
    expect(
      readCanvas(drawn((ctx) => steps.forEach((step) => step(ctx)))).map(({ flaw }) => flaw),
    ).toEqual(flaws);
  });

  test("counts on a dark page where the game has one", () => {
    const white = drawn((ctx) => Object.assign(ctx, { fillStyle: "white" }).fillText("7", 9, 50));
    expect(readCanvas(white, { papers: [255, 20] })[0].flaw).toBeUndefined();
  });
});

test.each<[string, number[]]>([
  ["speed 1,50", [1.5]],
  ["1,370 points", [1370]],
  ["1.370", [1370]],
  ["1\u202f370", [1370]],
  ["lives    7, coins=120.", [7, 120]],
  ["得点：６０", [60]],
  ["٦٠", [60]],
  ["lives -1", [-1]],
  ["lives-7", [7]],
  ["x.25 .5", [25, 0.5]],
  ["1.234,5", [1234.5]],
])("%j tells a reader %j", (text, numbers) => {
  expect(figuresIn(text).map(({ values }) => values)).toEqual(
    numbers.map((number) => expect.arrayContaining([number])),
  );
});
