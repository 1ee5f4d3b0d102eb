import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { closePages, newPage } from "../support/browser";
import { answer, folderWith, userEnvironment } from "../support/kit";
import { serving } from "../support/lab";

afterEach(closePages);

/** Food always lies in the snake's first row, so that turning left is enough to eat. */
const easyFood = {
  "randomFreeCell(snake));": "{ x: 12, y: 16 });",
  '[START], "up"': '[START], "right"',
};

/** Runs a command in a real pseudo-terminal, then `stty`, to show the state that it leaves the terminal in. */
function inTerminal(args: string, work: string) {
  const command = `stty rows 24 cols 80; "${process.execPath}" "${inPackage("bin/bullseye.js")}" ${args}; echo "status $?"; stty -a`;
  const child = spawn("script", ["-qefc", command, "/dev/null"], {
    env: userEnvironment({ BULLSEYE_WORK: work, TERM: "xterm", SHELL: "/bin/sh" }),
  });
  let [output, read] = ["", 0];
  const closed = once(child, "close");
  child.stdout.on("data", (data) => (output += data));
  return {
    type: (keys: string) => child.stdin.write(keys),
    async see(text: string) {
      while (!output.includes(text, read)) {
        if (child.exitCode !== null && !child.stdout.readable)
          throw new Error(`Never saw "${text}" in:\n${output.slice(-600)}`);
        await Promise.race([once(child.stdout, "data"), closed]);
      }
      read = output.indexOf(text, read) + text.length;
    },
    end: () => closed.then(() => output.slice(output.lastIndexOf("\u001b[?25h\u001b[?1049l"))),
  };
}

test("in a terminal: it asks until the answers are good, plays, pauses, keeps the best, and restores the terminal", async () => {
  const work = folderWith();
  const terminal = inTerminal(
    `play snake --from "${folderWith(answer("snake", { replace: easyFood }))}"`,
    work,
  );
  for (const [typed, reason] of [
    ["fast", "not a whole number"],
    ["", "Nothing was typed"],
    ["0", "not from 1 to 100"],
    ["101", "not from 1 to 100"],
    ["2.5", "not a whole number"],
  ]) {
    await terminal.see("Starting speed");
    terminal.type(`${typed}\r`);
    await terminal.see(reason);
  }
  terminal.type(" 20 \r");
  await terminal.see("Increase rate");
  terminal.type("5\r");
  await terminal.see("Score 0  Length 1  Speed 0.200");
  terminal.type("\u001b[D");
  await terminal.see("Score 100  Length 2");
  terminal.type("p");
  await terminal.see("Paused");
  terminal.type("q");
  expect(await terminal.end()).toMatch(
    /Score \d+, length \d\. Best: \d+, with S 20 and R 5\.\s+status 0[^]* icanon .* echo /,
  );
  expect(JSON.parse(fs.readFileSync(path.join(work, ".snake-best.json"), "utf8"))).toMatchObject({
    formatVersion: 1,
    speed: 20,
    rate: 5,
  });
});

test.each([
  ["Ctrl-C", {}, "\u0003", /Score \d+, length \d[^]*status 0/],
  [
    "a crash",
    { "Snake.steer": "throw new Error(direction);" },
    "a",
    /Snake\.steer stopped with Error: left[^]*status 2/,
  ],
])("the terminal is restored after %s", async (_cause, bodies, key, ending) => {
  const terminal = inTerminal(
    `play snake --speed 50 --rate 1 --from "${folderWith(answer("snake", { bodies }))}"`,
    folderWith(),
  );
  await terminal.see("Q quits");
  terminal.type(key);
  const end = await terminal.end();
  expect(end).toMatch(ending);
  expect(end).toMatch(/ icanon .* echo /);
});

test("in the browser: a bad answer is refused, keys steer, and the game and the best score outlive a reload", async () => {
  const server = await serving([
    "play",
    "snake",
    "--browser",
    "--from",
    folderWith(answer("snake", { replace: easyFood })),
  ]);
  try {
    const { page, errors } = await newPage();
    // With this seed the second food lies off the snake's row, so its length stays 2.
    await page.addInitScript("Math.random = () => 0.25");
    await page.goto(server.address.href);
    await page.getByLabel("Starting speed").fill("2.5");
    await page.keyboard.press("Enter");
    await page.getByText('"2.5" is not a whole number.').waitFor();
    await page.getByLabel("Starting speed").fill("20");
    await page.getByRole("button", { name: "Start" }).click();
    await page.keyboard.press("ArrowLeft");
    await page.getByText("Score 100, length 2").waitFor();
    await page.keyboard.press("p");
    await page.getByText("Paused").waitFor();
    const figures = await page.getByRole("status").innerText();
    // The strip below the grid has the frame rate in it.
    const grid = () =>
      page
        .locator("canvas")
        .evaluate((canvas: HTMLCanvasElement) =>
          new Uint32Array(canvas.getContext("2d")!.getImageData(0, 0, 512, 512).data.buffer).reduce(
            (mark, pixel) => (Math.imul(mark, 31) + pixel) | 0,
          ),
        );
    const before = await grid();
    await page.reload();
    await page.getByText("Paused").waitFor();
    expect([await page.getByRole("status").innerText(), await grid()]).toEqual([figures, before]);
    await page.keyboard.press("n");
    await page.reload();
    await page.getByText(/^ ?Best: \d+ \(S 20, R 5\)/).waitFor();
    expect(errors).toEqual([]);
  } finally {
    await server.stop();
  }
});

test("darts keeps its best score through a reload", async () => {
  const server = await serving(["play", "darts"], { BULLSEYE_WORK: folderWith() });
  try {
    const { page } = await newPage();
    // Every dart lands in the middle, and after the reload in a corner.
    await page.addInitScript("Math.random = () => (location.hash ? 0 : 0.5)");
    await page.goto(server.address.href);
    const [, best] = /Best: ([1-9]\d*)/.exec(await page.getByRole("status").innerText())!;
    await page.evaluate("location.hash = 'again'");
    await page.reload();
    expect(await page.getByRole("status").innerText()).toContain(
      `Game 1: 0 points. Best: ${best}.`,
    );
  } finally {
    await server.stop();
  }
});
