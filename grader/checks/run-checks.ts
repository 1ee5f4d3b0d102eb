// A jest test runner that stays: jest starts once, and its framework then runs the specs afresh for each hand-in.
import { setImmediate as nextTurn } from "node:timers/promises";
import type * as Circus from "jest-circus";
import { messageOf } from "../base/errors";
import { isHiddenSpec, specFiles } from "../course/assignment";
import { beginTask } from "../node/processor-time";
import { Exam } from "./check-run";
import type { CheckInfo, CheckOutcome, ExamRequest } from "./verdict";
import { assertOnlyChecks } from "./strays";

export type ExamProgress =
  { checks: CheckInfo[] } | { started: string } | { outcome: CheckOutcome };

export type Examine = (
  request: ExamRequest,
  report: (progress: ExamProgress) => Promise<void>,
) => Promise<void>;

/** The parts of jest-runtime that we use. */
interface Runtime {
  requireInternalModule(file: string): unknown;
  requireModule(file: string): unknown;
  resetModules(): void;
  enterTestCode(): void;
  setGlobalsForRuntime(globals: object): void;
}

type RunnerArguments = [
  globalConfig: unknown,
  config: unknown,
  environment: { global: { expect: unknown; Error: ErrorConstructor } },
  runtime: Runtime,
  testPath: string,
];

let announce: (examine: Examine) => void;

/** Settles once jest has called the runner. */
export const runnerStarted = new Promise<Examine>((resolve) => void (announce = resolve));

function examinerFor(circus: typeof Circus, runtime: Runtime, realm: object): Examine {
  // Jest keeps every value that a global has ever had, so one object serves all the exams.
  const hall: { exam?: Exam } = {};
  Object.assign(realm, { hall });
  return async (request, report) => {
    const exam = (hall.exam = new Exam(request));
    let brokenCheck: Error | undefined;
    let endTask = (): void => undefined;
    // An assertion in a promise or a timer that the check did not await.
    const unawaited: unknown[] = [];
    const keep = (error: unknown): void => void unawaited.push(error);
    const follow: Parameters<typeof circus.addEventHandler>[0] = async (event) => {
      try {
        if (event.name === "hook_failure")
          throw new Error(
            `A ${event.hook.type} in the checks of ${request.assignment.name} failed: ${messageOf(event.error)}`,
          );
        if (event.name === "test_fn_start") {
          await report({ started: event.test.name });
          endTask = beginTask("checking");
        }
        if (event.name === "test_done") {
          await nextTurn();
          const errors = event.test.errors.map((error: unknown) =>
            Array.isArray(error) ? (error[0] as unknown) : error,
          );
          await report({
            outcome: exam.conclude(event.test.name, [...unawaited.splice(0), ...errors]),
          });
          endTask();
        }
      } catch (error) {
        brokenCheck ??= error as Error;
      }
    };
    circus.resetState();
    runtime.resetModules();
    runtime.enterTestCode();
    for (const file of specFiles(request.assignment).filter(
      (spec) => request.withHidden || !isHiddenSpec(spec),
    )) {
      exam.isLoadingHidden = isHiddenSpec(file);
      runtime.requireModule(file);
      assertOnlyChecks(circus.getState().rootDescribeBlock, exam, file);
    }
    await report({ checks: exam.checks });
    circus.addEventHandler(follow);
    process.on("unhandledRejection", keep).on("uncaughtException", keep);
    try {
      await circus.run();
    } finally {
      endTask();
      process.off("unhandledRejection", keep).off("uncaughtException", keep);
      circus.removeEventHandler(follow);
      // The framework's state is such a global, and through its tests it would keep this hand-in's modules.
      const { rootDescribeBlock } = circus.getState();
      rootDescribeBlock.children.length = rootDescribeBlock.tests.length = 0;
    }
    if (brokenCheck) throw brokenCheck;
  };
}

export default async function runner(...args: RunnerArguments): Promise<never> {
  const [, , environment, runtime] = args;
  // Jest's own runner sets up `test` and `expect`, on the empty entry file.
  await (
    require("jest-circus/runner") as { default(...all: RunnerArguments): Promise<unknown> }
  ).default(...args);
  // The framework's public entry, which can be reset and run again, keeps its own list of tests. Specs must add to that one.
  const circus = runtime.requireInternalModule(require.resolve("jest-circus")) as typeof Circus;
  runtime.setGlobalsForRuntime({ ...circus.default, expect: environment.global.expect });
  Object.assign(environment.global, circus.default);
  // Jest takes a stack trace for every assertion, and no report shows one.
  environment.global.Error.stackTraceLimit = 0;
  announce(examinerFor(circus, runtime, environment.global));
  return new Promise<never>(() => undefined);
}
