// Puts a grade into the form in which jest's reporters, and editors, take the results of one file.
import path from "node:path";
import { createEmptyTestResult } from "@jest/test-result";
import type { AssertionResult, Test, TestResult } from "@jest/test-result";
import type { Config } from "@jest/types";
import { formatResultsErrors } from "jest-message-util";
import { feedbackText, hasUntoldCrash } from "../../grader";
import type { CheckResult, Feedback, Graded, StudentTest } from "../../grader";
import { printable, readText } from "../../grader/base";

export interface ShownFile {
  test: Test;
  /** What the grader calls it. */
  name: string;
  /** The student's folder. */
  work: string;
  /** A crash that no check shows is told with the first file. */
  isFirst: boolean;
  warnings: string[];
  globalConfig: Config.GlobalConfig;
}

/** One of jest's tests. */
interface Outcome {
  titles: string[];
  line?: number;
  failure?: Feedback;
  /** Whether another failure has shown the same place. */
  isEcho?: boolean;
  /** Whether it is a student's own test that did not run. */
  isPending?: boolean;
  log?: string[];
}

/** Checks run from a bundle, so their lines are found by their words. Those made in a loop may have none. */
function lineOf({ id, title }: CheckResult, lines: string[]): number | undefined {
  const marks = [`"${id}"`, `'${id}'`, title];
  return marks.map((mark) => lines.findIndex((line) => line.includes(mark)) + 1).find(Boolean);
}

function outcomeOf({ file, titles, line, status, failure, log }: StudentTest): Outcome {
  const isPending = status === "skipped" || status === "waiting";
  return { titles: titles.length > 0 ? titles : [file], line, failure, log, isPending };
}

function outcomesIn(result: Graded, { test, name, isFirst }: ShownFile): Outcome[] {
  const lines = readText(test.path).split("\n");
  const own = result.checks.filter(({ declared }) => declared?.file === name);
  const outcomes = own.map((check): Outcome => {
    const step = result.steps.find(({ id }) => id === check.step)?.title ?? check.step;
    return {
      titles: check.declared?.titles ?? [step, check.title],
      line: check.declared?.line ?? lineOf(check, lines),
      failure: check.status === "passed" ? undefined : check,
      isEcho: check.status === "blocked" || check.follows !== undefined,
      log: check.log,
    };
  });
  const ofStudent = (result.studentTests?.tests ?? []).filter(({ file }) => file === name);
  outcomes.unshift(...ofStudent.map(outcomeOf));
  const hasCrash = isFirst && result.crash && hasUntoldCrash(result);
  const crash = { titles: ["the whole program runs"], failure: result.crash ?? undefined };
  return hasCrash ? [crash, ...outcomes] : outcomes;
}

/** Jest shows the code around the first place. */
function stackOf({ failure = {}, line = 1 }: Outcome, { test, work }: ShownFile): string {
  const inWork = failure.file && failure.line && `${path.join(work, failure.file)}:${failure.line}`;
  const places = [...(inWork ? [inWork] : []), `${test.path}:${line}`];
  return places.map((place) => `    at test (${place}:1)`).join("\n");
}

function assertionOf(outcome: Outcome, file: ShownFile): AssertionResult {
  const { titles, line, failure } = outcome;
  const fullName = titles.join(" ");
  const isWanted = new RegExp(file.globalConfig.testNamePattern ?? "", "i").test(fullName);
  const message = failure && `${feedbackText(failure)}\n${stackOf(outcome, file)}`;
  const verdict = failure ? "failed" : "passed";
  return {
    ancestorTitles: titles.slice(0, -1),
    title: titles[titles.length - 1],
    fullName,
    status: isWanted && !outcome.isPending ? verdict : "pending",
    location: line === undefined ? null : { line, column: 1 },
    failureMessages: isWanted && message ? [printable(message)] : [],
    failureDetails: [],
    numPassingAsserts: 0,
    duration: null,
  };
}

/** @param result with the declaration of each check */
export function fileResult(result: Graded, file: ShownFile): TestResult {
  const { test, warnings, globalConfig } = file;
  const outcomes = outcomesIn(result, file);
  const assertions = outcomes.map((outcome) => assertionOf(outcome, file));
  const count = (status: string): number => assertions.filter((it) => it.status === status).length;
  const failures = assertions.flatMap((assertion, index) => {
    const options = { ...globalConfig, noCodeFrame: outcomes[index].isEcho };
    return formatResultsErrors([assertion], test.context.config, options, test.path) ?? [];
  });
  const logs = outcomes.flatMap(({ log, titles }, index) =>
    log && assertions[index].status !== "pending" ? [[`${titles.at(-1)}:`, ...log].join("\n")] : [],
  );
  const printed = [
    ...warnings.map((text) => ({ type: "warn" as const, message: printable(text), origin: "" })),
    ...logs.map((text) => ({ type: "log" as const, message: printable(text), origin: "" })),
  ];
  // Jest takes a file without results for a mistake, but the grader lists no skipped test.
  const none = { ...assertionOf({ titles: ["every test is skipped"] }, file), status: "pending" };
  return {
    ...createEmptyTestResult(),
    testFilePath: test.path,
    testResults: assertions.length > 0 ? assertions : [none as AssertionResult],
    numPassingTests: count("passed"),
    numFailingTests: count("failed"),
    numPendingTests: count("pending"),
    skipped: count("pending") === assertions.length,
    failureMessage: failures.join("\n") || null,
    console: printed.length > 0 && !globalConfig.silent ? printed : undefined,
  };
}
