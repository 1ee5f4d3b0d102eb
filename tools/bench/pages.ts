// The browser edition and the marking page, in Chromium.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import type { Page } from "playwright-core";
import { readText, sum } from "../../grader/base";
import { MB } from "../../grader";
import { writeWhole } from "../../grader/node";
import type { SourceFile } from "../../grader";
import type { StudentRecord } from "../../kit/class/store/record-format";
import { finishLoadingZip, openDartLesson, runCell, sayWhoIsWorking, withPage } from "../driving";

const PASSES = "Every check of this step passes";

async function loadAnswer(page: Page, answer: SourceFile[]): Promise<void> {
  const zip = zipSync(
    Object.fromEntries(answer.map(({ name, text }) => [`darts/${name}`, Buffer.from(text)])),
  );
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Load a zip" }).click(),
  ]);
  await chooser.setFiles({
    name: "work.zip",
    mimeType: "application/zip",
    buffer: Buffer.from(zip),
  });
  await finishLoadingZip(page);
}

/** From the key to the verdict on the screen, by the page's own clock. Each check is of a text that no cache has seen. */
async function checkSeconds(
  page: Page,
  address: string,
  answers: SourceFile[][],
): Promise<number[]> {
  const times: number[] = [];
  await openDartLesson(page, address);
  for (const answer of answers) {
    await loadAnswer(page, answer);
    // The panel grades what has changed, and a student's pause would let it finish.
    await page.waitForTimeout(5000);
    const timed = page.evaluate(
      (words) =>
        new Promise<number>((resolve) => {
          let start = Infinity;
          addEventListener("keydown", () => (start = performance.now()), true);
          new MutationObserver((changes) => {
            const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
            if (start < Infinity && added.some((node) => node.textContent?.includes(words)))
              resolve((performance.now() - start) / 1000);
          }).observe(document.body, { childList: true, subtree: true });
        }),
      PASSES,
    );
    await runCell(page, 'check("dart")');
    times.push(await timed);
  }
  return times.slice(1);
}

export function desktopCheckSeconds(answers: SourceFile[][], work: string): Promise<number[]> {
  return withPage(["start", "--no-browser"], work, (page, address) =>
    checkSeconds(page, address, answers),
  );
}

/** @returns with the times, all that the page asks for up to its first verdict, compressed as by a file host */
export function siteFigures(
  answers: SourceFile[][],
  site: string,
): Promise<{ megabytes: number; times: number[] }> {
  return withPage(["release", "site", "--out", site, "--serve"], site, async (page, address) => {
    const asked = new Set<string>();
    page.context().on("request", (request) => {
      // The service worker fetches the rest in the background, for use offline.
      if (!request.serviceWorker() && request.url().startsWith(address))
        asked.add(decodeURI(new URL(request.url()).pathname));
    });
    await page.goto(`${address}lab/index.html`);
    await sayWhoIsWorking(page, "Sample");
    await runCell(page, "import { check");
    await (await runCell(page, "check(")).getByText("Not yet").first().waitFor();
    const files = [...asked]
      .map((file) => path.join(site, file))
      .filter((file) => fs.existsSync(file));
    const megabytes = sum(files.map((file) => gzipSync(fs.readFileSync(file)).length)) / MB;
    return { megabytes, times: await checkSeconds(page, `${address}lab/index.html`, answers) };
  });
}

/** Copies a class's records under new ids, until it has this many. */
export function enlargeClass(results: string, size: number): void {
  const folder = path.join(results, "results");
  const texts = fs.readdirSync(folder).map((file) => readText(path.join(folder, file)));
  for (let number = texts.length; number < size; number++) {
    const record = JSON.parse(texts[number % texts.length]) as StudentRecord;
    record.student = { ...record.student, id: `copy${number}`, name: `Sample Copy ${number}` };
    writeWhole(path.join(folder, `copy${number}.json`), JSON.stringify(record));
  }
}

/** From the key to the first frame that shows the next student's work. Each student gets a mark first. */
export function nextStudentSeconds(results: string, count: number): Promise<number[]> {
  return withPage(["mark", results], results, async (page, address) => {
    await page.goto(address);
    await page.locator("#work[data-student]").waitFor();
    const times: number[] = [];
    for (let round = 0; round < count; round++) {
      await page.keyboard.press("1");
      await page.waitForTimeout(500);
      const timed = (): Promise<number> =>
        new Promise((resolve) => {
          const start = performance.now();
          const work = document.querySelector("#work") as HTMLElement;
          const afterFrame = (): unknown =>
            setTimeout(() => resolve((performance.now() - start) / 1000));
          const look = (): unknown =>
            work.dataset.student ? afterFrame() : requestAnimationFrame(look);
          work.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
          requestAnimationFrame(look);
        });
      times.push(await page.evaluate(timed));
    }
    return times;
  });
}
