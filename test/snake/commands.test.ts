import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { bullseye, folderWith } from "../support/kit";
import { openPicture } from "../support/pixels";

test.each([
  ["", "Goodbye"],
  ["ten\n10\n", "Goodbye"],
  ["10\n10\n", "Score 0, length 1."],
])("the end of the input %j quits cleanly", (input, words) => {
  expect(bullseye(["play", "snake"], { input })).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining(words),
  });
});

test.each([
  [1, 5],
  [10, 700],
  [100, 70000],
])("simulate gives the handout's total for S = R = %d", (choice, score) => {
  const { stdout } = bullseye([
    "simulate",
    "snake",
    "--speed",
    `${choice}`,
    "--rate",
    `${choice}`,
    "--seed",
    "3",
    "--foods",
    "5",
  ]);
  expect(JSON.parse(stdout)).toEqual({
    score,
    foods: 5,
    length: 5,
    alive: true,
    ticks: expect.any(Number),
  });
});

test.each(["0", "101", "2.5", "fast"])(
  "simulate refuses a speed of %s, with the range",
  (speed) => {
    expect(bullseye(["simulate", "snake", "--speed", speed])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("whole number from 1 to 100"),
    });
  },
);

test("render draws a frame and an animation", async () => {
  const cwd = folderWith();
  for (const out of ["frame.png", "animation.gif"])
    expect(
      bullseye(["render", "snake", "--foods", out === "frame.png" ? "0" : "2", "--out", out], {
        cwd,
      }).status,
    ).toBe(0);
  const frame = await openPicture(path.join(cwd, "frame.png"));
  expect([frame.size, frame.colourAt(16 * 16 + 8, 16 * 16 + 8)]).toEqual([[512, 552], "#e6fff6"]);
  const gif = fs.readFileSync(path.join(cwd, "animation.gif"));
  expect((await openPicture(gif)).size).toEqual([512, 552]);
  expect(gif.toString("latin1").split("\x21\xf9\x04").length).toBeGreaterThan(10);
});
