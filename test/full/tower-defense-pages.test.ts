import fs from "node:fs";
import path from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import type { Locator, Page } from "playwright-core";
import { inPackage } from "../../grader/node/paths";
import { closePages, newPage } from "../support/browser";
import { answer, folderWith } from "../support/kit";
import { serving } from "../support/lab";
import { student } from "../support/student";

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
afterEach(closePages);

async function openPage(address = server.address.href, options = {}) {
  const { page, errors } = await newPage(options);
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
    page.getByRole("button", { name }).first().click(),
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

  await press("Clear path");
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
  await press(`Edit ${TITLE}`);
  expect(await savedText(page, "utf16le")).toBe(`\ufeff${xml}`);
  await press("Menu");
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
  await press("Fix it in the editor");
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
  expect(await page.getByLabel("Enemy of group 1").inputValue()).toBe("beetle");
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
  await press("Menu");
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

async function savedText(page: Page, encoding: BufferEncoding = "utf8") {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save", exact: true }).click(),
  ]);
  return fs.readFileSync(await download.path(), encoding);
}

test("a level's road, a wave's counts and a double click each change what was meant, and no more", async () => {
  const { page, errors, press } = await openPage();
  const windows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  await pick(
    page,
    "Load Game",
    xmlFile(windows(garden.replace("NearestRotation", "Nearest_Rotation"))),
  );
  await press("Fix it in the editor");
  await press("Sprite archer");
  // The arrow keys pass other types on the way.
  for (const type of ["FullRotation", "none", "NearestRotation"])
    await page.getByLabel("Rotation", { exact: true }).selectOption(type);
  expect(await savedText(page)).toBe(windows(garden));

  await press("Level 1");
  const drawing = page.getByLabel("Path drawing");
  // A shaky click on the spawn point, which lies beyond the edge, only selects it.
  await drawing.dragTo(drawing, {
    sourcePosition: (await at(drawing, 16, 130)).position,
    targetPosition: (await at(drawing, 18, 130)).position,
  });
  await drawing.click(await at(drawing, 700, 700));
  await shot(page, "level");
  await press("Wave 3");
  await page.getByText("In all: 18 enemies, over 10.2 seconds.").waitFor();
  await page.getByLabel("Count of group 1").fill("1");
  await page.getByLabel("Times to send").fill("2");
  await press("Add group");
  await page.getByLabel("Enemy of group 3").selectOption("brute");
  await page.getByLabel("Count of group 3").fill("99999");
  await page.getByText("A wave can have up to").waitFor();
  await shot(page, "wave");
  await press("Wave 2");
  await page.getByLabel("Comes by").selectOption("new");
  await page.getByRole("heading", { name: "Road B, for wave 2" }).waitFor();
  await page.getByLabel("Comes by").selectOption({ label: "Road A (waves 1, 3 and 4)" });
  expect(await savedText(page)).toBe(
    windows(
      garden
        .replaceAll("820,490<", "820,490;700,700<")
        .replace(/(beetle beetle runner ?){6}/, "beetle runner brute beetle runner brute"),
    ),
  );

  await press("Level 1");
  await page.getByRole("button", { name: "Remove: rule 2" }).dblclick();
  expect(await page.getByRole("button", { name: /^Remove: rule/ }).count()).toBe(4);
  expect(errors).toEqual([]);
});

