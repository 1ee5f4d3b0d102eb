// What a project's own runner says of each of its tests, as "title passed" or "title failed".
import fs from "node:fs";
import path from "node:path";
import { inPackage } from "../../grader/node/paths";
import { run } from "./kit";

interface Told {
  title: string;
  status?: string;
}

function reportOf(cwd: string, script: string, args: (file: string) => string[]) {
  const file = path.join(cwd, "report.json");
  const { stderr } = run(process.execPath, [inPackage("node_modules", script), ...args(file)], {
    cwd,
  });
  if (!fs.existsSync(file)) throw new Error(stderr);
  return JSON.parse(fs.readFileSync(file, "utf8"));
}

function likeJest({ testResults }: { testResults: { assertionResults: Told[] }[] }): string[] {
  return testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => status === "passed" || status === "failed")
    .map(({ title, status }) => `${title} ${status}`);
}

export const REAL_RUNNERS: Record<string, (folder: string) => string[]> = {
  jest: (cwd) =>
    likeJest(
      reportOf(cwd, "jest/bin/jest.js", (file) => ["--json", "--ci", "-i", `--outputFile=${file}`]),
    ),
  vitest: (cwd) =>
    likeJest(
      reportOf(cwd, "vitest/vitest.mjs", (file) => [
        "run",
        "--reporter=json",
        `--outputFile=${file}`,
      ]),
    ),
  mocha(cwd) {
    const { passes, failures } = reportOf(cwd, "mocha/bin/mocha.js", (file) => [
      "-R",
      "json",
      "-O",
      `output=${file}`,
    ]);
    const told = (tests: Told[], status: string) => tests.map(({ title }) => `${title} ${status}`);
    return [...told(passes, "passed"), ...told(failures, "failed")];
  },
  node(cwd) {
    const { stdout } = run(process.execPath, ["--test", "--test-reporter=tap"], { cwd });
    // Suites are named with a capital, and subtests in brackets.
    return [...stdout.matchAll(/^ *(not )?ok \d+ - ([a-z][^#\n]*)$/gm)].map(
      ([, not, title]) => `${title} ${not ? "failed" : "passed"}`,
    );
  },
};
