// A marker's afternoon, by keyboard. Each test goes on from where the last one left the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { afterAll, beforeAll, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { inPackage } from "../../grader/node/paths";
import { zipOf } from "../support/archives";
import { newPage } from "../support/browser";
import { term } from "../support/class";
import { eventually } from "../support/eventually";
import { answer, bullseye, folderWith, under, userEnvironment } from "../support/kit";
import { addressOf, serving } from "../support/lab";
import { LAPTOP } from "../support/student";

const GAME = fs
  .readFileSync(inPackage("games/tower-defense/examples/garden-gate.xml"), "utf8")
  .replace("Garden Gate", "Sample &lt;Gate&gt;")
  .replaceAll("NearestRotation", "FurthestRotation");
const handIn = (files: Record<string, string>, replace = {}) =>
  zipOf({ ...under("", answer("tower-defense", { replace })), ...files });
const misnamed = { 'type: "SlowEffect"': 'type: "Slowing"' };

const { cwd, gradeClass, grades, read, write, attention } = term({
  "in/ann_1_51_work.zip": handIn(
    {
      "mine.xml": GAME,
      "review.md":
        "# Mine, by Ann\n\n**Bold** <img src=x onerror=alert(1)> ![far](http://127.0.0.1:1/x.png)",
    },
    { " * The table of our own parts": " * @author Sample Author\n * The table of our own parts" },
  ),
  "in/bo_2_52_work.zip": handIn({ "mine.xml": GAME.replace("</Lives>", "<Lives>") }, misnamed),
  "in/cy_3_53_work.zip": handIn({ "review.md": "", "review.pdf": "%PDF-1.4" }, misnamed),
  "decided.csv": "id,score,reason\n",
  "late.json": '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }',
});
const serve = (...args: string[]) => serving(["mark", "out", ...args], {}, undefined, cwd);
let server: Awaited<ReturnType<typeof serve>>;
let page: Page;
let errors: string[];

const keys = async (text: string, tab = page) => {
  for (const key of text.split(" ")) await tab.keyboard.press(key);
};
/** Types as a person does, with Tab between the fields. */
const fillIn = async (text: string) => {
  for (const [index, field] of text.split("\t").entries()) {
    if (index > 0) await page.keyboard.press("Tab");
    await page.keyboard.type(field);
  }
};
const at = (id: string, tab = page) => tab.locator(`#work[data-student="${id}"]`).waitFor();
const scoreIs = (text: string, tab = page) =>
  tab.locator("#score").getByText(text, { exact: true }).waitFor();
const saved = () => page.getByText("All saved").waitFor();
const goTo = async (name: string, id: string) => {
  await keys(`/ ${[...name].join(" ")} Enter`);
  await at(id);
};

beforeAll(async () => {
  gradeClass("--late", "late.json", "--overrides", "decided.csv");
  server = await serve("--as", "Sample First");
  ({ page, errors } = await newPage(LAPTOP));
  await page.goto(server.address.href);
});
afterAll(() => server.stop());

test("a broken or missing game or review needs attention, and the gallery names each game", () => {
  expect(attention()).toMatch(
    /bo.*game does not load: mine.xml, line \d+[^]*cy.*no game[^]*review.pdf is used in place/,
  );
  expect(read("out/index.html")).toMatch(/gallery\/1.png[^]*Sample &lt;Gate>/);
  expect(read("out/feedback/1.html")).toMatch(/data:image\/png[^]*Sample &lt;Gate><\/b> loads/);
});

test("nothing of the class is given without the token", async () => {
  expect(await (await fetch(server.address.origin)).text()).not.toContain(
    server.address.hash.slice(7),
  );
  for (const path of ["/sync", "/work?student=1", "/write"])
    expect((await fetch(server.address.origin + path, { method: "POST" })).status).toBe(403);
});

