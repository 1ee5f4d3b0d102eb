import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { answer, bullseye, folderWith } from "../support/kit";
import { openPicture } from "../support/pixels";

function render(file: string, args: string[]) {
  const cwd = folderWith();
  return {
    ...bullseye(["render", "darts", "--out", file, ...args], { cwd }),
    out: path.join(cwd, file),
  };
}

test("a seed draws a whole game, the same each time, with its total and labels in the kit's font", async () => {
  const [first, second] = [1, 2].map(() => render("game.png", ["--seed", "21", "--labels"]).out);
  expect(fs.readFileSync(first).equals(fs.readFileSync(second))).toBe(true);
  const game = await openPicture(first);
  expect(game.size).toEqual([396, 340]);
  expect(game.coloursIn(100, 305, 100, 30)).toBeGreaterThan(10);
  expect(game.coloursIn(312, 60, 80, 90)).toBeGreaterThan(10);
});

test("a hand-in is drawn, as SVG too", async () => {
  const { out } = render("board.svg", ["--from", inPackage("spec", "darts", "sample")]);
  expect(fs.readFileSync(out, "utf8")).toContain("<svg");
  expect((await openPicture(out)).colourAt(150, 150)).toBe("#dc143c");
});

test("a board that cannot exist, and a hand-in that reaches for Node, are refused with the reason", () => {
  expect(render("board.png", ["--size", "60"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("RangeError: A board of size 60"),
  });
  const from = folderWith(answer("darts", { bodies: { "DartBoard.draw": "process.exit(0);" } }));
  expect(render("board.png", ["--from", from])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("process.exit(0) was called"),
  });
});
