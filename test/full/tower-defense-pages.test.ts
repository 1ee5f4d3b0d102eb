import fs from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import type { Locator, Page } from "playwright-core";
import { inPackage } from "../../grader/node/paths";
import { newPage } from "../support/browser";
import { folderWith } from "../support/kit";
import { serving } from "../support/lab";

const TITLE = "<b>Bug</b> & Café";
const DOT = Buffer.from(
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="#f0f"/></svg>',
);

let server: Awaited<ReturnType<typeof serving>>;
beforeAll(async () => {
  server = await serving(
    ["play", "tower-defense", "--from", inPackage("solution", "tower-defense")],
    { BULLSEYE_WORK: folderWith() },
  );
});
afterAll(() => server.stop());

async function openPage() {
  const { page, errors } = await newPage();
  await page.goto(server.address.href);
  return {
    page,
    errors,
    press: (name: string) => page.getByRole("button", { name, exact: true }).first().click(),
  };
}

async function pick(
  page: Page,
  name: string,
  ...files: { name: string; mimeType: string; buffer: Buffer }[]
) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name }).click(),
  ]);
  await chooser.setFiles(files);
}

/** The place on a canvas of a point of the field. */
async function at(canvas: Locator, x: number, y: number) {
  const { width } = (await canvas.boundingBox())!;
  return { position: { x: (x * width) / 800, y: (y * width) / 800 } };
}

test("a game is authored from nothing, kept, saved, loaded, edited live and won", async () => {
  const { page, errors, press } = await openPage();
  const field = (name: string | RegExp) => page.getByRole("textbox", { name });
  await press("New Game");
  await field("Game title").fill(TITLE);
  await press("Add enemy");
  expect(
    await page.getByLabel("Movement", { exact: true }).locator("option").allTextContents(),
  ).toContain("HomingMovement");
  await pick(page, "Own image", { name: "dot.svg", mimeType: "image/svg+xml", buffer: DOT });
  await page.getByRole("option", { name: "Your own image" }).waitFor({ state: "attached" });
  // It stands still and cannot be killed, so only the live edit can end the game.
  await field("Speed (pixels per second)").fill("0");
  await field("Health value").fill("1000000");
  await press("Add tower");
  await press("Add level");

  await field("Lives").fill("none");
  expect(
    await page
      .locator(".value", { has: field("Lives") })
      .locator(".error")
      .textContent(),
  ).toMatch(/Lives is "none", but must be a whole number/);
  await press("Play");
  await page.getByText("A game with errors cannot be played").waitFor();
  await press("Undo");
  expect([await field("Lives").inputValue(), await page.locator(".form .error").count()]).toEqual([
    "10",
    0,
  ]);
  await press("Redo");
  expect(await field("Lives").inputValue()).toBe("none");
  await press("Undo");

  await press("Add wave");
  const drawing = page.getByLabel("Path drawing");
  for (const [x, y] of [
    [400, 400],
    [600, 700],
    [780, 200],
  ])
    await drawing.click(await at(drawing, x, y));
  await drawing.click({ ...(await at(drawing, 600, 700)), button: "right" });
  await drawing.dragTo(drawing, {
    sourcePosition: (await at(drawing, 10, 400)).position,
    targetPosition: (await at(drawing, 100, 400)).position,
  });
  expect([await field(/^Path/).inputValue(), await field("Spawn point X").inputValue()]).toEqual([
    "400,400;780,200",
    "100",
  ]);
  await press("Sprite enemy");
  await field("Prototype id").fill("bug");

  await page.reload();
  await press("New Game");
  await field("Game title").fill("Another");
  await press("Menu");
  await press(`Continue editing ${TITLE}`);
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save")]);
  const xml = fs.readFileSync(await download.path(), "utf8");
  for (const piece of [
    "<Queue>bug bug bug bug bug<",
    "<Path>400,400;780,200<",
    `base64,${DOT.toString("base64")}<`,
  ])
    expect(xml).toContain(piece);

  await press("Menu");
  await pick(page, "Load Game", {
    name: "bug.xml",
    mimeType: "text/xml",
    buffer: Buffer.from(`\ufeff${xml}`, "utf16le"),
  });
  await press(`Play ${TITLE}`);
  const board = page.getByLabel("The field.");
  const coinsAre = (coins: number) =>
    page.getByLabel("Coins", { exact: true }).getByText(String(coins), { exact: true }).waitFor();
  await press("Buy tower for 50 coins");
  await board.hover(await at(board, 300, 400));
  await page.getByText("That is on a path.").waitFor();
  for (const [x, y] of [
    [100, 330],
    [600, 700],
    [600, 700],
  ]) {
    await board.click(await at(board, x, y));
    if (x === 600) await coinsAre(100);
  }
  await press("Sell for 25 coins");
  await coinsAre(125);

  await press("Edit");
  await press("Sprite tower-shot");
  await field("Damage value").fill("1000000");
  await press("Continue");
  await page.getByLabel("Speed").selectOption("8");
  await page.getByRole("heading", { name: "You win!" }).waitFor();
  // What was left before the edit, and five bounties: it is the same game that went on.
  await coinsAre(175);
  expect(errors).toEqual([]);
});

