// "Which line drew this?" in the report of `grade --html`.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { newPage } from "../support/browser";
import { answer, bullseye, folderWith, gradeFiles } from "../support/kit";

const DRAW = `const colours = ["navy", "teal"];
for (const [index, colour] of colours.entries()) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.arc(150, 150, 150 - 100 * index, 0, 7);
  ctx.fill();
}
ctx.beginPath();
ctx.rect(100, 20, 100, 30);
ctx.beginPath();
ctx.fillRect(400, 100, 50, 50);`;

const files = answer("darts", { bodies: { "DartBoard.draw": DRAW } });
const lineOf = (code: string) =>
  files[1].text.split("\n").findIndex((line) => line.includes(code)) + 1;

test("a failed check's picture is replayed with the student's lines, by mouse and by keyboard", async () => {
  const cwd = folderWith(files);
  expect(bullseye(["grade", ".", "--step", "board", "--html", "report.html"], { cwd }).status).toBe(
    0,
  );
  const { page, errors } = await newPage();
  await page.goto(pathToFileURL(path.join(cwd, "report.html")).href);
  await page.getByRole("button", { name: "Which line drew this?" }).first().press("Enter");
  const viewer = page.locator(".replay");
  const facts = () => viewer.locator(".facts-of-step").innerText();
  expect(await viewer.getByRole("button").allInnerTexts()).toEqual([
    "Mark 3: never inked",
    "Mark 4: off the canvas",
  ]);
  expect(await facts()).toMatch(/outside the canvas[^]*ctx\.fillRect\(400, 100, 50, 50\)/);

  await viewer.getByRole("slider").press("ArrowLeft");
  expect(await facts()).toMatch(
    new RegExp(`DartBoard.ts, line ${lineOf("ctx.rect")}[^]*never inked`),
  );
  await viewer.getByRole("slider").press("ArrowLeft");
  expect(await facts()).toMatch(
    /150 - 100 \* index[^]*ctx\.arc\(150, 150, 50, 0, 7\)[^]*fillStyle\s+teal/,
  );

  const fill = `DartBoard.ts, line ${lineOf("ctx.fill()")}`;
  await viewer.locator("canvas").click();
  expect(await viewer.locator(".pixel").innerText()).toContain(
    `painted by mark 2 (${fill}). That covered mark 1.`,
  );
  for (let press = 0; press < 6; press++) await viewer.locator("canvas").press("Shift+ArrowUp");
  expect(await viewer.locator(".pixel").innerText()).toMatch(/painted by mark 1 \([^)]*\)\.$/);
  expect(errors).toEqual([]);
});

test("replays are gathered only when asked for, never for hidden checks, and change nothing else", async () => {
  const [plain, traced] = [
    await gradeFiles("darts", files, { illustrated: true }),
    await gradeFiles("darts", files, { illustrated: true, withReplays: true }),
  ];
  const replayed = ({ checks }: typeof plain) =>
    checks.filter(({ pictures }) => pictures?.some(({ replay }) => replay));
  expect(replayed(plain)).toEqual([]);
  expect([...new Set(replayed(traced).map(({ hidden }) => hidden))]).toEqual([false]);
  expect(JSON.stringify(traced, (key, value) => (key === "replay" ? undefined : value))).toBe(
    JSON.stringify(plain),
  );
});
