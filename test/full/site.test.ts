import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { unzipSync, zipSync } from "fflate";
import { readText, readTexts } from "../../grader/base/files";
import { writeWhole } from "../../grader/node/files";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { sayWhoIsWorking } from "../../tools/driving";
import { closePages, newPage } from "../support/browser";
import { bullseye, course, filesOf, folderWith, GAMES, run, under } from "../support/kit";
import { serving } from "../support/lab";
import { ALL_WORKED, NEWEST_CODE, NEWEST_ERROR } from "../support/newest-language";
import { codeOf, lessonWith } from "../support/notebooks";
import { GREETING, GREETING_RUNS } from "../support/programs";
import { below } from "../support/projects";
import { SHOP, SHOP_CELL, SHOP_SAYS } from "../support/project-in-cells";
import { fileHost, LAPTOP, releaseSite, student } from "../support/student";
import type { Student } from "../support/student";

/** Every file of a site, with its zips opened. */
function textOfSite(site: string): string {
  const contents = filesUnder(site).flatMap((file) => {
    const bytes = fs.readFileSync(path.join(site, file));
    return file.endsWith(".zip") ? Object.entries(unzipSync(bytes)) : [[file, bytes] as const];
  });
  return contents.map(([name, bytes]) => `${name}\n${Buffer.from(bytes).toString()}`).join("\n");
}

/** @returns what each code cell shows, once all of the lesson's have run without an error */
async function runAll(me: Student, lesson: string): Promise<string[]> {
  const code = codeOf(lesson);
  const cells = me.lesson.locator(".jp-CodeCell");
  const errors = me.lesson.locator('[data-mime-type$="stderr"], [data-mime-type$="error"]');
  await me.lesson.locator("h1").first().click();
  await me.menu("Run", "Run All Cells");
  const numbered = cells.locator(".jp-InputPrompt").getByText(/\[\d+\]/);
  await numbered
    .nth(code.length - 1)
    .or(errors)
    .first()
    .waitFor({ state: "attached", timeout: 200_000 });
  expect([await errors.allTextContents(), await numbered.count()]).toEqual([[], code.length]);
  return cells.locator(".jp-OutputArea").allTextContents();
}

