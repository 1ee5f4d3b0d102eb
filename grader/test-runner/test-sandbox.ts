// One run of one test file in a fresh sandbox. Each test gets fuel of its own.
import type { CompiledHandIn, Module } from "../compile/translation";
import { memoryFor } from "../course/allowance";
import { isOfLibrary } from "../library/link";
import { awaitedAmong } from "../modules/loader";
import { environmentOf, guestFor } from "../pages/asks";
import { pageAnswers } from "../pages/page-files";
import { runAsTest } from "../programs/as-test";
import type { FailedRun } from "../programs/failure";
import { isRun } from "../programs/run-files";
import type { SourceFile } from "../result";
import { sharedInterpreter } from "../sandbox/interpreter";
import type { InterpreterUser } from "../sandbox/interpreter";
import { addToLog, haltFor, haltForTrap, moduleAnswers, RESERVE } from "../sandbox/sandbox";
import type { Halt } from "../sandbox/sandbox";
import { outlineOf } from "../sandbox/student-code";
import type { Checkpoint } from "./checkpoint";
import { headStart, keptModules } from "./head-start";
import { projectFiles } from "./project-files";
import type {
  DeclaredTest,
  Failure,
  Position,
  RunState,
  Start,
  TestEvent,
  TestRequest,
} from "./protocol";
import type { TestCode } from "./suite";

/** What is known once a file's tests are declared. */
export type Loaded = Pick<FileRun, "declared" | "failures" | "spent" | "unsupported"> & {
  loadingFuel: number;
  log: string[];
};

export interface FileRequest extends CompiledHandIn {
  code: TestCode;
  file: string;
  seed: number;
  /** The hand-in's, for `fs`. */
  files: SourceFile[];
  /** The answer's files that are not to run. */
  standIns?: string[];
  /** Without it the tests are only listed. */
  wanted?: Position[];
  /** The run ends as soon as one of these fails. */
  endsAtFailureOf?: Position[];
  /** Shared by runs that differ only in `wanted` and in their tests' fuel. */
  checkpoint?: Checkpoint<Loaded>;
  /** For the file's loading, and for each test. @param spent by all that came before */
  fuelFor(test: Position | undefined, spent: number): number;
}

export interface FileRun {
  /** Undefined if it was stopped before that. */
  declared?: DeclaredTest[];
  /** What was thrown while the tests were declared. */
  failures: Record<Position, Failure>;
  finished: Map<Position, { failure?: Failure; log: string[]; fuel: number }>;
  /** The most that loading took, and that one `beforeAll` or `afterAll` did. */
  sharedFuel: { loading: number; hooks: number };
  /** All the fuel that was used. */
  spent?: number;
  memoryBytes: number;
  /** Why it ended early, and in which test. There is none in an `afterAll`. */
  stop?: { halt: Halt | "stuck"; stack: string; test?: Position; log: string[] };
  unsupported?: string;
  /** What went wrong, where the file is a run of a program. */
  failedRun?: FailedRun;
}

/** Enough to take the outside's answer, and too little to begin another test. */
const LAST_FUEL = 2000;

function reachedFrom(file: string, modules: Module[]): Set<string> {
  const names = new Set([file]);
  for (const name of names) {
    const { imports = {} } = modules.find((module) => module.name === name) ?? {};
    Object.values(imports).forEach((each) => names.add(each));
  }
  return names;
}

/** A test file, and then the files that it brings along. */
function modulesOf({ code, file }: FileRequest): TestCode["modules"] {
  const names = [...reachedFrom(file, code.modules)];
  return names.flatMap((name) => code.modules.filter((module) => module.name === name));
}

