import { afterAll } from "@jest/globals";
import { chromium } from "playwright-core";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { findChromium } from "../../tools/test-needs";

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** A page in real Chromium, with a list of the errors that its scripts throw. */
export async function newPage(options: BrowserContextOptions = {}) {
  browser ??= chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const page = await (
    await (await browser).newContext({ viewport: { width: 1400, height: 900 }, ...options })
  ).newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.context().setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 90_000));
  return { page, errors };
}
