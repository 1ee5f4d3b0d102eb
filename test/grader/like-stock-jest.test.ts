import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { lendPackages } from "../support/copy-of-kit";
import { filesOf, folderWith, run, under } from "../support/kit";
import { gradeByTests } from "../support/own-course";

interface Assertion {
  ancestorTitles: string[];
  title: string;
  status: string;
}

const { "answer.ts": answer, ...spec } = under("", filesOf("test/fixtures/exercises"));

function stockVerdicts(): string[] {
  const tsconfig = { isolatedModules: true, target: "es2022", module: "commonjs", strict: true };
  const config = {
    transform: { "\\.ts$": ["ts-jest", { diagnostics: false, tsconfig }] },
    cache: false,
  };
  const cwd = lendPackages(
    folderWith({ ...spec, "answer.ts": answer, "jest.config.json": JSON.stringify(config) }),
  );
  const jest = inPackage("node_modules/jest/bin/jest.js");
  const { stdout } = run(process.execPath, [jest, "--json", "--runInBand", "--ci"], { cwd });
  const files: { assertionResults: Assertion[] }[] = JSON.parse(stdout).testResults;
  return files
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => ["passed", "failed"].includes(status))
    .map(
      ({ ancestorTitles, title, status }) =>
        `${[...ancestorTitles.slice(1), title].join(": ")} ${status}`,
    );
}

test("every test gets the verdict that stock jest gives", async () => {
  const stock = stockVerdicts();
  const result = await gradeByTests(answer, spec);
  expect(result).toEqual(expect.objectContaining({ status: "graded" }));
  const ours = result.checks.map(
    ({ title, status }) => `${title} ${status === "passed" ? status : "failed"}`,
  );
  expect(ours.sort()).toEqual(stock.sort());
  expect(
    ["passed", "failed"].map((status) => stock.filter((line) => line.endsWith(status)).length > 20),
  ).toEqual([true, true]);
  expect(result.steps.map(({ id }) => id)).toEqual([
    "mocks",
    "waiting",
    "values",
    "purse",
    "matchers",
    "a-hook-that-fails",
  ]);
});
