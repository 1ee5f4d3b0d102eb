import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { afterEach, expect, test } from "@jest/globals";
import { closePages, newPage } from "../support/browser";
import { answer, folderWith, under } from "../support/kit";
import { serving } from "../support/lab";

afterEach(closePages);

test("start keeps a student's files, finds a free port, and wants its token", async () => {
  const taken = net.createServer().listen(0, "127.0.0.1");
  await once(taken, "listening");
  const { port } = taken.address() as net.AddressInfo;
  const work = folderWith({ "darts/Dart.ts": "// mine", "02-dart.ipynb": "mine too" });
  const lab = await serving(["start", "--port", String(port)], { BULLSEYE_WORK: work });
  try {
    expect([lab.address.hostname, lab.address.port === String(port)]).toEqual(["127.0.0.1", false]);
    expect((await fetch(`${lab.address.origin}/api/contents`)).status).toBe(403);
    expect(
      (await fetch(`${lab.address.origin}/api/contents/darts/DartBoard.ts${lab.address.search}`))
        .status,
    ).toBe(200);
    expect(
      ["darts/Dart.ts", "02-dart.ipynb"].map((file) =>
        fs.readFileSync(path.join(work, file), "utf8"),
      ),
    ).toEqual(["// mine", "mine too"]);
  } finally {
    taken.close();
    expect((await lab.stop())[0]).toBe(0);
  }
});

test("in JupyterLab: open a lesson, run it, see the picture, mend the file, see the check turn green, and play", async () => {
  const work = folderWith(
    under("darts/", answer("darts", { replace: { "total += board": "total = board" } })),
  );
  const lab = await serving(["start"], { BULLSEYE_WORK: work });
  try {
    const { page } = await newPage();
    await page.goto(lab.address.href);
    await page.getByRole("heading", { name: "Welcome" }).waitFor();
    await page.locator(".jp-FileEditor:visible").getByText("export class Dart").waitFor();

    await page.goto(`${lab.address.origin}/lab/tree/06-darts-game.ipynb`);
    const notebook = page.locator(".jp-NotebookPanel:visible");
    await notebook.getByRole("img", { name: "A finished game" }).click();
    await page.getByText("TypeScript | Idle").waitFor();
    await page.getByRole("menuitem", { name: "Run", exact: true }).click();
    await page.getByRole("menuitem", { name: "Run All Cells", exact: true }).click();
    await notebook.getByText("Not yet: a game returns the total of its three darts").waitFor();
    await notebook.getByText("Beside it is a listing").waitFor();
    expect(
      await notebook
        .locator(".jp-RenderedImage img")
        .last()
        .evaluate((image: HTMLImageElement) => image.naturalHeight),
    ).toBe(340);

    await page.getByRole("tab", { name: "DartsGame.ts" }).click();
    await page.locator(".jp-FileEditor:visible .cm-line", { hasText: "total = board" }).click();
    await page.keyboard.press("Home");
    for (let step = 0; step < "total ".length; step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.type("+");
    // Nobody presses Ctrl+S: the file saves itself.
    await page.waitForResponse(
      (response) =>
        response.request().method() === "PUT" && response.url().includes("DartsGame.ts"),
    );
    await notebook.locator(".cm-line", { hasText: 'check("game")' }).click();
    await page.keyboard.press("Shift+Enter");
    await notebook.getByText("Every check of this step passes").waitFor();

    const game = notebook.frameLocator("iframe");
    await game.getByRole("button").click();
    expect(await game.getByRole("status").textContent()).toMatch(/^Game 2: \d+ points/);
  } finally {
    await lab.stop();
  }
});

test("start shows a changed starter in the browser, and a second start leaves open files alone", async () => {
  const course = folderWith({
    "course.json": '{ "formatVersion": 1, "title": "Dates" }',
    "starter/leap/leap.ts": "const FIRST = 1582;",
  });
  const env = { BULLSEYE_COURSE: course, BULLSEYE_WORK: path.join(course, "work") };
  const write = (file: string, text: string) => fs.writeFileSync(path.join(course, file), text);
  const first = await serving(["start", "--no-browser"], env);
  try {
    write("work/leap/leap.ts", "// mine");
    write("starter/leap/leap.ts", "const FIRST = 1583;");
    const second = await serving(["start", "--no-browser"], env);
    await second.stop();
    expect(second.output).toContain("JupyterLab is already running");
  } finally {
    await first.stop();
  }
  const lab = await serving(["start", "--no-browser"], env);
  try {
    const { page } = await newPage();
    await page.goto(lab.address.href);
    const notice = page.locator(".jp-FileEditor:visible");
    await notice.getByText("now | const FIRST = 1583;").waitFor();
    expect(await notice.innerText()).toContain("The starter of leap/leap.ts has changed");
  } finally {
    await lab.stop();
  }
});
