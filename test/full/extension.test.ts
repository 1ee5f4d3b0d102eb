// One student's first days, in both editions. Each test goes on from where the last one left the page.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Route } from "playwright-core";
import { readText } from "../../grader/base/files";
import { inPackage } from "../../grader/node/paths";
import { closePages, newPage } from "../support/browser";
import { eventually } from "../support/eventually";
import { answer, bullseye, folderWith, gradeFiles, under } from "../support/kit";
import { serving } from "../support/lab";
import { bundledSite, LAPTOP, student } from "../support/student";
import type { Student } from "../support/student";

const DART = readText(inPackage("solution/darts/Dart.ts"));
const lineOf = (text: string, part: string) =>
  text.split("\n").findIndex((line) => line.includes(part)) + 1;

/** From here on no save of this page arrives, as none does from a tab that is closing. */
function loseEverySave() {
  window.fetch = () => new Promise(() => undefined);
  IDBObjectStore.prototype.put = () => ({}) as IDBRequest;
}

describe.each(["desktop", "browser"])("in the %s edition", (edition) => {
  let me: Student;
  let errors: string[];
  let stop: (() => unknown) | undefined;
  const work = folderWith();
  const downloadOf = (name: string) =>
    `Download ${name}${edition === "desktop" ? "" : "-Sample-Ana"}.tgz`;
  const stopCell = () => me.lesson.locator('[data-command="notebook:interrupt-kernel"]').click();
  const hideNotices = () =>
    // Some close by themselves meanwhile.
    me.page
      .getByTitle("Hide notification")
      .evaluateAll((buttons) => buttons.forEach((each) => (each as HTMLElement).click()));
  const shot = (name: string) =>
    process.env.SHOTS &&
    me.page.screenshot({ path: path.join(process.env.SHOTS, `${edition}-${name}.png`) });

  beforeAll(async () => {
    const lab =
      edition === "desktop" ? await serving(["start"], { BULLSEYE_WORK: work }) : undefined;
    stop = lab?.stop;
    const opened = await newPage(LAPTOP);
    [me, errors] = [student(opened.page), opened.errors];
    await me.enter(lab?.address.href ?? `${await bundledSite()}lab/index.html`);
  });
  afterAll(closePages);
  afterAll(() => stop?.());

  test("the first lesson opens beside its file, and a cell that is run at once is not dropped", async () => {
    await (await me.run("const darts")).getByText("A game has 3 darts.").waitFor();
    expect(await me.tabs()).toEqual(["01-welcome.ipynb", "Dart.ts"]);
    expect((await me.lesson.boundingBox())!.x).toBeLessThan((await me.editor.boundingBox())!.x);
  });

  test("a picture names the cell's line that painted a pixel, what it covered, and a mark off the canvas", async () => {
    await (await me.run("tomato")).locator("img").waitFor();
    const output = await me.run("crimson");
    await output.getByRole("button", { name: "Step through it" }).press("Enter");
    await output.locator("canvas").press("ArrowUp");
    expect(await output.locator(".pixel").textContent()).toMatch(
      /^\(100, 49\) was painted by mark 2 \(cell \[3\], line 5\)\. That covered mark 1 \(cell \[3\], line 3\)/,
    );
    await output.getByRole("button", { name: "Mark 3: off the canvas" }).click();
    await output.locator(".row.now").getByText("ctx.fillRect(300, 20, 20, 60);").waitFor();
    await shot("picture's steps");
  });

  test("a call that the student types is stepped through, into the functions of earlier cells", async () => {
    await (await me.run("function area")).getByText("20 30").waitFor();
    await (await me.run("const twice")).getByText("16 16").waitFor();
    const output = await me.run("import { stepThrough");
    await output.locator(".said").getByText("is called").waitFor();
    await output.getByRole("button", { name: "Next" }).click();
    await me.page.keyboard.press("ArrowRight");
    await output.getByText("area is called, with width = 8 and height = 5.").waitFor();
    await shot("call's steps");
  });

  test("a Next link replaces the lesson, and ends its kernel", async () => {
    await me.lesson.getByRole("link", { name: "The dart", exact: true }).click();
    await eventually(async () => expect(await me.tabs()).toEqual(["02-dart.ipynb", "Dart.ts"]));
    await me.panel.getByText("Write Dart's constructor").waitFor();
    await (await me.run("Math.random(), Math")).getByText(/^0\.\d+/).waitFor();
    await eventually(async () =>
      expect(
        await me.page
          .locator(
            '#jp-main-statusbar [title*="Kernel session"], #jp-main-statusbar [title*="Kernel Session"]',
          )
          .first()
          .innerText(),
      ).toMatch(/(^|\s)1\s*$/),
    );
  });

  if (edition === "desktop")
    test("a kernel that is starting is not taken for a forgotten one", async () => {
      const naming = new Promise<Route>((resolve) => {
        void me.page.route(/api\/sessions\//, (route) =>
          route.request().method() === "PATCH" ? resolve(route) : route.continue(),
        );
      });
      await me.open("Welcome");
      const held = await naming;
      const ended: string[] = [];
      me.page.on("request", (request) => {
        if (request.method() === "DELETE") ended.push(new URL(request.url()).pathname);
      });
      // Each opening lists the sessions, and ends the forgotten ones before the next has its list.
      for (let openings = 0; openings < 2; openings++) {
        const listing = me.page.waitForResponse(/api\/sessions\?/);
        await me.open("Welcome");
        await (await listing).finished();
      }
      expect(ended).not.toContain(new URL(held.request().url()).pathname);
      await me.page.unrouteAll({ behavior: "ignoreErrors" });
      await held.continue().catch(() => undefined);
      await (await me.type("6 * 7")).getByText("42").waitFor();
      await me.open("The dart");
    });

  test("the editor marks what the grader finds, in its words, and completes and explains names", async () => {
    const wrong = DART.replace("return this.y", "return this.why");
    await me.write(wrong);
    const [error] = (
      await gradeFiles("darts", answer("darts", { files: { "Dart.ts": wrong } }), { step: "dart" })
    ).compileErrors;
    await me.editor.getByRole("button", { name: `Line ${error.line}: ${error.message}` }).click();
    expect(await me.editor.locator(".cm-lintRange-error").allTextContents()).toEqual(["why"]);
    for (const key of ["Delete", "Delete", "Delete", "Backspace", "."])
      await me.page.keyboard.press(key);
    const options = me.page.locator(".cm-tooltip-autocomplete .cm-completionLabel");
    await options.first().waitFor();
    expect(await options.allTextContents()).toEqual([
      "color",
      "draw",
      "drawCross",
      "getX",
      "getY",
      "toss",
      "x",
      "y",
    ]);
    await shot("completion");
    await me.page.keyboard.type("y");
    await me.page.keyboard.press("End");
    await me.editor.locator(".cm-lintRange-error").waitFor({ state: "detached" });
    await me.editor.getByText("drawCross").first().hover();
    await me.page
      .locator(".bullseye-help", { hasText: /drawCross\(ctx.*Draws two strokes/s })
      .waitFor();
    await me.write(DART.replace("* maxX", "* 300"));
    await me.editor.locator(".cm-line", { hasText: "* 300" }).click();
    await me.editor.getByRole("button", { name: /^Style, line \d+: .*300/ }).waitFor();
  });

  test("a check is of what was typed a moment ago, says one thing once, and steps to the path that was never inked", async () => {
    await me.run("import { check");
    await me.write(DART.replace("ctx.stroke();", ""));
    const output = await me.run('check("dart")');
    await output.getByRole("button", { name: "Step through it" }).click();
    expect(await output.locator(".card", { hasText: "Not yet" }).count()).toBe(1);
    expect(await output.locator(".points").textContent()).toMatch(/^\d of \d+ checks$/);
    await output
      .getByRole("button", { name: /never inked/ })
      .first()
      .click();
    await output.getByText("This path was planned and never inked").waitFor();
    const line = lineOf(DART, "this.x - ARM, this.y + ARM");
    await output
      .locator(".facts-of-mark")
      .getByRole("link", { name: `Dart.ts, line ${line}` })
      .click();
    await me.page.getByText(`Ln ${line}, Col 5`).waitFor();
    await shot("check");
  });

  if (edition === "desktop")
    test("what is typed during a slow save is saved too", async () => {
      const saving = new Promise<Route>((resolve) => {
        void me.page.route(/Dart\.ts/, (route) =>
          route.request().method() === "PUT" ? resolve(route) : route.continue(),
        );
      });
      await me.write(`${DART}// early`);
      const held = await saving;
      await me.page.keyboard.type(" and late");
      await held.continue();
      await me.page.unrouteAll();
      await eventually(async () =>
        expect((await me.files())["darts/Dart.ts"]).toContain("// early and late"),
      );
    });

  test("a cell reports its file's errors, a method that belongs in a file, and a class that hides an import", async () => {
    await me.write(DART.replace("return this.y", "return this.why"));
    await (
      await me.run("const fresh")
    )
      .getByRole("link", { name: /darts\/Dart\.ts, line \d+/ })
      .waitFor();
    await me.write(DART);
    await (await me.run("const fresh")).getByText("0 0").waitFor();
    await (
      await me.type("public getY(): number { return 1; }")
    )
      .getByText("Write it inside its class in darts/Dart.ts")
      .waitFor();
    await (
      await me.type("class Dart { mine = 1; }")
    )
      .getByText("hides the one in Dart.ts")
      .waitFor();
    await me.run("import { check");
    await (
      await me.type("landings.length")
    )
      .getByText("is made by a cell that has not run yet")
      .waitFor();
  });

  test("a class, a field and a method's body in a cell are each sent to their file", async () => {
    for (const [code, advice] of [
      ["export class Dart { private x = 0; }", /^Dart belongs in darts\/Dart\.ts/],
      ["private y = 0;", /^y is a field.* in darts\/Dart\.ts/],
      ["this.x = Math.random() * maxX;", /^"this" works only inside a method.* in darts\/Dart\.ts/],
    ] as const)
      await (await me.type(code)).getByText(advice).waitFor();
  });

  test.each(["console.log(1);", "{ console.log(1); console.error(2); }"])(
    "while (true) %s is capped, and the ■ button stops it",
    async (body) => {
      const output = await me.type(`while (true) ${body}`);
      await output.getByText("Too much output").waitFor();
      await stopCell();
      await output.getByText("Stopped.").waitFor();
      expect((await output.innerText()).length).toBeLessThan(5000);
      await me.page.keyboard.press("Escape");
      await me.menu("Edit", "Clear Cell Output");
    },
  );

  test("the ■ button stops an endless loop, and imports still work afterwards", async () => {
    const output = await me.type('console.log("looping"); for (;;);');
    await output.getByText("looping", { exact: true }).waitFor();
    await stopCell();
    await output.getByText("Stopped.").waitFor();
    await (await me.run('check("dart")')).getByText("Every check of this step passes").waitFor();
    await me.panel.getByText("1 of 5 steps").waitFor();
  });

  test("the panel shows no verdict on code that has changed, and its button goes where its text says", async () => {
    await me.next.getByText("Then go on to “The board”").waitFor();
    await me.write(DART.replace("return this.y", "return this.why"));
    const shown = await me.panel.innerText();
    expect(shown).toContain("The board");
    expect(shown).not.toMatch(/checks pass|1 of 5/);
    const line = lineOf(DART, "return this.y");
    await me.next.getByText(`Dart.ts, line ${line}`).waitFor();
    await me.press("Open Dart.ts");
    await me.page.getByText(`Ln ${line}, Col 5`).waitFor();
    await me.write(DART);
    await me.next.getByRole("button", { name: "Open “The board”" }).waitFor();
  });

  test("a failure that was only a slow moment goes at the next check", async () => {
    const workers = me.page.workers();
    // In the checks' workers, each look at the clock finds it an hour later.
    const slowDown = () => {
      let time = performance.now();
      if (self.name === "checks") performance.now = () => (time += 3_600_000);
    };
    for (const worker of workers) await worker.evaluate(slowDown).catch(() => undefined);
    await me.write(`${DART}\n`);
    await me.next.getByText(/Make this check pass|could not be checked/).waitFor();
    for (const worker of workers)
      await worker
        .evaluate(() => Reflect.deleteProperty(performance, "now"))
        .catch(() => undefined);
    await (await me.run('check("dart")')).getByText("Every check of this step passes").waitFor();
    await me.panel.getByText("1 of 5 steps").waitFor();
  });

  test("a reload opens at the same place, with the work as it was", async () => {
    await me.files();
    await me.page.reload();
    await me.editor.getByText("HALO_COLOR").first().waitFor();
    expect(await me.tabs()).toEqual(["02-dart.ipynb", "Dart.ts"]);
    await me.lesson.locator(".jp-Cell.jp-mod-active", { hasText: 'check("dart")' }).waitFor();
    await me.panel.getByText("1 of 5 steps").waitFor();
  });

  test("a reload just after a click opens at that cell", async () => {
    const active = me.lesson.locator(".jp-Cell.jp-mod-active", { hasText: "landings.length" });
    await me.lesson.locator(".cm-line", { hasText: /^landings\.length$/ }).click();
    await active.waitFor();
    await me.page.reload();
    await active.waitFor();
  });

  test("a second tab follows the first, and neither undoes the other", async () => {
    const other = student(await me.page.context().newPage());
    await other.enter(me.page.url());
    await other.editor.getByText("HALO_COLOR").first().waitFor();
    await other.write(`// from the second tab\n${DART}`);
    await other.files();
    await other.page.close();
    await me.editor.locator(".cm-content").press("Control+Home");
    await me.editor.getByText("from the second tab").waitFor();
  });

  test("what is typed just before a second tab is closed reaches the first, which stays open", async () => {
    const other = student(await me.page.context().newPage());
    await other.enter(me.page.url());
    await other.editor.getByText("from the second tab").waitFor();
    await other.page.evaluate(loseEverySave);
    await other.write(`// never sent\n${DART}`);
    await other.page.close();
    await me.editor.getByText("never sent").waitFor();
    expect((await me.files())["darts/Dart.ts"]).toContain("never sent");
  });

  test("what is typed just before a tab is closed is there next time, in a file and in a lesson", async () => {
    const address = me.page.url();
    const context = me.page.context();
    await me.files();
    const cell = me.lesson.locator(".cm-content", { hasText: "const fresh" });
    await me.page.evaluate(loseEverySave);
    await cell.fill("const fresh = 'typed last';");
    await me.write(`// typed last, from the second tab\n${DART}`);
    await me.page.close();

    me = student(await context.newPage());
    me.page.on("pageerror", (error) => errors.push(error.message));
    await me.enter(address);
    await me.editor.getByText("typed last").waitFor();
    await me.lesson.getByText("'typed last'").waitFor({ state: "attached" });
    expect((await me.files())["02-dart.ipynb"]).toContain('"image/png"');
  });

  test("an earlier version can be read and brought back, and what it replaces is kept too", async () => {
    await me.write("// a slip");
    await me.press("Earlier versions");
    await me.report.locator("mark", { hasText: "typed last" }).waitFor();
    await shot("versions");
    await me.report.getByRole("button", { name: "Bring this version back" }).click();
    await me.editor.getByText("typed last").waitFor();
    await me.press("Earlier versions");
    await me.report.locator("mark", { hasText: "a slip" }).waitFor();
    await hideNotices();
  });

  if (edition === "desktop")
    test.each([
      ["an hour after the typing", 3600, "from another editor", "typed here"],
      ["during typing", 0, "typed here", "from another editor"],
    ])(
      "a file that another program changes %s loses neither version, and asks nothing",
      async (when, seconds, stays, goes) => {
        const file = path.join(work, "darts/Dart.ts");
        await me.page.getByRole("tab", { name: "Dart.ts" }).click();
        const saving = new Promise<Route>((resolve) => {
          void me.page.route(/Dart\.ts\?content=0/, resolve, { times: 1 });
        });
        await me.write(`// typed here, and from the second tab\n${DART}`);
        const held = await saving;
        fs.writeFileSync(file, `// from another editor, ${when}`);
        const time = new Date(Date.now() + 1000 * seconds);
        fs.utimesSync(file, time, time);
        await held.continue();
        await me.page.getByText("was also changed in another tab or program").first().waitFor();
        expect(readText(file)).toContain(stays);
        await me.editor.getByText(stays).waitFor();
        fs.utimesSync(file, new Date(), new Date());
        await hideNotices();
        await me.press("Earlier versions");
        await me.report.locator("mark", { hasText: goes }).waitFor();
      },
    );

  test("the handout opens beside the lesson, and a file is restored with the student's version kept", async () => {
    await me.press("Handout");
    await me.page.locator("#bullseye-page img").first().waitFor();
    expect(await me.lesson.isVisible()).toBe(true);
    await shot("handout");
    await me.press("Restore a file");
    await me.page.locator(".jp-Dialog select").selectOption("darts/Dart.ts");
    await me.page.getByRole("button", { name: "Restore", exact: true }).click();
    await me.page.getByText("Your version is kept as Dart.ts.1.bak").waitFor();
    const files = await me.files();
    expect(files["darts/Dart.ts"]).toBe(readText(inPackage("starter/darts/Dart.ts")));
    expect(files["darts/Dart.ts.1.bak"]).toContain("from the second tab");
  });

  test("handing in with a brace missing says where, and once that is mended the download gets 100", async () => {
    await me.loadZip(
      under("work/darts/", answer("darts", { files: { "Dart.ts": DART.replace(/}\s*$/, "") } })),
    );
    const report = me.page.locator("#bullseye-page");
    await me.press("Hand in");
    await report.getByText("Do not hand this in yet.").waitFor();
    expect(await report.locator(".good").count()).toBe(0);
    await shot("not-ready");
    await report.getByRole("link", { name: /Dart\.ts, line/ }).click();
    await me.write(DART);
    await me.press("Hand in");
    await report.getByText("Score: 100/100").waitFor();
    await report.getByText("Files: Dart.ts, DartBoard.ts and DartsGame.ts.").waitFor();
    const archive = await me.download(() =>
      report.getByRole("button", { name: downloadOf("darts") }).click(),
    );
    expect(bullseye(["grade", archive]).stdout).toContain("Score: 100/100");
    await report.getByRole("button", { name: "Print the listing" }).click();
    await me.page
      .frameLocator("iframe.bullseye-print")
      .getByText("HALO_COLOR")
      .first()
      .waitFor({ state: "attached" });
    await me.loadZip({ "darts/Dart.ts": `${DART}// later` });
    await report.getByRole("button", { name: downloadOf("darts") }).click();
    await me.page.getByText("Your files have changed since").first().waitFor();
    await report.getByText("Score:").waitFor();
    await shot("stale");
    await hideNotices();
  });

  test("with a file renamed, nothing is downloaded, all say why, and one press puts it back", async () => {
    const cause = "Pfeil.ts seems to be Dart.ts under another name";
    let downloads = 0;
    me.page.on("download", () => downloads++);
    await me.run("import { check");
    await (await me.run("dart.draw(ctx)")).locator("img").waitFor();
    await me.rename("Dart.ts", "Pfeil.ts");
    await me.page.getByRole("tab", { name: "Hand in: Darts" }).click();
    await me.report.getByRole("button", { name: downloadOf("darts") }).click();
    await me.report.getByText(cause).waitFor();
    expect([downloads, await me.report.getByRole("button").count()]).toEqual([0, 0]);
    await hideNotices();
    await (await me.run("dart.draw(ctx)")).getByText(cause).waitFor();
    await me.next.getByText(cause).waitFor();
    const names = Object.keys(await me.files());
    expect(names).toContain("darts/Pfeil.ts");
    expect(names).not.toContain("hand-in/darts.tgz");
    await me.press("Put it back for me");
    await me.panel.getByText("5 of 5 steps").waitFor();
    await (await me.run("dart.draw(ctx)")).locator("img").waitFor();
  });

  test("Snake's lesson gets exactly its files, and the whole game is in view", async () => {
    await me.loadZip({
      ...under("snake/", answer("snake")),
      ...under("tower-defense/", answer("tower-defense")),
      "tower-defense/review.md": readText(inPackage("starter/tower-defense/review.md")),
    });
    await me.open("whole game");
    await eventually(async () =>
      expect(await me.tabs()).toEqual(["09b-snake-whole-game.ipynb", "SnakeGame.ts"]),
    );
    await me.run("bullseye-kit/notebook");
    const frame = (await me.run('play("snake")')).locator("iframe");
    await frame.contentFrame().getByRole("button", { name: "Start", exact: true }).click();
    await frame.scrollIntoViewIfNeeded();
    expect((await frame.boundingBox())!.height).toBeLessThan(
      (await me.lesson.locator(".jp-WindowedPanel-outer").boundingBox())!.height,
    );
    expect(
      await frame
        .contentFrame()
        .locator("html")
        .evaluate((page) => page.scrollHeight - page.clientHeight),
    ).toBe(0);
    await shot("snake");
  });

  test("a game that is authored in a lesson is kept as a draft, and saved among the student's files", async () => {
    await me.open("your own game");
    await me.next.getByText("Make your own game").waitFor();
    await me.run("import {");
    await (
      await me.run('play("tower-defense")')
    )
      .getByRole("button", { name: "Fill the window" })
      .click();
    const game = me.lesson.frameLocator("iframe");
    await game.getByRole("button", { name: "Edit Garden Gate" }).click();
    await game.getByLabel("Title").first().fill("My Gate");
    await game.getByText("Draft kept. Save puts it in your file.").waitFor();
    const save = () => game.getByRole("button", { name: "Save", exact: true }).click();
    await save();
    await game.getByText("Saved as tower-defense/my-gate.xml").waitFor();
    await shot("authoring");
    await me.page.getByRole("button", { name: "Back to the lesson" }).click();
    // The editor is still open, and a new title makes no second file.
    await game.getByLabel("Title").first().fill("My Gate, Again");
    await save();
    await eventually(async () => {
      const games = Object.entries(await me.files()).filter(([name]) => name.endsWith(".xml"));
      expect(games).toEqual([["tower-defense/my-gate.xml", expect.stringContaining("Again")]]);
    });
    const archive = await me.download(async () =>
      (await me.run("submit(")).getByRole("button", { name: downloadOf("tower-defense") }).click(),
    );
    expect(String(gunzipSync(fs.readFileSync(archive)))).toContain("<GameTitle>My Gate");
    await me.next.getByRole("button", { name: "Open review.md" }).waitFor();
  });

  test("a second tab finds that game and its muted sound, and each tab follows the other's edits", async () => {
    const game = me.lesson.frameLocator("iframe");
    await game.getByRole("button", { name: "Play", exact: true }).press("Enter");
    await game.getByRole("button", { name: "Mute" }).press("Enter");
    await game.getByRole("button", { name: "Edit", exact: true }).press("Enter");
    const other = student(await me.page.context().newPage());
    await other.enter(me.page.url());
    // The saved lesson holds the game. To run its cell again would restart it in the first tab too.
    await other.lesson.getByRole("button", { name: "Fill the window" }).click();
    const twin = other.lesson.frameLocator("iframe");
    await twin.getByRole("button", { name: /^(Edit|Continue editing) My Gate, Again/ }).click();
    await game.getByLabel("Title").first().fill("From the first tab");
    await twin.getByText("changed in another tab").waitFor();
    expect(await twin.getByLabel("Title").first().inputValue()).toBe("From the first tab");
    await twin.getByLabel("Title").first().fill("From the second tab");
    await game.getByText("changed in another tab").waitFor();
    expect(await game.getByLabel("Title").first().inputValue()).toBe("From the second tab");
    await twin.getByRole("button", { name: "Play", exact: true }).click();
    await twin.getByRole("button", { name: "Unmute" }).waitFor();
    await other.page.close();
  });

  test("Hand in packs a game's unsaved edits, whether or not its editor is open, and names what is missing", async () => {
    const handedIn = async () => {
      await me.press("Hand in");
      const button = me.report.getByRole("button", { name: downloadOf("tower-defense") });
      const archive = await me.download(() => button.click());
      expect(await me.report.locator("li").allTextContents()).toEqual([
        "Write review.md: it is not filled in yet.",
      ]);
      return String(gunzipSync(fs.readFileSync(archive)));
    };
    expect(await handedIn()).toContain("<GameTitle>From the second tab");
    await shot("capstone");
    const game = me.lesson.frameLocator("iframe");
    await game.getByLabel("Title").first().fill("Never saved");
    await game.getByText("Draft kept.").waitFor();
    await me.open("rules and players");
    await me.page.locator("iframe[data-game]").waitFor({ state: "detached" });
    expect((await handedIn()).match(/<GameTitle>[^<]*/g)).toEqual(["<GameTitle>Never saved"]);
  });

  if (edition === "desktop")
    test("once JupyterLab is stopped, the tab says what is saved and how to go on", async () => {
      await me.files();
      await stop?.();
      stop = undefined;
      const banner = me.page.locator(".bullseye-banner");
      await eventually(async () =>
        expect(await banner.innerText()).toMatch(/All your work is saved.*npm start/),
      );
      await me.page
        .locator("#jp-main-dock-panel .lm-TabBar-tab", { hasText: ".ts" })
        .first()
        .click();
      await me.write("// too late");
      await banner.getByText("Your last typing is kept in this browser").waitFor();
      await me.press("Hand in");
      await me.report.getByText("JupyterLab has stopped").waitFor();
      await shot("stopped");
      expect(await me.page.locator(".jp-Dialog").allInnerTexts()).toEqual([]);
    });

  // JupyterLite ends a session twice whenever its kernel is shut down.
  test("no script has failed on the way", () =>
    expect(errors.filter((error) => !/^Session \S+ not found$/.test(error))).toEqual([]));
});
