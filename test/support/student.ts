// JupyterLab as a student uses it, on a small laptop: on the desktop, or in the browser edition.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { afterAll } from "@jest/globals";
import { unzipSync, zipSync } from "fflate";
import { lookup } from "mrmime";
import type { Page } from "playwright-core";
import { finishLoadingZip, sayWhoIsWorking } from "../../tools/driving";
import { bullseye, folderWith } from "./kit";

export const LAPTOP = { viewport: { width: 1366, height: 660 } };

const servers: http.Server[] = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** A file host that knows nothing but files. */
export async function fileHost(root: string) {
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url!, "http://host").pathname).replace(
      /\/$/,
      "/index.html",
    );
    fs.readFile(path.join(root, name), (error, bytes) =>
      response
        .writeHead(error ? 404 : 200, { "content-type": lookup(name) ?? "text/plain" })
        .end(bytes),
    );
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stop: () => server.close().closeAllConnections(),
  };
}

export function releaseSite(out: string, course?: string): string {
  const { status, stdout, stderr } = bullseye(["release", "site", "--out", out], {
    env: course ? { BULLSEYE_COURSE: course } : {},
  });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

export async function bundledSite(): Promise<string> {
  const root = folderWith();
  releaseSite(path.join(root, "classes", "cs 1"));
  return `${(await fileHost(root)).origin}/classes/cs%201/`;
}

export function student(page: Page) {
  const [lesson, editor, panel] = [
    ".jp-NotebookPanel:visible",
    ".jp-FileEditor:visible",
    "#bullseye-course",
  ].map((part) => page.locator(part));
  /** A check that ends just then can move the button from under the mouse. A student would click again too. */
  const press = async (name: string | RegExp): Promise<void> => {
    const click = await panel.evaluateHandle((node) => {
      const seen = { hasMissed: false };
      const note = ({ target }) => (seen.hasMissed = !target.closest("button"));
      node.addEventListener("click", note, { once: true, capture: true });
      return seen;
    });
    await panel
      .getByRole("button", { name, exact: true })
      .filter({ visible: true })
      .first()
      .click();
    if (await click.evaluate(({ hasMissed }) => hasMissed)) await press(name);
  };
  const menu = async (...names: string[]) => {
    for (const name of names) await page.getByRole("menuitem", { name, exact: true }).click();
  };
  const download = async (action: () => Promise<unknown>) => {
    const [file] = await Promise.all([page.waitForEvent("download"), action()]).catch(
      async (cause) => {
        const shown = await page.locator(".jp-Dialog, .Toastify__toast").allInnerTexts();
        throw new Error(`Nothing was downloaded. The page says: ${shown.join(" ")}`, { cause });
      },
    );
    const place = path.join(folderWith(), file.suggestedFilename());
    await file.saveAs(place);
    return place;
  };
  return {
    ...{ page, lesson, editor, panel, press, menu, download },
    /** Follows a link to the lessons. The site asks who it is. */
    async enter(address: string, name = "Sample Ana") {
      await page.goto(address);
      if (address.includes("/lab/index.html")) await sayWhoIsWorking(page, name);
    },
    async rename(from: string, to: string) {
      await page
        .locator("#jp-main-dock-panel .lm-TabBar-tab", { hasText: from })
        .click({ button: "right" });
      await page.getByRole("menuitem", { name: /^Rename/ }).click();
      await page.locator(".jp-Dialog input").fill(to);
      await page.getByRole("button", { name: "Rename File" }).click();
    },
    next: panel.locator(".next"),
    /** The tab beside the lesson that the panel's buttons open. */
    report: page.locator("#bullseye-page"),
    tabs: () => page.locator("#jp-main-dock-panel .lm-TabBar-tabLabel").allTextContents(),
    async open(title: string) {
      const row = panel.locator("button.lesson", { hasText: title }).first();
      await row.waitFor({ state: "attached" });
      if (!(await row.isVisible()))
        await panel.locator("details", { hasText: title }).last().locator("summary").click();
      await row.click();
      await lesson.locator("h1", { hasText: title }).waitFor({ state: "attached" });
    },
    /** Runs the last cell that has this text, and gives its outputs. */
    async run(text: string) {
      const cell = lesson
        .locator(".jp-CodeCell", { has: page.locator(".cm-content", { hasText: text }) })
        .last();
      // Just after a scroll, Chromium can send the click to a game's frame that was in that place.
      do await cell.locator(".cm-line").first().click();
      while ((await cell.locator(".cm-content:focus").count()) === 0);
      const earlier = await cell.locator(".jp-OutputArea-child").elementHandles();
      await page.keyboard.press("Control+Enter");
      // What the last run showed must not pass for this one's.
      for (const output of earlier) await output.waitForElementState("hidden");
      return cell.locator(".jp-OutputArea");
    },
    /** Adds a cell below the current one, runs it, and gives its outputs. */
    async type(code: string) {
      await lesson.locator('[data-command="notebook:insert-cell-below"]').first().click();
      await lesson.locator(".jp-Cell.jp-mod-active .cm-content").fill(code);
      return this.run(code.split("\n")[0]);
    },
    /** A lesson that has just opened, or run a cell, takes the keys once more. A student would click again too. */
    async write(text: string) {
      do {
        await editor.locator(".cm-content").click();
        await page.keyboard.press("Control+A");
        await page.keyboard.insertText(text);
      } while ((await editor.locator(".cm-content:focus").count()) === 0);
    },
    async offerZip(files: Record<string, string> | string) {
      const buffer =
        typeof files === "string"
          ? fs.readFileSync(files)
          : Buffer.from(
              zipSync(
                Object.fromEntries(
                  Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]),
                ),
              ),
            );
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Load a zip")]);
      await chooser.setFiles({ name: "work.zip", mimeType: "application/zip", buffer });
    },
    async loadZip(files: Record<string, string> | string) {
      await this.offerZip(files);
      return finishLoadingZip(page);
    },
    /** All the work, by the panel's zip. */
    async files() {
      const entries = Object.entries(
        unzipSync(fs.readFileSync(await download(() => press("Save all as a zip")))),
      );
      return Object.fromEntries(
        entries.map(([name, bytes]) => [name.replace("work/", ""), Buffer.from(bytes).toString()]),
      );
    },
  };
}

export type Student = ReturnType<typeof student>;
