import { afterAll } from "@jest/globals";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { launchChromium } from "../../tools/driving";

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A game or a JupyterLab that is left open goes on working, and slows the tests after it. */
export async function closePages() {
  const contexts = (await browser)?.contexts() ?? [];
  await Promise.all(contexts.map((context) => context.close()));
}

/** A page in real Chromium, with a list of the errors that its scripts throw. */
export async function newPage(options: BrowserContextOptions = {}) {
  browser ??= launchChromium();
  const page = await (
    await (await browser).newContext({ viewport: { width: 1400, height: 900 }, ...options })
  ).newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.context().setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 150_000));
  return { page, errors };
}
