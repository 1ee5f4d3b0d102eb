// Chromium, and a command that serves a page to it, for the benchmark and the screenshots.
import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";
import type { Browser, Locator, Page } from "playwright-core";
import { inPackage } from "../grader/node";
import { findChromium } from "./test-needs";

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export function nextOutput(child: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    const listen = (data: Buffer): void => {
      const [found] = pattern.exec(data.toString()) ?? [];
      if (found === undefined) return;
      child.off("exit", reject).stdout?.off("data", listen);
      resolve(found);
    };
    child.once("exit", reject).stdout?.on("data", listen);
  });
}

export async function whileRunning<Value>(
  args: string[],
  work: string,
  use: (child: ChildProcess) => Promise<Value>,
): Promise<Value> {
  const child = spawn(process.execPath, [inPackage("bin", "bullseye.js"), ...args], {
    env: { ...process.env, BULLSEYE_WORK: work },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    return await use(child);
  } finally {
    if (child.kill()) await once(child, "exit");
  }
}

/** Lends a small laptop's window, and the address that the command prints. */
export function withPage<Value>(
  args: string[],
  work: string,
  use: (page: Page, address: string) => Promise<Value>,
): Promise<Value> {
  return whileRunning(args, work, async (child) => {
    const address = await nextOutput(child, /http:\S+/);
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 1366, height: 660 } });
      page.setDefaultTimeout(120_000);
      return await use(page, address);
    } finally {
      await browser.close();
    }
  });
}

/** Runs the open lesson's last cell with this text, and gives its outputs. */
export async function runCell(page: Page, text: string): Promise<Locator> {
  const has = page.locator(".cm-content", { hasText: text });
  const cell = page.locator(".jp-NotebookPanel:visible .jp-CodeCell", { has }).last();
  await cell.locator(".cm-line").first().click();
  await page.keyboard.press("Control+Enter");
  return cell.locator(".jp-OutputArea");
}

/** Answers the question that the site asks of everyone who arrives. */
export async function sayWhoIsWorking(page: Page, name: string): Promise<void> {
  const known = page.getByRole("button", { name: `Continue as ${name}`, exact: true });
  const field = page.getByLabel("Type your name");
  await field.waitFor();
  if (await known.isVisible()) return known.click();
  await field.fill(name);
  await field.press("Enter");
}

/** Where a file differs, it takes the zip's. @returns what the last dialog said */
export async function finishLoadingZip(page: Page): Promise<string> {
  const dialog = page.locator(".jp-Dialog");
  // A dialog gets its title a moment after it opens.
  const title = await dialog.getByText(/^(Which version|The zip is loaded)/).innerText();
  if (title.startsWith("Which version")) {
    for (const choice of await dialog.locator('input[value="zip"]').all()) await choice.check();
    await dialog.getByRole("button", { name: "Continue" }).click();
  }
  await dialog.getByText("The zip is loaded").waitFor();
  const said = await dialog.locator(".jp-Dialog-body").innerText();
  await dialog.getByRole("button", { name: "Close", exact: true }).click();
  return said;
}

/** Leaves the lesson ready for a check. */
export async function openDartLesson(page: Page, address: string): Promise<void> {
  await page.goto(address);
  if (address.endsWith("lab/index.html")) await sayWhoIsWorking(page, "Sample");
  await page
    .locator("#bullseye-course")
    .getByRole("button", { name: /The dart$/ })
    .click();
  await runCell(page, "import { check");
}
