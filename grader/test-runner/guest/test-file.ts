// Declares one file's tests, runs those that are wanted, and tells the outside of each.
import { declaredTests, fakeTimersIn, isFailing, runJest, Unsupported } from "../../checks/jest";
import { LIBRARY_PREFIX } from "../../library/catalogue";
import type { TracerEntry } from "../../library/entries/tracer";
import { Missing } from "../../sandbox/guest/hand-in-modules";
import type { Outside } from "../../sandbox/guest/protocol";
import { TRACER_MODULE } from "../../trace/protocol";
import type { Failure, Position, Start, TestEvent } from "../protocol";
import { assertions, factsOf, hushedErrors } from "./assertion-facts";
import {
  declareDeferred,
  declaringErrors,
  keepOnly,
  pathTo,
  positionOf,
  summaryOf,
} from "./declaring";
import { dom } from "./dom";
import { guardedJest } from "./guarded-mocks";
import { builtInDoor, throughDoor } from "./replaced-built-ins";
import { lockBuiltIns } from "./lock";
import { realGlobal } from "./secrets";
import { beginSnapshots } from "./snapshots";
import { TestModules } from "./test-modules";

const MAX_TEXT = 4000;
/** Taken before any test can replace it. */
const { stringify } = JSON;

export class TestFile {
  public isDone = false;
  public isPaused = false;
  private readonly modules: TestModules;

  public constructor(
    private readonly outside: Outside,
    private readonly request: Start,
    private readonly restartLog: () => void,
  ) {
    this.modules = new TestModules(outside, request);
    try {
      // Tests spy on `fs`. Replacing its functions gains student code no more than writing a file does.
      const library = [...this.modules.loadLibrary()].filter(
        ([name]) => !name.startsWith(`${LIBRARY_PREFIX}fs`),
      );
      const [, tracer] = library.find(([name]) => name === TRACER_MODULE) ?? [];
      (tracer as TracerEntry | undefined)?.describeWith(dom.pages?.described);
      const failTest = (error: unknown): void => this.noteUncaught(error);
      const services = { outside, failTest, jest: guardedJest, throughDoor: builtInDoor };
      // The page's globals take the place of the library's.
      const replaced =
        dom.pages?.begin(services, request.replaced, request.environment) ?? request.replaced;
      lockBuiltIns(
        { ...request, replaced },
        library.map(([, exports]) => exports),
      );
    } catch (error) {
      // No student's code has run yet.
      this.tell({ unsupported: `the library could not start (${String(error)})` });
      throw error;
    }
    fakeTimersIn(throughDoor(realGlobal, "setTimeout"));
  }

  public preload(packages: string[]): void {
    try {
      for (const name of packages) this.modules.loader.load(name);
      this.modules.prepare();
    } catch {
      // The test that imports it meets the same error.
    }
  }

  public async start(chosen?: Position[]): Promise<void> {
    this.request.wanted ??= chosen;
    await this.modules.loadTests().catch((error: unknown) => declaringErrors.set("", error));
    await declareDeferred();
    const tests = declaredTests().filter((declared) => declared.type === "test");
    const failures = [...declaringErrors].map(
      ([block, error]) => [block, this.failureOf(error)] as const,
    );
    this.tell({ declared: tests.map(summaryOf), failures: Object.fromEntries(failures) });
    if (this.request.pauses) this.isPaused = true;
    else await this.runOnly(this.request.wanted);
  }

  public async runOnly(wanted: Position[] | undefined): Promise<void> {
    this.isPaused = false;
    keepOnly(new Set(wanted));
    await this.run().finally(() => (this.isDone = true));
  }

  public noteUncaught(error: unknown): void {
    hushedErrors.add(error);
  }

  private run(): Promise<void> {
    return runJest({
      started: (test) => {
        this.restartLog();
        dom.pages?.noteTestStart();
        beginSnapshots(
          this.request,
          pathTo(test).map(({ name }) => name),
        );
        this.tell({ started: positionOf(test) });
      },
      hookStarted: (hook) => {
        if (hook === "afterEach" && isFailing()) dom.pages?.keepFacts();
        this.tell({ hook });
      },
      finished: (test, errors) => {
        const all = [...hushedErrors, ...errors];
        hushedErrors.clear();
        const failure = all.length > 0 ? this.failureOf(all[0]) : undefined;
        this.tell({ finished: positionOf(test), failure });
      },
    });
  }

  private failureOf(error: unknown): Failure {
    if (error instanceof Unsupported) this.tell({ unsupported: error.message });
    try {
      const ofMatcher = factsOf(error);
      const assertion = ofMatcher ?? dom.pages?.factsOfQuery(error);
      return {
        assertion,
        page: dom.pages?.facts(ofMatcher !== undefined && assertions.has(error as object)),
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
    this.outside.answer(stringify(event));
  }
}
