import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterAll } from "@jest/globals";
import type { Test, TestResult } from "@jest/test-result";
import type { ESLint } from "eslint";
import { loadCourse } from "../../grader/course/course";
import { inPackage } from "../../grader/node/paths";
import SandboxRunner, { closeGrader } from "../../kit/jest/runner";
import { visibleTests } from "../../kit/jest/visible-tests";

delete process.env.BULLSEYE_WORK;
let linter: ChildProcess | undefined;

afterAll(() => {
  closeGrader();
  linter?.kill();
});

/** A copy of the bundled course, with room for a work/. */
export function copyCourseTo(folder: string): string {
  for (const name of ["course.json", "games", "spec", "starter"])
    fs.cpSync(inPackage(name), path.join(folder, name), { recursive: true });
  return folder;
}

/** What jest's reporters are told of an assignment. The grader stays warm, as under --watch. */
export async function jestOn(rootDir: string, assignment: string, testNamePattern?: string) {
  const tests = visibleTests(loadCourse(rootDir))
    .filter((each) => each.assignment === assignment)
    .map(({ file }) => ({ path: file, context: { config: { rootDir } } }) as Test);
  const files: TestResult[] = [];
  const errors = new Set<string>();
  await new SandboxRunner({ watch: true, testNamePattern } as never).runTests(
    tests,
    { isInterrupted: () => false },
    async () => undefined,
    async (_test, result) => void files.push(result),
    async (_test, { message }) => void errors.add(message),
  );
  return { files, tests: files.flatMap(({ testResults }) => testResults), errors: [...errors] };
}

/** As an editor's extension does it: one process that stays, since jest cannot load ESLint's plugins. */
const LINTER = `
  const { ESLint } = require("eslint");
  const { createConfig } = require("bullseye-kit/eslint");
  process.on("message", async ({ cwd, files, text, fix }) => {
    const eslint = new ESLint({ cwd, fix, overrideConfigFile: true, baseConfig: createConfig(cwd) });
    process.send(await (text ? eslint.lintText(text, { filePath: files }) : eslint.lintFiles(files)));
  });`;

export function eslintOn(cwd: string, files: string, more: { text?: string; fix?: boolean } = {}) {
  const child = (linter ??= spawn(process.execPath, ["-e", LINTER], {
    cwd: inPackage(),
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  }));
  return new Promise<ESLint.LintResult[]>((resolve, reject) => {
    child.removeAllListeners("exit").once("message", resolve);
    child.once("exit", () => {
      linter = undefined;
      reject(new Error("ESLint ended."));
    });
    child.send({ cwd, files, ...more });
  });
}

export function findingsOf(results: ESLint.LintResult[]): string[] {
  return results.flatMap(({ filePath, messages }) =>
    messages
      .filter(({ fatal }) => !fatal)
      .map(
        ({ line, ruleId, message }) => `${path.basename(filePath)}:${line} ${ruleId} ${message}`,
      ),
  );
}
