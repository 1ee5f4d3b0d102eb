// What crosses the wall when ordinary jest tests run inside the sandbox, beside the student's code.
import type { Outline, Thrown } from "../sandbox/guest/protocol";

/** How the names of a spec's own modules begin, to tell them from the student's. */
export const TEST_PREFIX = "<spec>/";

/** What test-edits.ts has the tests call. */
export const AS_TEST = "__asTest";

/** What a test file can use without importing it. Student code cannot reach these. */
export const TEST_GLOBALS = `describe fdescribe xdescribe it fit xit test xtest expect jest
  beforeAll beforeEach afterAll afterEach global fail ${AS_TEST}`.split(/\s+/);

/** The packages that a test file may import. */
export const TEST_PACKAGES = ["@jest/globals", "expect"];

/** A test's place in its file, such as "0.2" for the third in the first `describe`. */
export type Position = string;

export interface Start extends Outline {
  op: "start";
  file: string;
  seed: string;
  countsXit: boolean;
  /** The built-ins that the tests themselves replace, such as "Math.random". */
  replaced: string[];
  /** What the hand-in adds to built-ins, such as "Array.prototype.last". */
  added: string[];
  /** The tests to run. Without it they are only declared, against stand-ins for the student's files. */
  wanted?: Position[];
}

/** "jobs" lets promises go on, and "timer" moves the clock to the next timer. */
export type TestRequest = Start | { op: "jobs" | "timer" };

export type RunState = "running" | "done" | "stuck";

export interface DeclaredTest {
  position: Position;
  /** Those of its `describe`s, and last its own. */
  titles: string[];
  mode?: "skip" | "only" | "todo";
  /** Of the call that declared it. */
  stack: string;
}

export interface Failure extends Thrown {
  /** Set for a failed assertion. The values are there if its matcher gave them. */
  assertion?: { expected?: string; got?: string };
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
