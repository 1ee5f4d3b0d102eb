import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { BROWSER_PLACES as PLACES, builtScriptName } from "../../grader/browser/places";
import { FONTS } from "../../grader/canvas/surface";
import { loadAssignment, specFiles } from "../../grader/course/assignment";
import { builtScript } from "../../grader/node/course-code/load";
import { filesUnder, inPackage } from "../../grader/node/paths";
import type { Graded } from "../../grader/result";
import { newPage } from "../support/browser";
import { bundleCore } from "../support/core-bundle";
import { course, filesOf, gradeFiles } from "../support/kit";

/** All that grading darts reads, in base64. */
function filesForDarts(): [string, string][] {
  const copies = (to: string, from: string, names = filesUnder(inPackage(from))) =>
    names.map((name): [string, string] => [
      `${to}/${name}`,
      fs.readFileSync(inPackage(from, name), "base64"),
    ]);
  const libraries = filesUnder(inPackage("node_modules/typescript/lib"));
  const specs = specFiles(loadAssignment(course, "darts"));
  const specsThere = specs.map((file) => `${PLACES.course}/${path.relative(course.folder, file)}`);
  return [
    ...copies(PLACES.kit, ".", [
      "tsconfig.json",
      ".eslintrc.json",
      "dist/guest.js",
      "dist/quickjs.wasm",
      "grader/report/report.css",
    ]),
    ...copies(PLACES.course, ".", ["course.json"]),
    ...["spec/darts", "starter/darts"].flatMap((folder) =>
      copies(`${PLACES.course}/${folder}`, folder),
    ),
    ...copies(
      PLACES.libraries,
      "node_modules/typescript/lib",
      libraries.filter((name) => name.startsWith("lib.")),
    ),
    ...copies(
      PLACES.fonts,
      "node_modules/dejavu-fonts-ttf/ttf",
      Object.values(FONTS).map(({ file }) => file),
    ),
    [
      builtScriptName(specsThere),
      Buffer.from(builtScript(course.folder, specs)).toString("base64"),
    ],
  ];
}

test("in a browser's worker the core gives the sample the same grade and words as on Node", async () => {
  const sample = filesOf("spec/darts/sample");
  const worker = `${bundleCore().code}
    onmessage = async ({ data: [files, sample] }) => {
      await core.useBrowserHost(new Map(files.map(([name, text]) => [name, Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))])));
      const result = await core.gradeFiles("darts", sample, { illustrated: true }).catch((error) => ({ message: error.stack }));
      postMessage({ result, report: result.status && core.htmlReport(result) });
    };`;
  const { page } = await newPage();
  const { result, report } = await page.evaluate(
    ([script, ...data]) =>
      new Promise<{ result: Graded; report: string }>((resolve, reject) => {
        const started = new Worker(URL.createObjectURL(new Blob([script as string])));
        started.onmessage = (event) => resolve(event.data);
        started.onerror = ({ message, lineno }) =>
          reject(new Error(`${message} at line ${lineno}`));
        started.postMessage(data);
      }),
    [worker, filesForDarts(), sample],
  );
  const wordsOf = ({ score, style, next, checks }: Graded) => [
    score,
    style,
    next,
    checks.map(({ message }) => message),
  ];
  expect(result).toEqual(expect.objectContaining({ status: "graded", renderer: "browser" }));
  expect(wordsOf(result)).toEqual(wordsOf(await gradeFiles("darts", sample)));
  await page.setContent(report);
  expect(
    await page
      .locator("img")
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBe(300);
});