test("one level is played alone, and goes on after a reload, in the player or the editor", async () => {
  const { page, errors, press } = await openPage();
  const figures = () => page.locator(".figures").innerText();
  const board = page.getByLabel("The field.");
  const picture = () => board.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await pick(
    page,
    "Load Game",
    xmlFile(
      garden
        .replace("Garden Gate", "Mine")
        .replace("<Lives>10", "<Lives>oops")
        .replace("<Lives>10", "<Lives>1000"),
    ),
  );
  await press("Fix it in the editor");
  await press("Level 2");
  await press("Play this level");
  await page.getByText("Level 2, alone").waitFor();
  await page.keyboard.press("1");
  await board.click(await at(board, 200, 200));
  await page.keyboard.press("Escape");
  await page.getByLabel("Speed").selectOption("4");
  await page
    .getByLabel("Score", { exact: true })
    .getByText(/^[1-9]/)
    .waitFor();
  await press("Pause");
  await page.getByText("Paused", { exact: true }).waitFor();
  const before = [await figures(), await picture()];
  await page.reload();
  await page.getByText("Paused", { exact: true }).waitFor();
  expect([await figures(), await picture()]).toEqual(before);

  await press("Edit");
  await page.reload();
  await press("Level 2");
  await press("Clear path");
  await press("Continue");
  await page.getByText("This wave has no road").waitFor();
  await press("Undo");
  await press("Continue");
  await press("Pause");

  // A tab that was closed has no place to go back to.
  const other = await page.context().newPage();
  await page.close();
  await other.goto(server.address.href);
  await other.getByText("You were playing Mine").waitFor();
  await shot(other, "resume");
  await other.getByRole("button", { name: "Resume Mine" }).click();
  await other.getByText("Level 2, alone").waitFor();
  await other.getByRole("button", { name: "Menu" }).click();
  await other.getByRole("button", { name: "End it" }).click();
  await other.reload();
  await other.getByRole("button", { name: "New Game" }).waitFor();
  expect([await other.getByText("You were playing").count(), errors]).toEqual([0, []]);
});

test("the bot's game can be watched, and ends as the playtest says", async () => {
  const { page, errors, press } = await openPage();
  const brief = garden
    .replaceAll(/<MarkedTime>\d+/g, "<MarkedTime>0")
    .replaceAll(/<Queue>[^<]*/g, "<Queue>runner")
    .replace("<Lives>10", "<Lives>3")
    .replace("<Queue>runner", "<Queue>runner runner")
    .replace("<Resources>120", "<Resources>300")
    .replace("WinLevelAction", "WinGameAction");
  await press("New Game");
  await pick(page, "Open", xmlFile(brief));
  await press("Playtest");
  await page.getByText(/The game ends too early.*level 2 is never reached/).waitFor();
  await shot(page, "unreached");
  const [, lives] = /way to win, on try \d+, with (\d+)/.exec(
    await page.getByRole("dialog").innerText(),
  )!;
  await press("Watch: the bot in level 1");
  await page.getByLabel("Speed").selectOption("8");
  await shot(page, "watch");
  await page.getByRole("heading", { name: "Won" }).waitFor();
  expect(await page.getByLabel("Lives", { exact: true }).innerText()).toBe(lives);
  await press("Back to the playtest");
  await press("Watch: a player who does nothing in level 1");
  await page.getByLabel("Speed").selectOption("8");
  await page.getByRole("heading", { name: "Lost" }).waitFor();
  expect(errors).toEqual([]);
});

test("a file from the command line is saved in place, finds art that comes later, and loses no edit by hand", async () => {
  const text = garden.replace("art:archer", "mine.png").replaceAll("\n", "\r\n");
  const folder = folderWith({ "game.xml": text });
  const file = path.join(folder, "game.xml");
  const own = await serving(["play", "tower-defense", file], { BULLSEYE_WORK: folderWith() });
  try {
    const { page, errors, press } = await openPage(own.address.href);
    const setLives = async (lives: string) => {
      await press("Level 1");
      await textbox(page, /^Lives/).fill(lives);
    };
    const save = async () => {
      await press("Save");
      return page.getByText(/^(Saved as|Not saved)/).innerText();
    };
    await press("Edit Garden Gate");
    await setLives("21");
    await page.getByText("mine.png was not found").waitFor();
    fs.copyFileSync(inPackage("spec/darts/pictures/game.png"), path.join(folder, "mine.png"));
    await page.reload();
    await press("Edit Garden Gate");
    await press("Sprite archer");
    expect(await page.getByLabel("Image path").locator(":checked").innerText()).toBe("mine.png");
    await save();
    expect(fs.readFileSync(file, "utf8")).toBe(text.replace("<Lives>10", "<Lives>21"));

    fs.writeFileSync(file, `${text}<!-- by hand -->`);
    await setLives("half done");
    expect(await save()).toMatch(/changed elsewhere.*game.xml.1.bak/);
    expect(fs.readFileSync(`${file}.1.bak`, "utf8")).toContain("by hand");

    // The example has nearly the same text, but is another game.
    await page.reload();
    await page.getByText(/Lives is "half done"/).waitFor();
    await press("Edit Garden Gate");
    await setLives("5");
    expect(await savedText(page)).toContain("<Lives>5<");
    const stranger = await fetch(new URL("/save", own.address), {
      method: "POST",
      body: '{"text":""}',
    });
    expect([stranger.status, fs.readFileSync(file, "utf8"), errors]).toEqual([
      400,
      text.replace("<Lives>10", "<Lives>half done"),
      [],
    ]);
    await press("Menu");
    await press("Fix it in the editor");
    await own.stop();
    expect(await save()).toContain("The play command has stopped");
  } finally {
    await own.stop();
  }
});

