// Jest hands the course's tests to this runner, and the grader runs them in its sandbox.
// So jest gives the grade's own verdicts, an endless loop ends, and no code in work/ runs with Node's powers.
import fs from "node:fs";
import path from "node:path";
import type { SerializableError, Test, TestResult } from "@jest/test-result";
import type { Config } from "@jest/types";
import { loadCourse, stopsAtCompiling } from "../../grader";
import type { Course, Graded } from "../../grader";
import { InputError, messageOf, printable } from "../../grader/base";
import { forUser, Grader } from "../../grader/node";
import { commandLine } from "../common/command-line";
import { workFolderOf } from "../common/current-course";
import { fileResult } from "./results";
import { visibleTests } from "./visible-tests";
import type { TestFile } from "./visible-tests";
import { compileErrorsText, warningsOf } from "./warnings";

/** Jest makes a runner for each run. Under --watch, the grader stays warm from one to the next. */
let warmGrader: Grader | undefined;

/** @throws with what jest shows in place of the tests */
async function graded(course: Course, assignment: string, work: string): Promise<Graded> {
  if (!fs.existsSync(work))
    throw new InputError(
      `There is no ${forUser(work)} yet. Run ${commandLine("start")} to get it.`,
    );
  warmGrader ??= new Grader();
  const options = {
    assignment,
    visibleOnly: true,
    withoutStyle: true,
    withDeclarations: true,
    explained: true,
  };
  const result = await warmGrader.grade(course, work, options);
  if (result.status !== "graded")
    throw new Error(
      result.status === "error" ? `Bullseye itself failed: ${result.message}` : result.message,
    );
  if (stopsAtCompiling(result)) throw new InputError(compileErrorsText(result, work));
  return result;
}

export default class SandboxRunner {
  public readonly isSerial = true;

  public constructor(private readonly globalConfig: Config.GlobalConfig) {}

  public async runTests(
    tests: Test[],
    watcher: { isInterrupted(): boolean },
    onStart: (test: Test) => Promise<void>,
    onResult: (test: Test, result: TestResult) => Promise<void>,
    onFailure: (test: Test, error: SerializableError) => Promise<void>,
  ): Promise<void> {
    const course = loadCourse(tests[0].context.config.rootDir);
    const wanted = visibleTests(course).flatMap((known) =>
      tests.filter((test) => test.path === known.file).map((test) => ({ ...known, test })),
    );
    try {
      for (const assignment of new Set(wanted.map((each) => each.assignment))) {
        if (watcher.isInterrupted()) return;
        const files = wanted.filter((each) => each.assignment === assignment);
        const work = path.join(workFolderOf(course.folder), assignment);
        for (const { test } of files) await onStart(test);
        const result = await graded(course, assignment, work).catch(messageOf);
        if (typeof result === "string") {
          const error = { message: printable(result), stack: "" };
          for (const { test } of files) await onFailure(test, error);
          continue;
        }
        for (const [test, shown] of this.resultsOf(result, files, work))
          await onResult(test, shown);
      }
    } finally {
      if (!this.globalConfig.watch && !this.globalConfig.watchAll) closeGrader();
    }
  }

  /** In the order of the lessons, so that the first failure is the one to fix first. */
  private resultsOf(
    result: Graded,
    files: (TestFile & { test: Test })[],
    work: string,
  ): [Test, TestResult][] {
    const { globalConfig } = this;
    const rankOf = ({ name }: TestFile): number =>
      result.checks.findIndex(({ declared }) => declared?.file === name);
    let warnings = warningsOf(result, work);
    return files
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map((file, index) => {
        const isFirst = index === 0;
        const shown = fileResult(result, { ...file, work, isFirst, warnings, globalConfig });
        // Jest prints nothing of a file that -t has left out.
        if (!shown.skipped) warnings = [];
        return [file.test, shown];
      });
  }
}

export function closeGrader(): void {
  warmGrader?.close();
  warmGrader = undefined;
}