test("a broken file shows every error with its line, as text, and can be mended", async () => {
  const { page, errors, press } = await openPage();
  const xml =
    '<GameConfiguration version="1">\n<LevelSequence>one</LevelSequence>\n<Level><LevelId>one</LevelId>\n<Lives>&lt;i&gt;café</Lives>\n<Resources>-1</Resources></Level></GameConfiguration>';
  await pick(page, "Load Game", {
    name: "broken.xml",
    mimeType: "text/xml",
    buffer: Buffer.from(xml, "latin1"),
  });
  expect(await page.getByRole("alert").innerText()).toMatch(
    /Line 4: error: Lives is "<i>café"[^]*Line 5: error: Resources is "-1"/,
  );
  await press("Mend it in the editor");
  await press("Play");
  expect(await page.locator(":focus").inputValue()).toBe("<i>café");
  expect(errors).toEqual([]);
});

test("a draft for which localStorage has no room outlasts a reload", async () => {
  const { page, press } = await openPage();
  await press("New Game");
  await page.evaluate(
    "for (let size = 2 ** 22; size >= 1; size /= 2) try { localStorage.setItem(size, 'x'.repeat(size)); } catch {}",
  );
  await press("Add obstacle");
  await page.getByText("Draft kept", { exact: true }).waitFor();
  await page.reload();
  await press("Continue editing Untitled game");
  await press("Sprite obstacle");
  expect(await page.getByLabel("Archetype").inputValue()).toBe("OBSTACLE");
  expect(await page.evaluate("Object.keys(localStorage).join()")).not.toContain("draft");
});

test("rules made in the forms win one level and lose the next, with sound until it is muted", async () => {
  const { page, errors, press } = await openPage();
  const level = (id: string) =>
    `<Level><LevelId>${id}</LevelId><Lives>3</Lives><Resources>0</Resources><SoundFile>tune:march</SoundFile></Level>`;
  const xml = `<GameConfiguration version="1"><GameTitle>Two</GameTitle><LevelSequence>one two</LevelSequence>${level("one")}${level("two")}</GameConfiguration>`;
  await page.evaluate(
    "window.notes = 0; window.OscillatorNode = class extends OscillatorNode { start(at) { notes++; super.start(at); } }; 0",
  );
  await pick(page, "Load Game", {
    name: "two.xml",
    mimeType: "text/xml",
    buffer: Buffer.from(xml),
  });
  await press("Edit Two");
  // Without a winning rule of its own, an empty level is won at once.
  for (const [id, seconds, action] of [
    ["one", "2", "WinLevelAction"],
    ["two", "999", "WinLevelAction"],
    ["two", "2", "LoseLevelAction"],
  ]) {
    await press(`Level ${id}`);
    await press("Add rule");
    await page.getByLabel("Condition", { exact: true }).last().selectOption("TemporalCondition");
    await page
      .getByRole("textbox", { name: /^Marked time/ })
      .last()
      .fill(seconds);
    await page.getByRole("button", { name: "Add action" }).last().click();
    await page.getByLabel("Action", { exact: true }).last().selectOption(action);
  }
  await press("Play");
  await page.waitForFunction("notes > 0");
  await press("Mute");
  const notes = await page.evaluate("notes");
  await page.getByRole("heading", { name: "Game over" }).waitFor();
  expect([
    (await page.getByText("Level two").count()) > 0,
    await page.evaluate("notes"),
    errors,
  ]).toEqual([true, notes, []]);
});