test("a draft of the second release opens with its history, and saves into its own text", async () => {
  const { page, press } = await openPage();
  const stored = fs.readFileSync(
    inPackage("test/fixtures/release-2-drafts/local-storage.json"),
    "utf8",
  );
  await page.evaluate((text) => void Object.assign(localStorage, JSON.parse(text)), stored);
  await page.reload();
  await press("Continue editing Small");
  await press("Undo");
  const { source } = JSON.parse(Object.values<string>(JSON.parse(stored))[0]);
  expect(await savedText(page)).toBe(source.replace("<Lives>3", "<Lives>4"));
});

test("in a lesson, a file keeps its line endings and finds its art, and a game in play outlasts the frame", async () => {
  const text = garden
    .replace("Garden Gate", "Mine")
    .replace("art:archer", "art/Mine.png")
    .replaceAll("\n", "\r\n");
  const work = folderWith({
    "tower-defense/mine.xml": text,
    "tower-defense/art/Mine.png": "picture",
  });
  const lab = await serving(["start"], { BULLSEYE_WORK: work });
  try {
    const me = student((await openPage(lab.address.href)).page);
    const game = me.lesson.frameLocator("iframe");
    const press = (name: string) =>
      game.getByRole("button", { name, exact: true }).first().press("Enter");
    await me.open("your own game");
    await me.run("import {");
    await me.run('play("tower-defense")');
    await press("Play Mine");
    await press("Pause");
    await press("Buy archer for 50 coins");
    await game.getByLabel("The field.").press("Enter");
    await game.getByLabel("Coins", { exact: true }).getByText("70").waitFor();
    await press("Edit");
    await press("Level 1");
    await game.getByRole("textbox", { name: /^Lives/ }).fill("3");
    await press("Save");
    await game.getByText("Saved as tower-defense/mine.xml").waitFor();
    expect(fs.readFileSync(path.join(work, "tower-defense/mine.xml"), "utf8")).toBe(
      text
        .replace("<Lives>10", "<Lives>3")
        .replace("art/Mine.png", `data:image/png;base64,${btoa("picture")}`),
    );
    await me.run('play("tower-defense")');
    await press("Resume Mine");
    await game.getByText("Paused", { exact: true }).waitFor();
    expect(await game.locator(".figures").innerText()).toMatch(/Lives\s+10\s+Coins\s+70/);
  } finally {
    await lab.stop();
  }
});

test("art that is picked later joins the draft, and its changes stay", async () => {
  const { page, press } = await openPage();
  const xml = xmlFile(garden.replace("art:archer", "one.svg").replace("art:cannon", "two.svg"));
  const art = (name: string) => ({ name, mimeType: "image/svg+xml", buffer: DOT });
  await pick(page, "Load Game", xml);
  await press("Edit Garden Gate");
  await textbox(page, "Game title").fill("Changed");
  await page.getByText("one.svg was not found").waitFor();
  await pick(page, "Open", art("one.svg"));
  await page.getByText("one.svg was not found").waitFor({ state: "detached" });
  await page.reload();
  await pick(page, "Load Game", xml, art("two.svg"));
  await press("Edit Changed");
  expect((await savedText(page)).split(DOT.toString("base64"))).toHaveLength(3);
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
