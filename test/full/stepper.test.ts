// "Step through it" in the report of `grade --html`, in returned feedback and on the marking page.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@jest/globals";
import { newPage } from "../support/browser";
import { term } from "../support/class";
import { answer, bullseye, folderWith, under } from "../support/kit";
import { serving } from "../support/lab";

const DRAW = `const colours = ["navy", "teal"];
const label = "<img src=x onerror=alert(1)>";
console.log(label);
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

test("a card steps through its call, and names the line behind a pixel, by mouse and by keyboard", async () => {
  const cwd = folderWith(files);
  const args = ["grade", ".", "--step", "board", "--html", "report.html"];
  expect(bullseye(args, { cwd }).status).toBe(0);
  const address = pathToFileURL(path.join(cwd, "report.html")).href;
  const { page, errors } = await newPage();
  await page.goto(address);
  const opener = page.getByRole("button", { name: "Step through it" }).first();
  await opener.press("Enter");
  const viewer = page.locator(".stepper");
  const said = () => viewer.locator(".said").innerText();
  const facts = () => viewer.locator(".facts-of-mark").innerText();

  // The keys work at once, and in both directions.
  await page.keyboard.press("Home");
  expect(await said()).toMatch(/^DartBoard.constructor is called, with size = 300/);
  await viewer.locator(".row", { hasText: "ctx.arc" }).click();
  await page.keyboard.press("PageDown");
  expect(await viewer.locator(".row.now").innerText()).toMatch(/ctx.arc.*index is 1/s);
  expect(await viewer.getByRole("row", { name: /^colour / }).innerText()).toContain('"teal"');
  await page.keyboard.press("ArrowRight");
  expect(await facts()).toMatch(
    /150 - 100 \* index[^]*ctx\.arc\(150, 150, 50, 0, 7\)[^]*fillStyle\s+teal/,
  );
  for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowLeft");
  expect(await said()).toMatch(/^Round 2 of the loop begins, with index = 1 and colour = "teal"/);

  await viewer.getByRole("button", { name: "Mark 4: off the canvas" }).click();
  expect(await facts()).toMatch(/outside the canvas[^]*ctx\.fillRect\(400, 100, 50, 50\)/);
  await viewer.getByRole("button", { name: "Mark 3: never inked" }).click();
  expect(await facts()).toMatch(
    new RegExp(`DartBoard.ts, line ${lineOf("ctx.rect")}[^]*never inked`),
  );
  expect(await viewer.locator(".row.now").innerText()).toContain("ctx.rect");

  const fill = `DartBoard.ts, line ${lineOf("ctx.fill()")}`;
  await viewer.locator("canvas").click();
  expect(await viewer.locator(".pixel").innerText()).toContain(
    `painted by mark 2 (${fill}). That covered mark 1.`,
  );
  for (let press = 0; press < 6; press++) await viewer.locator("canvas").press("Shift+ArrowUp");
  expect(await viewer.locator(".pixel").innerText()).toMatch(/painted by mark 1 \([^)]*\)\.$/);
  expect(await viewer.getByRole("row", { name: /^colour / }).innerText()).toContain('"navy"');

  // Values stay text.
  expect(await viewer.locator(".frames").innerText()).toContain('"<img src=x onerror=alert(1)>"');
  expect(await viewer.locator("img").count()).toBe(0);

  await page.keyboard.press("Escape");
  expect(await viewer.count()).toBe(0);
  expect(await opener.evaluate((button) => button === document.activeElement)).toBe(true);
  expect(errors).toEqual([]);

  // An LMS may take the scripts out.
  const { page: plain } = await newPage({ javaScriptEnabled: false });
  await plain.goto(address);
  expect(await plain.locator("[data-trace]").first().innerText()).toMatch(/^Not yet[^]*Expected/);
  expect(await plain.getByText("Step through it").count()).toBe(0);
});

test("returned feedback and the marking page have the same viewer, and hidden names stay hidden", async () => {
  const signed = answer("darts", { bodies: { "DartBoard.draw": `${DRAW} // Zelda drew this` } });
  const { cwd, gradeClass, read } = term(under("in/zelda/", signed));
  gradeClass("--assignment", "darts");
  const { page, errors } = await newPage();
  const open = async () => {
    await page.getByRole("button", { name: "Step through it" }).first().press("Enter");
    await page.locator(".stepper canvas").waitFor();
    await page.keyboard.press("Home");
    await page.locator(".said").getByText("is called").waitFor();
  };
  await page.setContent(read("out/feedback/zelda.html"));
  await open();
  expect(await page.locator(".rows").innerText()).toContain("Zelda drew this");

  const server = await serving(["mark", "out", "--as", "Sample Marker"], {}, undefined, cwd);
  try {
    const { page: marking } = await newPage();
    await marking.goto(server.address.href);
    await marking.locator("#work[data-student]").waitFor();
    await marking.keyboard.press("h");
    await marking.getByRole("button", { name: "Step through it" }).first().press("Enter");
    await marking.locator(".stepper canvas").waitFor();
    await marking.keyboard.press("End");
    await marking.locator(".said").getByText("returns nothing").waitFor();
    expect(await marking.locator(".rows").innerText()).toContain("▒▒▒ drew this");
    if (process.env.SHOTS)
      await marking.screenshot({ path: path.join(process.env.SHOTS, "marking.png") });
  } finally {
    await server.stop();
  }
  expect(errors).toEqual([]);
});