test("a review is rendered with nothing live, and a game plays in a frame that reaches nothing", async () => {
  await at("1");
  expect(await page.locator(".document strong").textContent()).toBe("Bold");
  expect(await page.locator(".document img[src]").count()).toBe(0);
  await keys("g");
  await page.frameLocator("iframe").getByRole("button", { name: "Pause" }).waitFor();
  const reached = await page.frames()[1].evaluate(async (origin) => {
    const tries = [
      () => parent.document.title,
      () => localStorage.length,
      () => fetch(origin, { mode: "no-cors" }),
    ];
    const outcomes = await Promise.allSettled(tries.map(async (each) => each()));
    return [...outcomes.map(({ status }) => status), document.baseURI.includes("token")];
  }, server.address.origin);
  expect(reached).toEqual(["rejected", "rejected", "rejected", false]);
});

test("the playtest is shown, with the student's own parts", async () => {
  await keys("b");
  await page.frameLocator(".playtest iframe").getByText("The game can be won").waitFor();
  await keys("b");
});

test("digits mark the criteria while the game runs, and undo goes back step by step, across students and a reload", async () => {
  await keys("5 9 4 Enter");
  await page.getByText("4 criteria have no mark yet").waitFor();
  await keys("f = 3 . 5 Enter 3 1 2");
  await scoreIs("97.5/100");
  await keys("Enter");
  await at("2");
  await scoreIs("unmarked");
  await saved();
  await page.reload();
  await at("2");
  await keys("z");
  await scoreIs("96.5/100");
  await keys("z");
  await scoreIs("unmarked");
  await keys("3");
  await scoreIs("98.5/100");
});

test("a decimal is one mark, with a point or a comma, and the next digit is the next criterion's", async () => {
  const pressed = () => page.locator(".criterion [aria-pressed=true]").allTextContents();
  await keys("ArrowUp ArrowUp ArrowUp ArrowUp ArrowUp 2 . 5 1 , 2 5 3 . 1 Enter 4");
  expect(await pressed()).toEqual(["2.5", "1.25", "3.1", "4", "3", "3"]);
  await keys("ArrowUp ArrowUp ArrowUp ArrowUp f 4 f = 3 , 5 Enter");
  await scoreIs("98.5/100");
});

test("what is typed outlasts Escape and a reload, and a passage of the review takes a comment", async () => {
  await keys("c");
  await fillIn("Half a thought");
  await keys("Escape");
  await saved();
  await page.reload();
  await page.locator(".document strong").dblclick();
  await keys("l");
  await fillIn(", finished\t-0,5\n");
  await page.locator(".passage + .remark").getByText("Half a thought, finished").waitFor();
  await page.locator("#marks").getByText("review.md, on “Bold”").waitFor();
  await scoreIs("98/100");
  await keys("c");
  expect(await page.getByLabel("Comment", { exact: true }).inputValue()).toBe("");
  await keys("Escape r");
  await scoreIs("98.5/100");
});

test("a comment goes on a line, serves a group, and changes for all who have it", async () => {
  await page.locator("#work .line").first().click();
  await keys("j j l");
  await fillIn("Name it\t-1\n");
  await page.locator("#work .line[data-cursor] + .remark").getByText("Name it").waitFor();
  await goTo("bo", "2");
  await keys("c n a m ArrowDown Tab Tab Space Enter");
  await page.getByText("2 students have the comment").waitFor();
  await keys("c N o Enter r");
  expect(await page.locator("#who").textContent()).toMatch(/^bo/);
  await keys("e");
  await page.getByText("for the 3 students who have it").waitFor();
  await fillIn("Please: \t-2\n");
  await goTo("ann", "1");
  await page.locator("#work .remark").getByText("Please:").waitFor();
  await scoreIs("96.5/100");
});

test("a form refuses a number out of range, gives back what was typed above its offers, and can discard a draft", async () => {
  const text = page.getByLabel("Comment", { exact: true });
  await keys("c n a m");
  await page.getByRole("dialog").getByRole("button", { name: "Name it" }).click();
  expect(await text.inputValue()).toContain("Name it");
  await keys("ArrowUp");
  await fillIn("es\t-200\n");
  const slip = (field: HTMLInputElement) => field.validationMessage;
  expect(await page.getByLabel("Points, such as").evaluate(slip)).toContain("from -100 to 100");
  await keys("Escape c");
  expect(await text.inputValue()).toBe("names");
  await page.getByRole("button", { name: "Discard it" }).click();
  await keys("x Escape c");
  expect(await text.inputValue()).toBe("x");
  await keys("Backspace Escape");
  await scoreIs("96.5/100");
});

