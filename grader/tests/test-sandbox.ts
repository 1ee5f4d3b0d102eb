// One run of one test file in a fresh sandbox. Each test gets fuel of its own.
import type { CompiledHandIn } from "../compile/translation";
import { limitsOf } from "../course/assignment";
import { LIMITS } from "../limits";
import { sharedInterpreter } from "../sandbox/interpreter";
import {
  addToLog,
  CHARACTER_FUEL,
  haltFor,
  haltForTrap,
  moduleAnswers,
  QUESTION_FUEL,
  RESERVE,
} from "../sandbox/sandbox";
import type { Halt } from "../sandbox/sandbox";
import { outlineOf } from "../sandbox/student-code";
import { localeAnswer } from "./locale-answers";
import type {
  DeclaredTest,
  Failure,
  LocaleQuestion,
  Position,
  RunState,
  TestEvent,
  TestRequest,
} from "./protocol";
import type { TestCode } from "./suite";

export interface FileRequest extends CompiledHandIn {
  code: TestCode;
  file: string;
  seed: number;
  /** Without it the tests are only listed. */
  wanted?: Position[];
  /** For the file's loading, and for each test. */
  fuelFor(test: Position | undefined): number;
}

export interface FileRun {
  /** Undefined if it was stopped before that. */
  declared?: DeclaredTest[];
  /** What was thrown while the tests were declared. */
  failures: Record<Position, Failure>;
  finished: Map<Position, { failure?: Failure; log: string[] }>;
  /** Why it ended early, and in which test. There is none in an `afterAll`. */
  stop?: { halt: Halt | "stuck"; stack: string; test?: Position; log: string[] };
  unsupported?: string;
}

/** The files that a test file brings along. */
function modulesOf({ code, file }: FileRequest): TestCode["modules"] {
  const names = new Set([file]);
  const called = (name: string): TestCode["modules"] =>
    code.modules.filter((module) => module.name === name);
  for (const name of names)
    for (const { imports } of called(name))
      Object.values(imports).forEach((each) => names.add(each));
  return [...names].flatMap(called);
}

export async function runFile(request: FileRequest): Promise<FileRun> {
  const { assignment, translation, file, wanted } = request;
  const interpreter = await sharedInterpreter("test-guest", limitsOf(assignment).memoryBytes);
  const own = modulesOf(request);
  const run: FileRun = { failures: {}, finished: new Map() };
  const nextTest = (): Position | undefined => {
    const isLeft = ({ position }: DeclaredTest): boolean =>
      Boolean(wanted?.includes(position)) && !run.finished.has(position);
    return run.declared?.find(isLeft)?.position;
  };
  let [log, reserve] = [[] as string[], 0];
  let test: Position | undefined;
  const stop = (halt: Halt | "stuck", stack: string = ""): void => {
    run.stop ??= { halt, stack, test, log };
    run.stop.stack ||= stack;
  };
  const refuel = (): void => {
    reserve = RESERVE * request.fuelFor(test);
    interpreter.fuel = request.fuelFor(test) + reserve;
  };

  const follow = (event: TestEvent): void => {
    const failure = "finished" in event ? event.failure : undefined;
    const halt = run.stop?.halt ?? (failure && haltFor(failure.message));
    if (halt) return stop(halt, failure?.stack);
    if ("unsupported" in event) run.unsupported = event.unsupported;
    if ("declared" in event) Object.assign(run, event);
    if ("finished" in event) {
      run.finished.set(event.finished, { failure, log });
      log = [];
    }
    if ("hook" in event && event.hook.endsWith("Each")) return;
    test = "hook" in event && event.hook === "afterAll" ? undefined : nextTest();
    refuel();
  };

  interpreter.handOver({
    ...moduleAnswers([...own, ...translation.modules]),
    shouldStop(): boolean {
      if (interpreter.fuel < reserve) stop("fuel");
      return run.stop !== undefined;
    },
    log: (text) => addToLog(log, text),
    flood: () => stop("canvas"),
    answer(json): string {
      const message = JSON.parse(json) as TestEvent | LocaleQuestion;
      if (!("kind" in message)) return String(follow(message));
      interpreter.fuel -= QUESTION_FUEL + CHARACTER_FUEL * json.length;
      return JSON.stringify(
        json.length > LIMITS.localeQuestionBytes ? [null, "too long"] : localeAnswer(message),
      );
    },
  });

  refuel();
  let next: TestRequest = {
    op: "start",
    ...outlineOf(request),
    file,
    wanted,
    seed: `${request.seed} ${file}`,
    countsXit: assignment.countXit,
    replaced: own.flatMap(({ replaced }) => replaced),
  };
  try {
    while (!run.stop) {
      const exchange = interpreter.exchange(JSON.stringify(next));
      if (interpreter.fuel < 0) stop("fuel");
      if ("uncaught" in exchange) {
        const { message, stack } = exchange.uncaught;
        stop(haltFor(`InternalError: ${message}`) ?? "memory", stack);
        break;
      }
      const state = exchange.json as RunState;
      if (state === "done") break;
      if (state === "stuck" && !exchange.hasJobsLeft) stop("stuck");
      next = { op: exchange.hasJobsLeft ? "jobs" : "timer" };
    }
  } catch (error) {
    stop(haltForTrap(error, interpreter));
  }
  return run;
}
