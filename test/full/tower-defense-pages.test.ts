import fs from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import type { Locator, Page } from "playwright-core";
import { inPackage } from "../../grader/node/paths";
import { newPage } from "../support/browser";
import { answer, folderWith } from "../support/kit";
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

// A game that is left open goes on drawing.
const pages: Page[] = [];
afterEach(() => Promise.all(pages.splice(0).map((page) => page.context().close())));

async function openPage(address = server.address.href, options = {}) {
  const { page, errors } = await newPage(options);
  pages.push(page);
  await page.goto(address);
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
  await page.getByText(/^Draft kept/).waitFor();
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

const garden = fs.readFileSync(inPackage("games/tower-defense/examples/garden-gate.xml"), "utf8");
const xmlFile = (text: string) => ({
  name: "mine.xml",
  mimeType: "text/xml",
  buffer: Buffer.from(text),
});
const textbox = (page: Page, name: string | RegExp) => page.getByRole("textbox", { name }).first();
const shot = (page: Page, name: string) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/td-${name}.png` });

test("a paused game keeps its towers through renaming, shows its live figures, and is not ended unasked", async () => {
  const { page, errors, press } = await openPage();
  await press("Play Garden Gate");
  const board = page.getByLabel("The field.");
  await page.keyboard.press("1");
  for (const x of [520, 420, 420]) await board.click(await at(board, x, 220));
  await press("Sell for 30 coins");
  await page.keyboard.press("p");
  await page.getByText("Paused", { exact: true }).waitFor();
  await press("Menu");
  await press("Cancel");

  await press("Edit");
  await press("Sprite archer");
  await textbox(page, "Prototype id").fill("beetle");
  await page.getByText("beetle is taken, so this is still called archer").waitFor();
  await press("Sprite arrow");
  await press("Sprite archer");
  await textbox(page, "Prototype id").clear();
  await textbox(page, "Prototype id").pressSequentially("beetles");
  await press("Level 1");
  await textbox(page, "Level id").fill("first");
  expect(await textbox(page, /^Available/).inputValue()).toBe("beetles cannon");
  await textbox(page, /^Lives/).fill("3");
  expect(await page.getByLabel("Lives now").inputValue()).toBe("10");
  await page.getByLabel("Coins now").fill("777");
  await shot(page, "live");
  await press("Wave 1");
  expect(await textbox(page, /^Queue/).inputValue()).toMatch(/^beetle beetle/);
  await textbox(page, /^Path/).fill("100,100;200");
  await page.getByLabel("Path drawing").click();
  expect(await textbox(page, /^Path/).inputValue()).toBe("100,100;200");
  await press("Undo");
  await press("Continue");
  await page.keyboard.press("p");
  await board.click(await at(board, 520, 220));
  await page.getByText("beetles reaches 160 pixels").waitFor();
  expect(await page.locator(".figures").innerText()).toMatch(/Lives\s+10\s+Coins\s+7[78]\d/);
  expect(errors).toEqual([]);
});

test("a game has one version in two tabs and after a reload, with its history, and is saved with its comments", async () => {
  const { page, errors, press } = await openPage();
  const xml = garden
    .replace("Garden Gate", "Mine")
    .replace("<Lives>", "<!-- plenty --><Mood>calm</Mood><Lives>")
    .replace("art:archer", "lost.png");
  await press("New Game");
  await pick(page, "Open", xmlFile(xml));
  expect(await page.getByRole("dialog").innerText()).toMatch(
    /Mood means nothing[^]*Line \d+: warning: lost.png was not found/,
  );
  await press("Close");
  await press("Level 1");
  await textbox(page, /^Lives/).fill("21");

  const other = await page.context().newPage();
  await other.goto(server.address.href);
  await other.getByRole("button", { name: "Continue editing Mine" }).click();
  await other.getByRole("button", { name: "Level 1" }).first().click();
  await textbox(page, /^Resources/).fill("99");
  await other.getByText("changed in another tab").waitFor();
  await textbox(other, /^Lives/).fill("22");
  await page.getByText("changed in another tab").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press("Save")]);
  const saved = fs.readFileSync(await download.path(), "utf8");
  expect([download.suggestedFilename(), saved]).toEqual([
    "mine.xml",
    xml.replace("<Lives>10", "<Lives>22").replace("<Resources>120", "<Resources>99"),
  ]);

  await press("Menu");
  expect(await page.getByRole("button", { name: "Play Mine" }).count()).toBe(1);
  await press("Play Mine");
  await page.getByLabel("Lives", { exact: true }).getByText("22").waitFor();
  await page.reload();
  await pick(page, "Load Game", xmlFile(saved));
  await press("Edit Mine");
  await press("Level 1");
  for (const lives of ["21", "21", "10"]) {
    await press("Undo");
    expect(await textbox(page, /^Lives/).inputValue()).toBe(lives);
  }
  expect(
    await page.evaluate("Object.keys(localStorage).filter((key) => key.includes('draft')).length"),
  ).toBe(1);
  expect(errors).toEqual([]);
});

test("a draft of the first release opens, and can be edited and undone", async () => {
  const { page, press } = await openPage();
  const game = { title: "Old", sound: "", sequence: [], prototypes: [], levels: [], rules: [] };
  await page.evaluate(
    (text) => localStorage.setItem("bullseye tower-defense draft 1-a", text),
    JSON.stringify({ id: "1-a", time: 5, game }),
  );
  await page.reload();
  await press("Continue editing Old");
  await press("Add level");
  await press("Undo");
  expect([
    await textbox(page, "Game title").inputValue(),
    await page.getByRole("button", { name: "Level 1" }).count(),
  ]).toEqual(["Old", 0]);
});

test("the playtest reports each level with its charts, and the editor fits a phone", async () => {
  const { page, errors, press } = await openPage(undefined, {
    viewport: { width: 390, height: 800 },
  });
  await press("Edit Garden Gate");
  for (const name of ["Sprite archer", "Level 1", "Wave 1"]) {
    await press(name);
    expect(
      await page.evaluate(
        "[...document.querySelectorAll('html, .form')].map((each) => each.scrollWidth - each.clientWidth)",
      ),
    ).toEqual([0, 0]);
  }
  await shot(page, "phone");
  await page.setViewportSize({ width: 1366, height: 660 });
  await press("Playtest");
  await page.getByText("The game can be won").waitFor();
  expect(
    (await page.getByRole("dialog").innerText()).match(/Doing nothing loses|found a way to win/g),
  ).toHaveLength(4);
  expect(
    await page
      .getByRole("img", { name: /over time: doing nothing, from \d+ to \d+; the bot/ })
      .count(),
  ).toBe(4);
  await shot(page, "playtest");
  expect(errors).toEqual([]);
});

test.each([
  ["throws", 'throw new Error("No aim");', "No aim"],
  ["never ends", 'for (let aim = "No aim"; aim; ) aim += "";', "A loop was still running.*"],
])(
  "a part that %s is named with its file and line, until the game is mended",
  async (_how, body, problem) => {
    const files = answer("tower-defense", { bodies: { "FurthestRotation.turn": body } });
    const line =
      files
        .find(({ name }) => name === "FurthestRotation.ts")!
        .text.split("\n")
        .findIndex((text) => text.includes("No aim")) + 1;
    const broken = await serving(["play", "tower-defense", "--from", folderWith(files)]);
    try {
      const { page, press } = await openPage(broken.address.href);
      const blame = new RegExp(
        `Your rotation FurthestRotation failed: ${problem}\\s+Look at FurthestRotation.ts, line ${line}\\.`,
      );
      await pick(page, "Load Game", xmlFile(garden.replace("NearestRotation", "FurthestRotation")));
      await press("Play Garden Gate");
      await page.keyboard.press("1");
      await page.getByLabel("The field.").click(await at(page.getByLabel("The field."), 520, 220));
      await page.locator(".crash").getByText(blame).waitFor();
      await press("Edit");
      await press("Playtest");
      await page.getByRole("dialog").getByText(blame).waitFor();
      await press("Close");
      await press("Sprite archer");
      await page.getByLabel("Rotation", { exact: true }).selectOption("NearestRotation");
      await press("Continue");
      await page.getByLabel("Wave", { exact: true }).getByText("1 / 4").waitFor();
      expect(await page.locator(".crash").count()).toBe(0);
    } finally {
      await broken.stop();
    }
  },
);
