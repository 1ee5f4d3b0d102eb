// Declares one file's tests, runs those that are wanted, and tells the outside of each.
import { declaredTests, fakeTimersIn, jestGlobals, runJest, Unsupported } from "../../checks/jest";
import type { Declared } from "../../checks/jest";
import { Missing } from "../../sandbox/guest/modules";
import type { Outside } from "../../sandbox/guest/protocol";
import { AS_TEST } from "../protocol";
import type { DeclaredTest, Failure, Position, Start, TestEvent } from "../protocol";
import { throughDoor } from "./replaced-built-ins";
import { assertions, guardedExpect, hushedErrors } from "./guarded-expect";
import { asTest, guardedJest } from "./guarded-mocks";
import { lockBuiltIns } from "./lock";
import { realGlobal } from "./secrets";
import { TestModules } from "./test-modules";

type Describe = typeof jestGlobals.xdescribe;

const MAX_TEXT = 4000;

/** Older jest had this, and tests still call it where a right answer never comes. */
function fail(reason: unknown = "fail() was called"): never {
  throw reason instanceof Error ? reason : new Error(String(reason));
}

function pathTo(declared: Declared): Declared[] {
  return declared.parent ? [...pathTo(declared.parent), declared] : [];
}

function positionOf(declared: Declared): Position {
  return pathTo(declared)
    .map((each) => each.parent?.children.indexOf(each))
    .join(".");
}

function summaryOf(test: Declared): DeclaredTest {
  const path = pathTo(test);
  const modes = path.map(({ mode }) => mode || undefined);
  return {
    position: positionOf(test),
    titles: path.map(({ name }) => name),
    mode: modes.includes("skip") ? "skip" : modes.findLast(Boolean),
    stack: String((test as { asyncError?: Error }).asyncError?.stack),
  };
}

export class TestFile {
  public isDone = false;
  private readonly modules: TestModules;
  /** What was thrown while the tests were being declared, by the place of the block. The file's own is "". */
  private readonly failures: Record<Position, Failure> = {};

  public constructor(
    private readonly outside: Outside,
    private readonly request: Start,
    private readonly restartLog: () => void,
  ) {
    const { describe, test, xdescribe, xit } = jestGlobals;
    const guarded = { only: this.guarded(describe.only), skip: this.guarded(describe.skip) };
    this.modules = new TestModules(outside, request, {
      ...jestGlobals,
      describe: Object.assign(this.guarded(describe), guarded),
      xdescribe: this.guarded(request.countsXit ? describe : xdescribe),
      xit: request.countsXit ? test : xit,
      xtest: request.countsXit ? test : xit,
      expect: guardedExpect,
      global: realGlobal,
      jest: guardedJest,
      fail,
      [AS_TEST]: asTest,
    });
    try {
      lockBuiltIns(request, this.modules.student.loadLibrary());
    } catch (error) {
      // No student's code has run yet.
      this.tell({ unsupported: `the library could not start (${String(error)})` });
      throw error;
    }
    fakeTimersIn(throughDoor(realGlobal, "setTimeout"));
  }

  public async start(): Promise<void> {
    const { file, wanted, awaited } = this.request;
    if (wanted && awaited.length > 0) await this.modules.student.loadAwaited();
    try {
      this.modules.load(file);
    } catch (error) {
      this.failures[""] = this.failureOf(error);
    }
    const tests = declaredTests().filter((declared) => declared.type === "test");
    this.tell({ declared: tests.map(summaryOf), failures: this.failures });
    for (const test of tests) {
      if (!wanted?.includes(positionOf(test))) test.mode = "skip";
      // One at a time, so that each has fuel of its own.
      test.concurrent = false;
    }
    await this.run().finally(() => (this.isDone = true));
  }

  public noteUncaught(error: unknown): void {
    hushedErrors.add(error);
  }

  private run(): Promise<void> {
    return runJest({
      started: (test) => {
        this.restartLog();
        this.tell({ started: positionOf(test) });
      },
      hookStarted: (hook) => this.tell({ hook }),
      finished: (test, errors) => {
        const all = [...hushedErrors, ...errors];
        hushedErrors.clear();
        const failure = all.length > 0 ? this.failureOf(all[0]) : undefined;
        this.tell({ finished: positionOf(test), failure });
      },
    });
  }

  /** Student code that throws in one `describe` costs that block's tests, and not the whole file. */
  private guarded(describe: Describe): Describe {
    const caught =
      (body: (...args: never[]) => unknown) =>
      (...args: never[]): unknown => {
        const block = declaredTests().at(-1) as Declared;
        try {
          return body(...args);
        } catch (error) {
          return void (this.failures[positionOf(block)] = this.failureOf(error));
        }
      };
    const each =
      (...table: [never]) =>
      (title: string, body: () => unknown): void =>
        void describe.each(...table)(title, caught(body) as never);
    const plain = (title: string, body: () => unknown): void =>
      describe(title, caught(body) as never);
    return Object.assign(plain, { each }) as unknown as Describe;
  }

  private failureOf(error: unknown): Failure {
    if (error instanceof Unsupported) this.tell({ unsupported: error.message });
    try {
      const assertion = assertions.get(error as object);
      return {
        assertion,
        message: String(assertion ? (error as Error).message : error).slice(0, MAX_TEXT),
        stack: error instanceof Error ? String(error.stack).slice(0, MAX_TEXT) : "",
        missing: error instanceof Missing ? error.missing : undefined,
        loading: this.modules.loadingAt(error),
        absent:
          error instanceof TypeError && this.request.wanted
            ? this.modules.absentExports()
            : undefined,
      };
    } catch {
      return { message: "an error that cannot be shown", stack: "" };
    }
  }

  private tell(event: TestEvent): void {
    this.outside.answer(JSON.stringify(event));
  }
}