test("an undo key that is held down takes back one step", async () => {
  for (const points of [1, 2]) {
    await keys("o");
    await fillIn(`\t${points}\tA trial\n`);
  }
  await scoreIs("99.5/100");
  for (let times = 0; times < 3; times++) await page.keyboard.down("z");
  await page.keyboard.up("z");
  await saved();
  await scoreIs("97.5/100");
  await keys("z");
  await scoreIs("96.5/100");
});

test("a student gets several overrides, each with its reason", async () => {
  await keys("o");
  await fillIn("\t1.5\tHelped others\n");
  await scoreIs("98/100");
  await keys("o");
  await page.getByLabel("What").selectOption("due");
  await page.getByLabel("Amount or time").fill("2026-10-12T09:00");
  await page.getByLabel("Reason").fill("Was ill");
  await keys("Enter");
  await page.getByText("Extension to 12 Oct 2026 09:00: Was ill").waitFor();
});

test("an edit of the overrides that class was given shows at once", async () => {
  write("decided.csv", "id,score,reason\n1,41,A sample\n2,41,A sample\n3,41,A sample\n");
  await page.getByText("A score is set, so the adjustment is not used.").waitFor();
  write("decided.csv", "id,score,reason\n");
  await scoreIs("98/100");
});

test("a slip in the overrides is shown, and marks are saved all the same", async () => {
  write("decided.csv", "id,score,reason\n1,lots,A sample\n");
  await page.getByText(/decided\.csv, row 2/).waitFor();
  await keys("o");
  await fillIn("\t1\tDespite the slip\n");
  const marks = () => fs.readdirSync(`${cwd}/out/marks`).map((name) => read(`out/marks/${name}`));
  await eventually(async () => expect(JSON.stringify(marks())).toContain("Despite the slip"));
  write("decided.csv", "id,score,reason\n");
  await scoreIs("99/100");
  await keys("z");
  await scoreIs("98/100");
});

test("hidden names are gone from the list, the code and the review", async () => {
  await keys("h");
  await page
    .locator("#who")
    .getByText(/Student \d/)
    .waitFor();
  await page.locator(".document").getByText("▒").waitFor();
  // A comment has the work drawn again.
  await page.locator("#work .line").first().click();
  await keys("l x Enter");
  await page.locator("#work .line[data-cursor] + .remark").waitFor();
  await keys("z");
  expect((await page.locator("#roster, #work, #marks").allTextContents()).join()).not.toMatch(
    /\bann\b|Sample Author/i,
  );
  await keys("h");
});

test("what two tabs mark while the server is dead is saved once it is back", async () => {
  const second = await page.context().newPage();
  await second.goto(page.url());
  await at("2", second);
  await goTo("cy", "3");
  await page.getByRole("button", { name: "review.pdf" }).waitFor();
  await server.stop("SIGKILL");
  await keys("0 0 0 0 0 0");
  await keys("1 1 1 1 1 1", second);
  await page.getByText("12 changes kept in this browser").waitFor();
  await page.getByText("The server does not answer").waitFor();
  await second.close();
  server = await serve("--as", "Sample First", "--port", server.address.port);
  await page.getByText("3 of 3 marked").waitFor();
  await saved();
});

test("one criterion is marked across the class, and a student is excused", async () => {
  await goTo("bo", "2");
  await keys("ArrowDown Backspace");
  await goTo("cy", "3");
  await keys("ArrowDown Backspace a");
  await page.getByText("1 of 3 marked in this criterion").waitFor();
  await keys("2 . 5");
  await at("2");
  await keys("3");
  await page.getByText("3 of 3 marked in this criterion").waitFor();
  expect(await page.locator("#students button > :last-child").allTextContents()).toEqual([
    "4",
    "3",
    "2.5",
  ]);
  await keys("a o");
  await page.getByLabel("What").selectOption("excuse");
  await page.getByLabel("Reason").fill("A sample");
  await keys("Escape o Enter");
  await scoreIs("excused");
  await keys("z");
  await page.locator("#score").getByText("/100").waitFor();
});

