// One student's first days, in both editions. Each test goes on from where the last one left the page.
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import type { Route } from "playwright-core";
import { readText } from "../../grader/base/files";
import { inPackage } from "../../grader/node/paths";
import { newPage } from "../support/browser";
import { answer, bullseye, folderWith, gradeFiles, under } from "../support/kit";
import { serving } from "../support/lab";
import { bundledSite, eventually, LAPTOP, student } from "../support/student";
import type { Student } from "../support/student";

const DART = readText(inPackage("solution/darts/Dart.ts"));
const lineOf = (text: string, part: string) =>
  text.split("\n").findIndex((line) => line.includes(part)) + 1;

describe.each(["desktop", "browser"])("in the %s edition", (edition) => {
  let me: Student;
  let errors: string[];
  let stop: (() => unknown) | undefined;
  const shot = (name: string) =>
    process.env.SHOTS &&
    me.page.screenshot({ path: path.join(process.env.SHOTS, `${edition}-${name}.png`) });

  beforeAll(async () => {
    const lab =
      edition === "desktop" ? await serving(["start"], { BULLSEYE_WORK: folderWith() }) : undefined;
    stop = lab?.stop;
    const opened = await newPage(LAPTOP);
    [me, errors] = [student(opened.page), opened.errors];
    await me.page.goto(lab?.address.href ?? `${await bundledSite()}lab/index.html`);
  });
  afterAll(() => stop?.());

  test("the first lesson opens beside its file, and a cell that is run at once is not dropped", async () => {
    await (await me.run("const darts")).getByText("A game has 3 darts.").waitFor();
    expect(await me.tabs()).toEqual(["01-welcome.ipynb", "Dart.ts"]);
    expect((await me.lesson.boundingBox())!.x).toBeLessThan((await me.editor.boundingBox())!.x);
  });

  test("a picture names the cell's line that painted a pixel, what it covered, and a mark off the canvas", async () => {
    await (await me.run("tomato")).locator("img").waitFor();
    const output = await me.run("crimson");
    await output.getByRole("button", { name: "Which line drew this?" }).press("Enter");
    await output.locator("canvas").press("ArrowUp");
    expect(await output.locator(".pixel").textContent()).toMatch(
      /^\(100, 49\) was painted by mark 2 \(cell \[3\], line 5\)\. That covered mark 1 \(cell \[3\], line 3\)/,
    );
    await output.getByRole("button", { name: "Mark 3: off the canvas" }).click();
    await output.getByText("ctx.fillRect(300, 20, 20, 60);").waitFor();
    await shot("replay");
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
      await Promise.all([me.page.waitForResponse(/api\/sessions\?/), me.open("Welcome")]);
      await me.page.waitForTimeout(1000);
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

  test("a check is of what was typed a moment ago, says one thing once, and replays the path that was never inked", async () => {
    await me.run("import { check");
    await me.write(DART.replace("ctx.stroke();", ""));
    const output = await me.run('check("dart")');
    await output.getByRole("button", { name: "Which line drew this?" }).click();
    expect(await output.locator(".card", { hasText: "Not yet" }).count()).toBe(1);
    expect(await output.locator(".points").textContent()).toMatch(/^\d of \d+ checks$/);
    await output.getByText("This path was planned and never inked").waitFor();
    const line = lineOf(DART, "this.x - ARM, this.y + ARM");
    await output
      .locator(".replay")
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

  test("the ■ button stops an endless loop, and imports still work afterwards", async () => {
    const output = await me.type('console.log("looping"); for (;;);');
    await output.getByText("looping", { exact: true }).waitFor();
    await me.lesson.locator('[data-command="notebook:interrupt-kernel"]').click();
    await output.getByText("Stopped.").waitFor();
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
    await other.page.goto(me.page.url());
    await other.editor.getByText("HALO_COLOR").first().waitFor();
    await other.write(`// from the second tab\n${DART}`);
    await other.files();
    await other.page.close();
    await me.editor.locator(".cm-content").press("Control+Home");
    await me.editor.getByText("from the second tab").waitFor();
  });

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
    const archive = await me.download(() =>
      report.getByRole("button", { name: "Download darts.tgz" }).click(),
    );
    expect(bullseye(["grade", archive]).stdout).toContain("Score: 100/100");
    await report.getByRole("button", { name: "Print the listing" }).click();
    await me.page
      .frameLocator("iframe.bullseye-print")
      .getByText("HALO_COLOR")
      .first()
      .waitFor({ state: "attached" });
    await me.loadZip({ "darts/Dart.ts": `${DART}// later` });
    await report.getByRole("button", { name: "Download darts.tgz" }).click();
    await me.page.getByText("Your files have changed since").first().waitFor();
    await shot("stale");
    // Some close by themselves meanwhile.
    await me.page
      .getByTitle("Hide notification")
      .evaluateAll((buttons) => buttons.forEach((each) => (each as HTMLElement).click()));
  });

  test("Snake's lesson gets exactly its files, and the whole game is in view", async () => {
    await me.loadZip({
      ...under("snake/", answer("snake")),
      ...under("tower-defense/", answer("tower-defense")),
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
      (await me.run("submit(")).getByRole("button", { name: "Download tower-defense.tgz" }).click(),
    );
    expect(String(gunzipSync(fs.readFileSync(archive)))).toContain("<GameTitle>My Gate");
  });

  test("a second tab finds that game and its muted sound, and each tab follows the other's edits", async () => {
    const game = me.lesson.frameLocator("iframe");
    await game.getByRole("button", { name: "Play", exact: true }).press("Enter");
    await game.getByRole("button", { name: "Mute" }).press("Enter");
    await game.getByRole("button", { name: "Edit", exact: true }).press("Enter");
    const other = student(await me.page.context().newPage());
    await other.page.goto(me.page.url());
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

  // JupyterLite ends a session twice whenever its kernel is shut down.
  test("no script has failed on the way", () =>
    expect(errors.filter((error) => !/^Session \S+ not found$/.test(error))).toEqual([]));
});
