// What crosses the wall when ordinary tests run inside the sandbox, beside the student's code.
import type { Project } from "../course/project/project";
import type { Environment, PageFacts } from "../pages/protocol";
import type { ProgramStart } from "../programs/protocol";
import type { Outline, Thrown } from "../sandbox/guest/protocol";

/** How the names of the tests' own modules begin, to tell them from the student's. */
export const TEST_PREFIX = "<tests>/";

/** Before an import, it means the file in a __mocks__ folder that stands for that module. */
export const MANUAL_MOCK = "<mock>";

/** What test-edits.ts has the tests call. */
export const AS_TEST = "__asTest";

/** Mocha's tests often make globals of these. Only tests see them. */
export const TESTS_OWN_GLOBALS = ["chai", "expect", "assert", "should", "sinon"];

/** Whether the runner in the sandbox supplies this import itself. */
export function isOfRunner(specifier: string): boolean {
  return ["@jest/globals", "expect", "vitest", "mocha", "node:test"].includes(specifier);
}

/** How a test is skipped: as `xit` is, as `test.skip` is, or for good, as `test.todo` is. */
export type Skip = "xit" | "skip" | "never";

/** A test's place in its file, such as "0.2" for the third in the first `describe`. */
export type Position = string;

export interface Start extends Outline {
  op: "start";
  file: string;
  seed: string;
  project: Pick<Project, "runner" | "timeoutMs" | "beforeEach">;
  /** The modules that are loaded before the file. */
  setup: string[];
  /** The tests' own files with `await` at their top. */
  awaitedOfTests: string[];
  snapshots: Record<string, string>;
  /** The answer's files that are not run, while the tests are listed. */
  standIns: string[];
  /** The built-ins that the tests themselves replace, such as "Math.random". */
  replaced: string[];
  /** What the hand-in adds to built-ins, such as "Array.prototype.last". */
  added: string[];
  /** Present if the file has a global `document`. */
  environment?: Environment;
  /** The tests to run. Without it they are only declared. */
  wanted?: Position[];
  /** Makes it wait for "go", once the library and these packages are loaded. */
  preloaded?: string[];
  /** Makes it wait for "run", once the tests are declared. */
  pauses?: boolean;
}

/** "jobs" lets promises go on, and "timer" moves the clock to the next timer. */
export type TestRequest =
  Start | ProgramStart | { op: "go" | "run"; wanted?: Position[] } | { op: "jobs" | "timer" };

export type RunState = "running" | "paused" | "done" | "stuck";

export interface DeclaredTest {
  position: Position;
  /** Those of its `describe`s, and last its own. */
  titles: string[];
  /** Of its `describe`s and of itself, from the outside in. */
  skips: Skip[];
  isFocused: boolean;
  /** Of the call that declared it. */
  stack: string;
}

export interface Failure extends Thrown {
  /** Set for a failed assertion. The values are there if its matcher gave them. */
  assertion?: { expected?: string; got?: string; note?: string };
  page?: PageFacts;
  /** The exports that the starter has and the hand-in lacks. */
  absent?: NonNullable<Thrown["missing"]>[];
}

/** What the guest tells the outside as it goes. */
export type TestEvent =
  | { declared: DeclaredTest[]; failures: Record<Position, Failure> }
  | { started: Position }
  | { hook: string }
  | { finished: Position; failure?: Failure }
  | { unsupported: string };