describe("the bundled course", () => {
  const root = folderWith();
  const site = path.join(root, "classes", "cs 1");
  let host: Awaited<ReturnType<typeof fileHost>>;
  let me: Student;
  const asked = new Set<string>();
  beforeAll(async () => {
    releaseSite(site);
    host = await fileHost(root);
    me = student((await newPage(LAPTOP)).page);
    me.page.context().on("request", (request) => asked.add(request.url()));
  });
  afterAll(closePages);

  test("holds no solution, hidden check or specimen, and no path of its builder", () => {
    const text = textOfSite(site).replace(/\s+/g, "");
    const hiddenIds = GAMES.flatMap((name) =>
      [
        ...readText(inPackage("spec", name, "checks/sweeps.hidden.spec.ts")).matchAll(
          /\(\s*("[\w-]+-sweep",)/g,
        ),
      ].map(([, id]) => id),
    );
    expect(hiddenIds.length).toBeGreaterThan(10);
    expect(text).toContain('"dart-cross"');
    const secrets = [
      ...hiddenIds,
      "HALO_WIDTH",
      "specimens/",
      "solution/darts",
      "sourceMappingURL=data:application/json;base64,ey",
      inPackage("spec"),
    ];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  });

  test("its own script comes without the large detector of encodings", () => {
    const hasDetector = (file: string) =>
      /\.js$/.test(file) && readText(path.join(site, file)).includes("includeEncodings");
    expect(filesUnder(site).filter(hasDetector)).toEqual([
      expect.stringMatching(/^build\/encodings\./),
    ]);
  });

  test("is built against the versions of JupyterLab's modules that it runs", () => {
    const offered = [
      ...textOfSite(path.join(site, "build")).matchAll(
        /"(@(?:jupyterlab|jupyterlite|lumino|codemirror)\/[\w-]+)","([\d.]+)"/g,
      ),
    ];
    const running = new Map(offered.map(([, name, version]) => [name, version]));
    const { devDependencies } = JSON.parse(readText(inPackage("package.json")));
    const typed = Object.entries<string>(devDependencies).filter(([name]) =>
      /^@(jupyter|lumino|codemirror)/.test(name),
    );
    // A patch changes no types.
    const release = (version = "") => version.replace(/\.\d+$/, "");
    expect(typed.map(([name]) => name)).toContain("@jupyterlite/services");
    expect(typed.map(([name, version]) => [name, release(version)])).toEqual(
      typed.map(([name]) => [name, release(running.get(name))]),
    );
    // What the extension bundles must accept those versions. If it did not, npm would give it a copy of its own.
    const { packages } = JSON.parse(readText(inPackage("package-lock.json")));
    expect(
      Object.keys(packages).filter((place) => /@codemirror\/(state|view)$/.test(place)),
    ).toEqual(["node_modules/@codemirror/state", "node_modules/@codemirror/view"]);
  });

  test("a student goes from the front page, by a handout, to the lessons, and is told where the work is kept", async () => {
    await me.page.goto(`${host.origin}/classes/cs%201/`);
    await me.page.getByRole("link", { name: "Handout" }).first().click();
    await me.page.getByRole("img").first().waitFor();
    await me.page.getByRole("link", { name: "Your work" }).click();
    await sayWhoIsWorking(me.page, "Sample Ana");
    await me.panel.getByText("Your work is kept in this browser").waitFor();
    expect((await runAll(me, course.lessons[0])).join()).toContain("Not yet");
    const game = {
      "tower-defense/mine.xml": readText(inPackage("games/tower-defense/examples/garden-gate.xml")),
    };
    const said = await me.loadZip({ ...under("", filesOf("solution")), ...game });
    expect(said).toMatch(/^Loaded \d+ files/);
    expect(said).not.toContain("is kept as");
  });

  test.each(course.lessons.slice(1))("%s runs to its end", async (lesson) => {
    const [, title] = /"# (.*)\\n/.exec(readText(inPackage("notebooks", lesson)))!;
    await me.open(title);
    const outputs = await runAll(me, lesson);
    for (const [index, code] of codeOf(lesson).entries()) {
      expect(outputs[index]).not.toMatch(/Not yet|does not compile/);
      if (/^check\(/m.test(code))
        expect(outputs[index]).toContain("Every check of this step passes");
      if (/^(show(?!Source)\w*|scatter|play|heatMap)\(/m.test(code)) {
        const cell = me.lesson.locator(".jp-CodeCell").nth(index);
        await cell.locator("img, iframe, table").first().waitFor({ state: "attached" });
      }
    }
  });

  test("the notice of loading has gone", async () => {
    await me.panel.getByText("5 of 5 steps").first().waitFor();
    await me.page.getByText("Loading the compiler").waitFor({ state: "detached" });
  });

  test("submit downloads an archive that gets 100, and the zip of all the work is a work/ on the desktop", async () => {
    await me.open("The darts game");
    await me.run("import {");
    const output = await me.run("submit(");
    const archive = await me.download(() => output.getByRole("button", { name: /tgz/ }).click());
    expect(bullseye(["grade", archive]).stdout).toContain("Score: 100/100");
    expect(await output.innerText()).not.toMatch(/work\/|npm/);
    const desktop = folderWith();
    run("unzip", [await me.download(() => me.press("Save all as a zip"))], { cwd: desktop });
    const env = { BULLSEYE_WORK: path.join(desktop, "work") };
    const lab = await serving(["start", "--no-browser"], env);
    await lab.stop();
    expect(lab.output).not.toMatch(/Copied|has changed/);
    expect(bullseye(["grade", path.join(desktop, "work/snake")], { env }).stdout).toContain(
      "Score: 100/100",
    );
  });

  test("it has asked nothing of any other place, and opens, checks and plays with the server gone", async () => {
    expect(asked.size).toBeGreaterThan(20);
    expect(
      [...asked].filter(
        (url) => /^(http|ws)/.test(url) && !url.startsWith(`${host.origin}/classes/cs%201/`),
      ),
    ).toEqual([]);
    await me.page.getByText("✓ Ready for offline use").waitFor();
    host.stop();
    await me.files();
    await me.page.reload();
    await me.page.getByText("✓ Ready for offline use").waitFor();
    await me.run("import {");
    await (await me.run('check("game")')).getByText("Every check of this step passes").waitFor();
    await (
      await me.run('play("darts")')
    )
      .frameLocator("iframe")
      .getByText(/^Game 1/)
      .waitFor();
  });
});

describe("a course of ordinary jest tests", () => {
  const STARTER =
    "const FIRST = 1582;\nexport function isLeap(year: number): boolean {\n  return year < FIRST;\n}\n";
  const PROSE = "![A square](pictures/a%20square.svg)";
  const cells = [
    '1: import { check } from "bullseye-kit/notebook"; import { isLeap } from "./leap/leap";',
    '2: check("years")',
  ];
  const folder = folderWith({
    "course.json":
      '{ "formatVersion": 1, "title": "Dates", "assignments": ["leap", "shop", "hello", { "name": "easter", "released": false }] }',
    "starter/leap/leap.ts": STARTER,
    "starter/leap/notes.md": "first",
    "spec/leap/leap.test.ts":
      'import { isLeap } from "./leap"; describe("years", () => { it("knows 2024", () => expect(isLeap(2024)).toBe(true)); it("is in UTC", () => expect(new Date(0).getHours()).toBe(0)); });',
    "spec/leap/leap.hidden.test.ts":
      'import { isLeap } from "./leap"; it("SECRET CASE", () => expect(isLeap(1900)).toBe(false));',
    ...Object.fromEntries(
      Object.entries(SHOP).map(([name, text]) => [`starter/shop/${name}`, text]),
    ),
    "starter/hello/main.js": GREETING.replace("Hello, ", "Hello "),
    "spec/hello/assignment.json": '{ "formatVersion": 1, "program": "main.js" }',
    ...below("spec/hello/runs", {
      ...GREETING_RUNS,
      "other.hidden.in": "SECRET CASE",
      "other.out": "SECRET CASE",
    }),
    "starter/easter/easter.ts": "// SECRET ASSIGNMENT",
    "spec/easter/easter.test.ts": 'it("works", () => expect(1).toBe(1));',
    "notebooks/1-leap.ipynb": lessonWith(PROSE, ...cells),
    "notebooks/pictures/a square.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
  });
  const root = folderWith();
  let origin: string;
  let me: Student;
  beforeAll(async () => {
    releaseSite(path.join(root, "one"), folder);
    fs.cpSync(path.join(root, "one"), path.join(root, "two"), { recursive: true });
    origin = (await fileHost(root)).origin;
    me = student((await newPage({ ...LAPTOP, timezoneId: "Asia/Kolkata" })).page);
  });

  test("is checked in the browser, without its hidden tests or its unreleased assignment", async () => {
    const published = textOfSite(path.join(root, "one"));
    expect(published.includes("knows 2024")).toBe(true);
    expect(published.match(/SECRET (CASE|ASSIGNMENT)/)).toBeNull();
    await me.enter(`${origin}/one/lab/index.html`);
    await me.page.waitForFunction(
      () => document.querySelector<HTMLImageElement>('img[alt="A square"]')?.naturalWidth === 7,
    );
    await me.run("import {");
    await (await me.run("check(")).getByText("Not yet: knows 2024").waitFor();
    await me.write("export const isLeap = (year: number): boolean => year % 4 !== 0;");
    await (await me.run("check(")).getByText("year was 2024, so it returned false").waitFor();
    await me.write("export const isLeap = (year: number): boolean => year % 4 === 0;");
    await (await me.run("check(")).getByText("Every check of this step passes").waitFor();
    await (await me.type("const mine = [isLeap(4)]; mine")).getByText("[ true ]").waitFor();
  });

  test("a student types into their program, and a failed run shows its dialogue", async () => {
    const terminal = await me.type('import { run } from "bullseye-kit/notebook"; run("hello");');
    for (const [question, line] of [
      ["Name:", "Bo"],
      ["Age:", "7"],
    ]) {
      await terminal.locator(".open", { hasText: question }).getByRole("textbox").click();
      await me.page.keyboard.type(`${line}\n`);
    }
    await terminal.getByText("The program has ended.").waitFor();
    expect(await terminal.getByRole("log").innerText()).toMatch(/Bo[^]*Next year you are 8/);
    const card = await me.type('check("runs", "hello");');
    await card.locator(".differs", { hasText: "Hello Ada!" }).waitFor();
    expect(await card.locator(".facts mark").allTextContents()).toEqual([",", "·"]);
  });

  test("a cell gets the verdict of a hand-in on the newest of the language", async () => {
    await (await me.type(`// newest\n${NEWEST_CODE}\nworked`)).getByText(ALL_WORKED).waitFor();
    await (await me.type(NEWEST_ERROR)).getByText(/^Line 1: .*always truthy/).waitFor();
  });

  test("a cell imports a project's folders, JavaScript and JSON as the grader does", async () => {
    await (await me.type(SHOP_CELL)).getByText(SHOP_SAYS).waitFor();
  });

  test("a file that a cell imports may use what the grader allows", async () => {
    const mine = student((await newPage(LAPTOP)).page);
    await mine.enter(`${origin}/one/lab/index.html`);
    await mine.run("import {");
    await mine.write(
      '#!/usr/bin/env node\nimport { format } from "node:util";\nexport const isLeap = (year: number) => format("%d in %s", year, process.platform); if (require.main === module) throw new Error("main");',
    );
    await (await mine.type("isLeap(8)")).getByText("8 in linux").waitFor();
    await mine.page.close();
  });

  test("a cell sees what another tab saves or makes, and what a checkpoint brings back", async () => {
    const mine = student((await newPage(LAPTOP)).page);
    const other = student(await mine.page.context().newPage());
    const leapIs = async (value: string) =>
      (await mine.run("isLeap(1)")).getByText(`is ${value}`).waitFor();
    await mine.enter(`${origin}/one/lab/index.html`);
    await mine.run("import {");
    await (await mine.type('"is " + isLeap(1)')).getByText("is true").waitFor();

    await other.enter(`${origin}/one/lab/index.html`);
    await other.write('export const isLeap = (_year: number): string => "second";');
    await other.loadZip({ "leap/notes.md": "first", "extra/new.ts": "export const made = 7;" });
    await mine.editor.getByText('"second"').waitFor();
    await other.page.close();
    await (
      await mine.type('import { made } from "./extra/new"; 6 * made')
    )
      .getByText("42")
      .waitFor();
    await leapIs("second");

    await mine.write('export const isLeap = (_year: number): string => "kept";');
    await mine.page.keyboard.press("Control+S");
    await leapIs("kept");
    await mine.write('export const isLeap = (_year: number): string => "later";');
    await leapIs("later");
    await mine.editor.locator(".cm-content").click();
    await mine.menu("File");
    await mine.page.getByRole("menuitem", { name: /^Revert .* to Checkpoint/ }).click();
    const dialog = mine.page.locator(".jp-Dialog");
    await dialog.getByText("Choose a checkpoint").waitFor();
    await dialog.locator(".jp-mod-accept").click();
    await dialog.getByRole("button", { name: "Revert" }).click();
    await mine.editor.getByText('"kept"').waitFor();
    await leapIs("kept");
    await mine.page.close();
  });

  test("a rename overwrites nothing unasked, and takes no name that could not be found again", async () => {
    const other = student(await me.page.context().newPage());
    await other.enter(`${origin}/two/lab/index.html`);
    const rename = (name: string) => other.rename("leap.ts", name);
    await other.editor.getByText("1582").waitFor();
    await rename("notes.md");
    await other.page.getByText("leap/notes.md is there already.").waitFor();
    await rename("100% done.ts");
    await other.page.getByText("A name cannot have % in it here.").waitFor();
    expect(await other.files()).toMatchObject({
      "leap/notes.md": "first",
      "leap/leap.ts": STARTER,
    });
    await other.page.close();
  });

  test("a second student neither sees nor harms the first one's work, and an older zip asks", async () => {
    const address = `${origin}/two/lab/index.html`;
    const pupil = student((await newPage(LAPTOP)).page);
    const { page } = pupil;
    const dialog = page.locator(".jp-Dialog");
    await pupil.enter(address, "Sample <Ana>");
    await pupil.write("// Ana's first");
    const older = await pupil.download(() => pupil.press("Save all as a zip"));
    expect(path.basename(older)).toMatch(/-Sample-Ana\.zip$/);
    await pupil.write("// Ana's latest");

    await page.getByRole("button", { name: "Switch student" }).click();
    await page.getByText("This is not a lock.").waitFor();
    await sayWhoIsWorking(page, " sample  <ana>");
    await page.getByText("There is already work here under the name Sample <Ana>").waitFor();
    await sayWhoIsWorking(page, "Sample Bo");
    await page.getByText("Work of Sample Bo").waitFor();
    await pupil.editor.getByText("1582").waitFor();
    await pupil.offerZip(older);
    await dialog.getByText("It was saved by Sample <Ana>").waitFor();
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await pupil.write("// Bo's");
    const ofBo = await pupil.files();
    expect(ofBo["leap/leap.ts"]).toBe("// Bo's");
    expect(Object.values(ofBo).join()).not.toContain("Ana");

    // The link asks again, even in the same tab.
    await pupil.enter(address, "Sample <Ana>");
    await pupil.editor.getByText("Ana's latest").waitFor();
    await pupil.offerZip(older);
    const chosen = dialog
      .getByRole("row", { name: /leap\.ts/ })
      .getByRole("radio", { checked: true });
    await chosen.and(page.getByLabel("newer")).waitFor();
    expect(await chosen.getAttribute("value")).toBe("here");
    await dialog.getByRole("button", { name: "Continue" }).click();
    await dialog.getByRole("button", { name: "Close", exact: true }).click();
    expect((await pupil.files())["leap/leap.ts"]).toBe("// Ana's latest");
    await page.close();
  });

  test("work that release 4ae7033 stored waits for its owner, and opens whole", async () => {
    const stored = JSON.parse(readText(inPackage("test/fixtures/release-2/site/indexed-db.json")));
    const pupil = student((await newPage(LAPTOP)).page);
    const { page } = pupil;
    await page.goto(`${origin}/two/`);
    await page.evaluate(({ name, version, stores }) => {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = () => {
        for (const [storeName, values] of Object.entries<object>(stores)) {
          const store = request.result.createObjectStore(storeName);
          for (const [key, value] of Object.entries(values)) store.put(value, key);
        }
      };
      return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
    }, stored);
    const arrive = async (name: string, answer: string) => {
      await page.goto(`${origin}/two/lab/index.html`);
      await page.getByLabel(answer).check();
      await sayWhoIsWorking(page, name);
    };
    await arrive("Sample Bo", "It is not mine");
    await pupil.editor.getByText("1582").waitFor();
    await arrive("Sample Ana", "That work is mine");
    await page.getByText("your own cells are kept").waitFor();
    await page.getByRole("button", { name: "Close", exact: true }).click();
    await pupil.editor.getByText("Año bisiesto").waitFor();
    const files = await pupil.files();
    expect(files["leap/leap.ts"]).toBe(stored.stores.files["leap/leap.ts"].content);
    expect(files["1-leap.ipynb"]).toContain("a cell of my own");
    await page.close();
  });

  test("two tabs that both run one lesson never ask which version to keep, and lose no cell", async () => {
    const first = student((await newPage(LAPTOP)).page);
    const second = student(await first.page.context().newPage());
    // The tabs do not hear each other, as when one of them is asleep.
    await first.page.context().addInitScript(() => {
      BroadcastChannel.prototype.postMessage = () => undefined;
    });
    for (const tab of [first, second]) {
      await tab.enter(`${origin}/two/lab/index.html`);
      await tab.editor.getByText("1582").waitFor();
    }
    await (await first.type("6 * 7")).getByText("42").waitFor();
    await first.files();
    await second.run("import {");
    await second.lesson.getByText("6 * 7").waitFor();
    for (const { page } of [first, second])
      expect(await page.locator(".jp-Dialog").count()).toBe(0);
    await first.page.context().close();
  });

  test("a file in UTF-16 is read, online and offline", async () => {
    const host = await fileHost(root);
    const pupil = student((await newPage(LAPTOP)).page);
    const { page } = pupil;
    const text = `\uFEFFexport const isLeap = (year: number): boolean => year % "four".length === 0;`;
    const zip = path.join(folderWith(), "work.zip");
    fs.writeFileSync(zip, zipSync({ "leap/leap.ts": Buffer.from(text, "utf16le") }));
    const passes = async () => {
      await pupil.editor.getByText('"four"').waitFor();
      await pupil.run("import {");
      await (await pupil.run("check(")).getByText("Every check of this step passes").waitFor();
    };
    await pupil.enter(`${host.origin}/two/lab/index.html`);
    await pupil.loadZip(zip);
    await passes();
    await page.getByText("✓ Ready for offline use").waitFor();
    host.stop();
    await page.reload();
    await passes();
    await pupil.write("// Edited");
    expect((await pupil.files())["leap/leap.ts"]).toBe("// Edited");
    await page.context().close();
  });

  test("it starts without the storage estimate that Safari 16 lacks, and is ready for offline use only once it has all", async () => {
    const pupil = student((await newPage(LAPTOP)).page);
    const context = pupil.page.context();
    const handout = path.join(root, "two/reading/style-guide.html");
    await context.addInitScript(() => Reflect.deleteProperty(StorageManager.prototype, "estimate"));
    fs.renameSync(handout, `${handout}.away`);
    try {
      await pupil.enter(`${origin}/two/lab/index.html`);
      await pupil.panel.getByText("Your work is kept in this browser").waitFor();
      await pupil.run("import {");
      await pupil.run("check(");
      await pupil.page.getByText("Not yet ready for offline use: go online").waitFor();
    } finally {
      fs.renameSync(`${handout}.away`, handout);
    }
    await context.setOffline(true);
    await context.setOffline(false);
    await pupil.page.getByText("✓ Ready for offline use").waitFor();
    await context.close();
  });

  test("keeps apart from another course on the same host", async () => {
    const other = student(await me.page.context().newPage());
    await other.enter(`${origin}/two/lab/index.html`);
    await other.editor.getByText("1582").waitFor();
    await other.page.close();
  });

  test("an update waits for other tabs, and then keeps the student's cells and code", async () => {
    await me.files();
    writeWhole(path.join(folder, "starter/leap/leap.ts"), STARTER.replace("1582", "1583"));
    writeWhole(path.join(folder, "starter/leap/notes.md"), "second");
    writeWhole(
      path.join(folder, "notebooks/1-leap.ipynb"),
      lessonWith(PROSE, "0: // a new cell", ...cells),
    );
    expect(releaseSite(path.join(root, "one"), folder)).toContain("Updated the site");
    const later = student(await me.page.context().newPage());
    await later.enter(`${origin}/one/lab/index.html`);
    await later.page.getByText("Close the course's other tabs").waitFor();
    await me.page.close();
    await later.files();
    await later.page.reload();
    await later.page.getByText("your own cells are kept").waitFor();
    await later.page.getByRole("button", { name: "Close", exact: true }).click();
    await later.editor.getByText("now | const FIRST = 1583;").waitFor();
    const files = await later.files();
    expect(files).toMatchObject({
      "leap/notes.md": "second",
      "leap/leap.ts": expect.stringContaining("year % 4"),
    });
    expect(files["1-leap.ipynb"]).toMatch(/a new cell[^]*const mine/);
  });

  test("a browser that stores nothing is named at once, and the zip still has the work", async () => {
    const { page } = await newPage(LAPTOP);
    await page.addInitScript(() =>
      Object.defineProperty(window, "indexedDB", { value: undefined }),
    );
    const guest = student(page);
    await guest.enter(`${origin}/two/lab/index.html`);
    await page.locator(".jp-Dialog").getByText("does not let the page keep anything").waitFor();
    await page.getByRole("button", { name: "Close", exact: true }).click();
    await guest.write("// mine");
    expect((await guest.files())["leap/leap.ts"]).toBe("// mine");
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
    await page.reload();
    await page.getByText("so the lessons cannot open").waitFor();
    await page.close();
  });

  test("a browser that runs out of room is named at the first save that fails", async () => {
    const ROOM = 50e6;
    const guest = student((await newPage(LAPTOP)).page);
    const browser = await guest.page.context().newCDPSession(guest.page);
    const allow = (quotaSize: number) =>
      browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    await allow(ROOM);
    await guest.enter(`${origin}/two/lab/index.html`);
    await guest.panel.getByText("Your work is kept in this browser").waitFor();
    await guest.editor.getByText("1582").waitFor();
    await allow(1);
    // Chromium goes by the old quota for half a minute, unless a write does not fit into that.
    await guest.page.evaluate(
      (size) =>
        new Promise((resolve) => {
          const opening = indexedDB.open("filler");
          opening.onerror = resolve;
          opening.onupgradeneeded = () =>
            opening.result.createObjectStore("bytes").put(new Uint8Array(size), 1);
        }),
      ROOM,
    );
    await guest.editor.locator(".cm-content").fill("// one more line");
    await guest.page.keyboard.press("Control+S");
    await guest.panel.getByText("almost no room left").waitFor();
    await guest.page.close();
  });

  test("--serve shows it, and a students' edition is not written over", async () => {
    const env = { BULLSEYE_COURSE: folder };
    const preview = await serving(
      ["release", "site", "--out", path.join(root, "two"), "--serve"],
      env,
    );
    expect(await (await fetch(preview.address)).text()).toContain("Open the lessons");
    await preview.stop();
    const before = readTexts(path.join(root, "two", "lab"));
    expect(
      bullseye(["release", "student", "--out", path.join(root, "two")], { env }),
    ).toMatchObject({ status: 2, stderr: expect.stringContaining("holds a site") });
    expect(readTexts(path.join(root, "two", "lab"))).toEqual(before);
  });
});
