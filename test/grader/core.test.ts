import { expect, test } from "@jest/globals";
import { bundleCore } from "../support/core-bundle";

test("the core bundles for a browser, with stand-ins for other people's code alone", () => {
  const own = [
    "grader/editor-stages.ts",
    "grader/browser/workers/check-main.ts",
    "test/support/browser-grader.ts",
  ]
    .flatMap((entry) => Object.entries(bundleCore(entry).inputs))
    .filter(([file]) => !file.includes("node_modules"));
  const files = own.map(([file]) => file);
  for (const stage of ["compile", "style", "checks", "sandbox", "canvas", "score", "report"])
    expect(files).toContainEqual(expect.stringMatching(`^grader/${stage}/`));
  expect(files.filter((file) => /^(kit|grader\/node|games|spec)\//.test(file))).toEqual([]);
  const usingStandIns = own.filter(([, { imports }]) =>
    imports.some(({ path, original }) => original && path.includes("stand-ins")),
  );
  expect(usingStandIns.map(([file]) => file)).toEqual([]);
});
