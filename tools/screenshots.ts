// The README's screenshots, of the real pages.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import { readText } from "../grader/base";
import { inPackage, writeWhole } from "../grader/node";
import { openDartLesson, runCell, withPage } from "./driving";

async function shoot(page: Page, name: string): Promise<void> {
  writeWhole(inPackage("docs", "pictures", `${name}.png`), await page.screenshot());
}

function shootLesson(work: string): Promise<void> {
  const dart = readText(inPackage("solution", "darts", "Dart.ts"));
  writeWhole(path.join(work, "darts", "Dart.ts"), dart.replace("ctx.stroke();", ""));
  return withPage(["start", "--no-browser"], work, async (page, address) => {
    await openDartLesson(page, address);
    const output = await runCell(page, 'check("dart")');
    await output.getByRole("button", { name: "Step through it" }).click();
    await output
      .getByRole("button", { name: /never inked/ })
      .first()
      .click();
    await output.locator(".facts-of-mark").getByRole("link").first().click();
    await output.locator(".stepper").evaluate((viewer) => viewer.scrollIntoView({ block: "end" }));
    await shoot(page, "lesson");
  });
}

function shootMarking(results: string): Promise<void> {
  execFileSync(process.execPath, [inPackage("bin", "bullseye.js"), "class", "--out", results]);
  const args = ["mark", path.join(results, "tower-defense"), "--as", "Sample Marker A"];
  return withPage(args, results, async (page, address) => {
    await page.goto(address);
    await page.getByRole("button", { name: "sample004" }).click();
    await page.getByRole("button", { name: "Playtest" }).click();
    await page.frameLocator("iframe").getByRole("status").waitFor();
    await shoot(page, "marking");
  });
}

export async function takeScreenshots(): Promise<void> {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-pictures-"));
  try {
    await shootLesson(path.join(scratch, "work"));
    await shootMarking(path.join(scratch, "results"));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}