/** What the student's files seem to add to the language's own classes, such as "Array.prototype.last". */
function addedBy(modules: Module[]): string[] {
  const code = modules.flatMap(({ map, code }) => (map ? code : [])).join("\n");
  const assigned = code.matchAll(
    /\b([A-Z]\w*(?:\.prototype)?)(?:\.|\[["'])([a-z_]\w*)(?:["']\])?\s*(?:\?\?|\|\|)?=[^=]/g,
  );
  const defined = code.matchAll(
    /defineProperty\(([A-Z]\w*(?:\.prototype)?),\s*["']([a-z_]\w*)["']/g,
  );
  return [...assigned, ...defined].map(([, owner, name]) => `${owner}.${name}`);
}

export async function runFile(request: FileRequest): Promise<FileRun> {
  const { assignment, translation, file, wanted, checkpoint } = request;
  if (isRun(file)) return runAsTest(request);
  const interpreter = await sharedInterpreter(guestFor(assignment), memoryFor(assignment));
  const own = modulesOf(request);
  const { hasPages } = assignment.project;
  const modules = [...own, ...translation.modules, ...(translation.pageLibrary ?? [])];
  const files = projectFiles(assignment, request.files);
  const reached = reachedFrom(file, modules);
  const { runner, timeoutMs, beforeEach } = assignment.project;
  const run: FileRun = {
    failures: {},
    finished: new Map(),
    sharedFuel: { loading: 0, hooks: 0 },
    memoryBytes: 0,
  };
  const wantedTests = new Set(wanted);
  let passedOver = 0;
  const nextTest = (): Position | undefined => {
    const { declared = [] } = run;
    const isLeft = ({ position }: DeclaredTest): boolean =>
      wantedTests.has(position) && !run.finished.has(position);
    while (passedOver < declared.length && !isLeft(declared[passedOver])) passedOver++;
    return declared.at(passedOver)?.position;
  };
  let [log, reserve, tank] = [[] as string[], 0, 0];
  let test: Position | undefined;
  let isOver = false;
  const stop = (halt: Halt | "stuck", stack: string = ""): void => {
    if (isOver) return;
    run.stop ??= { halt, stack, test, log };
    run.stop.stack ||= stack;
  };
  const refuel = (): void => {
    const fuel = request.fuelFor(test, run.spent ?? 0);
    reserve = RESERVE * fuel;
    interpreter.fuel = tank = fuel + reserve;
  };

  const loaded = (): Loaded => {
    const { declared, failures, spent, unsupported, sharedFuel } = run;
    return { declared, failures, spent, unsupported, loadingFuel: sharedFuel.loading, log };
  };
  const resume = ({ loadingFuel, log: printed, ...facts }: Loaded): TestRequest => {
    Object.assign(run, facts);
    run.sharedFuel.loading = loadingFuel;
    log = [...printed];
    test = nextTest();
    return { op: "run", wanted };
  };

  const follow = (event: TestEvent): void => {
    if (isOver) return;
    const failure = "finished" in event ? event.failure : undefined;
    const halt = run.stop?.halt ?? (failure && haltFor(failure.message));
    // Jest would go on to the next tests, whose results are thrown away, and each may take as long as this one.
    if (halt && failure?.stack) interpreter.fuel = LAST_FUEL;
    if (halt) return stop(halt, failure?.stack);
    if ("unsupported" in event) return void (run.unsupported = event.unsupported);
    if ("declared" in event) Object.assign(run, event);
    if ("hook" in event && event.hook.endsWith("Each")) return;
    const fuel = tank - interpreter.fuel;
    run.spent = (run.spent ?? 0) + fuel;
    if ("finished" in event) {
      run.finished.set(event.finished, { failure, log, fuel });
      isOver ||=
        failure !== undefined && Boolean(request.endsAtFailureOf?.includes(event.finished));
      log = [];
    } else if ("declared" in event) run.sharedFuel.loading = fuel;
    else run.sharedFuel.hooks = Math.max(run.sharedFuel.hooks, fuel);
    test = "hook" in event && event.hook === "afterAll" ? undefined : nextTest();
    refuel();
  };

  const user: InterpreterUser = {
    ...moduleAnswers(modules),
    isSealed: (name) => modules.some((module) => module.name === name && module.isSealed),
    file: files,
    ...(hasPages && pageAnswers(files, request.files, translation.modules)),
    shouldStop(): boolean {
      if (interpreter.fuel < reserve) stop("fuel");
      return isOver || run.stop !== undefined;
    },
    log: (text) => addToLog(log, text),
    flood: () => stop("canvas"),
    answer: (json) => String(follow(JSON.parse(json) as TestEvent)),
  };
  const start: Start = {
    op: "start",
    ...outlineOf(request),
    library: [...new Set(modules.filter(isOfLibrary).map(({ name }) => name))],
    added: addedBy(translation.modules),
    file,
    wanted,
    pauses: checkpoint !== undefined,
    seed: `${request.seed} ${file}`,
    project: { runner, timeoutMs, beforeEach },
    setup: request.code.setup,
    environment: hasPages ? environmentOf(own, assignment.project) : undefined,
    snapshots: own[0].snapshots ?? {},
    standIns: request.standIns ?? [],
    awaited: awaitedAmong(translation.modules).filter((name) => reached.has(name)),
    awaitedOfTests: awaitedAmong(own),
    replaced: own.flatMap(({ replaced }) => replaced),
  };
  const kept = keptModules(modules, start, request);
  interpreter.handOver(user, kept);
  let next: TestRequest = kept ? await headStart(interpreter, modules, kept, start) : start;
  const saved = checkpoint?.restore(interpreter);
  if (saved) next = resume(saved);
  refuel();
  try {
    while (!run.stop && !isOver) {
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
      if (state === "paused" && !run.stop) {
        checkpoint?.save(interpreter, loaded());
        next = resume(loaded());
        refuel();
      }
    }
  } catch (error) {
    stop(haltForTrap(error, interpreter));
  }
  return { ...run, memoryBytes: interpreter.memoryBytes };
}
