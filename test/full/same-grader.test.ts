// Chromium and Node agree. Set BULLSEYE_ALL_SPECIMENS to compare every specimen, which takes ten minutes.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { loadAssignments } from "../../grader/course/assignment";
import type { Graded, Result } from "../../grader/result";
import { loadSpecimens } from "../../kit/authoring/verify/specimens";
import { newPage } from "../support/browser";
import { bundleCore } from "../support/core-bundle";
import { answer, course, folderWith, GAMES, gradeFiles } from "../support/kit";
import { fileHost, releaseSite } from "../support/student";

declare const core: typeof import("../support/browser-grader");

const ONE_IN = process.env.BULLSEYE_ALL_SPECIMENS ? 1 : 4;

let page: Page;
beforeAll(async () => {
  const site = path.join(folderWith(), "site");
  releaseSite(site);
  fs.writeFileSync(path.join(site, "core.js"), bundleCore("test/support/browser-grader.ts").code);
  fs.writeFileSync(
    path.join(site, "core.html"),
    '<meta charset="utf-8"><script src="core.js"></script>',
  );
  page = (await newPage({ timezoneId: "Asia/Kolkata", locale: "tr-TR" })).page;
  await page.goto(`${(await fileHost(site)).origin}/core.html`);
});

const verdictsOf = (result: Result) => {
  const { score, compileErrors, style, checks, deduction } = result as Graded;
  if (result.status !== "graded") return result;
  return {
    score,
    compileErrors,
    style,
    deduction,
    checks: checks.map(({ id, status, hint }) => ({ id, status, hint })),
  };
};

for (const assignment of loadAssignments(course)) {
  const { name, starter } = assignment;
  const cases = [
    { title: "the solution", files: answer(name) },
    { title: "the starter", files: starter },
    ...loadSpecimens(assignment)
      .filter((_specimen, index) => index % ONE_IN === 0)
      .map((specimen) => ({
        title: specimen.name,
        files: answer(name, specimen),
      })),
  ];
  test(`Chromium and Node give the same verdicts and findings to the solution, the starter and the specimens of ${name}`, async () => {
    const inTurn = async (grade: (files: typeof starter) => Promise<Result>) => {
      const results: Record<string, unknown> = {};
      for (const { title, files } of cases) results[title] = verdictsOf(await grade(files));
      return results;
    };
    const [inChromium, onNode] = await Promise.all([
      inTurn((files) =>
        page.evaluate((asked) => core.grade(asked.name, asked.files), { name, files }),
      ),
      inTurn((files) => gradeFiles(name, files, { visibleOnly: true })),
    ]);
    expect(cases.length).toBeGreaterThan(GAMES.includes(name) ? 100 / ONE_IN : 2);
    expect(inChromium).toEqual(onNode);
  }, 1_800_000);
}

const inDarts = (code: string) =>
  page.evaluate(
    (files) => core.grade("darts", files),
    answer("darts", { replace: { "const OUTER = 0;": `${code}\nconst OUTER = 0;` } }),
  ) as Promise<Graded>;

test("Chromium has the sandbox's library and Node's types, and names what is unavailable", async () => {
  const result = await inDarts(`import assert from "node:assert";
    assert.equal(new URL("https://example.org/é").pathname + (1000).toLocaleString(), "/%C3%A91,000");
    if (require.main === module) void fetch(process.argv[2]);`);
  expect(result).toMatchObject({
    correctness: { score: 80 },
    compileErrors: [],
    unavailable: [{ name: "fetch" }],
  });
});

test("recursion that is too deep only for a browser says so", async () => {
  const { crash } = await inDarts(
    "const down = (n: number): number => n && down(n - 1) + 1; down(20000);",
  );
  expect(crash?.problem).toContain("The final grade has room");
});