test("an assistant's share on a copy merges, and a conflict is settled on the page", async () => {
  const copy = folderWith();
  fs.cpSync(`${cwd}/out`, copy, { recursive: true, filter: (file) => !file.includes("marks") });
  const theirs = await serving(["mark", copy, "--as", "Sample Second", "--share", "2/3"]);
  const { page: tab } = await newPage(LAPTOP);
  await tab.goto(theirs.address.href);
  await tab.getByText("0 of 1 marked").waitFor();
  const name = (await tab.locator("#who span").first().textContent())!;
  await keys("2", tab);
  await tab.getByText("All saved").waitFor();
  await theirs.stop();
  expect(bullseye(["mark", "out", "--merge", copy], { cwd }).stdout).toContain("marked game/parts");
  await page.getByText("2 of 3 marked").waitFor();
  await page.locator("#students").getByText(name).click();
  await page.getByRole("button", { name: "Sample Second: 2" }).waitFor();
  await keys("x Tab Enter");
  await page.getByText("3 of 3 marked").waitFor();
});

test("undo leaves a student who is not in the share that is open now", async () => {
  const copy = folderWith();
  fs.cpSync(`${cwd}/out`, copy, { recursive: true, filter: (file) => !file.includes("marks") });
  const share = (which: string, ...more: string[]) =>
    serving(["mark", copy, "--as", "Sample Third", "--share", which, ...more]);
  const first = await share("1/3");
  const { page: tab } = await newPage(LAPTOP);
  await tab.goto(first.address.href);
  await tab.locator("#work[data-student]").waitFor();
  await keys("2", tab);
  await tab.getByText("All saved").waitFor();
  await first.stop("SIGKILL");
  const second = await share("2/3", "--port", first.address.port);
  await tab.reload();
  await tab.locator("#work[data-student]").waitFor();
  await keys("z", tab);
  await tab.getByText("that student is not on this page").waitFor();
  await second.stop("SIGKILL");
});

test("a resend shows at once as needing another look, and stopping writes the grades", async () => {
  await goTo("ann", "1");
  const commented = () => page.locator("#work .line:has(+ .remark)").textContent();
  const code = await commented();
  const file = (await page.locator("#work .file:has(.remark)").getAttribute("data-file"))!;
  const longer = `\n\n${under("", answer("tower-defense"))[file]}`;
  write(
    "in/ann_1_54_work.zip",
    handIn({ "mine.xml": GAME.replace("Sample", "Newer"), [file]: longer }),
  );
  gradeClass();
  await page.getByText("The hand-in has changed since it was marked").waitFor();
  await page.locator("#work").getByText("Newer <Gate>").waitFor();
  await page.locator(".changes .added").getByText("Newer &lt;Gate").waitFor();
  expect(await commented()).toBe(code);
  await keys("Enter");
  await page.getByText("3 of 3 marked").waitFor();
  await keys("w");
  await page.getByRole("dialog").getByText("feedback of 3 students").waitFor();
  await keys("Escape r");
  await scoreIs("100/100");
  await server.stop();
  await eventually(async () =>
    expect(grades()[1]).toMatchObject({ score: "100", hand_game: "14" }),
  );
  expect(errors).toEqual([]);
});

test("Ctrl-C writes the grades, though npm passes it on a second time", async () => {
  const marking = spawn(process.execPath, [inPackage("bin/bullseye.js"), "mark", "out"], {
    cwd,
    env: userEnvironment(),
  });
  await addressOf(marking);
  write("decided.csv", "id,score,reason\n2,42,A sample\n");
  marking.stderr.on("data", (said) => /marks are saved/.test(said) && marking.kill("SIGINT"));
  marking.kill("SIGINT");
  expect(await once(marking, "exit")).toEqual([0, null]);
  expect(grades()[2].score).toBe("42");
});
