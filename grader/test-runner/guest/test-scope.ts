// What a file of the tests can use and student code cannot: its runner's globals and modules.
import { jestGlobals } from "../../checks/jest";
import { LIBRARY_PREFIX } from "../../library/catalogue";
import type { Exports, ModuleLoader } from "../../modules/loader";
import { TEST_PACKAGE_PREFIX, VITEST_EXPECT } from "../../packages/names";
import { AS_TEST, TESTS_OWN_GLOBALS } from "../protocol";
import type { Start } from "../protocol";
import { withShould } from "./guarded-chai";
import { asTest, guardedJest } from "./guarded-mocks";
import type { ModuleMocks } from "./module-mocks";
import { globalsOfJest } from "./runners/jest";
import { globalsOfMocha } from "./runners/mocha";
import { globalsOfNode } from "./runners/node-test";
import type { Globals } from "./runners/runner";
import { OF_VI } from "./runners/vi";
import { globalsOfVitest } from "./runners/vitest";
import { realGlobal } from "./secrets";

type Runner = Start["project"]["runner"];
type Methods = Record<string, (...args: never[]) => unknown>;

/** The `jest` or the `vi` object. A method that has nothing to give gives the object, so that calls can be chained. */
function toolsWith(own: Methods): Methods {
  const get =
    (_tools: object, name: string): unknown =>
    (...args: never[]): unknown => {
      const value = (Object.hasOwn(own, name) ? own : (guardedJest as Methods))[name](...args);
      const isChained = value === guardedJest || (value === undefined && name !== "hoisted");
      return isChained ? tools : value;
    };
  const tools = new Proxy({}, { get }) as Methods;
  return tools;
}

export class TestScope {
  private readonly runners = new Map<Runner, Globals>();
  /** What all files of the tests share. */
  private readonly shared = Object.create(null) as Globals;

  public constructor(
    private readonly project: Start["project"],
    private readonly loader: ModuleLoader,
    private readonly mocks: ModuleMocks,
  ) {}

  /** Sets up the project's own runner, as its configuration asks. */
  public prepare(): void {
    const { runner, timeoutMs, beforeEach = [] } = this.project;
    const tools = toolsWith(runner === "vitest" ? OF_VI : {});
    if (timeoutMs) tools.setTimeout(timeoutMs as never);
    for (const method of beforeEach) jestGlobals.beforeEach(() => void tools[method]());
    // In Node's runner, a test imports all that it uses.
    Object.assign(this.shared, runner === "node:test" ? {} : this.globalsOf(runner), {
      global: realGlobal,
      [AS_TEST]: this.asTest.bind(this),
      __mocksReady: (): Promise<void> => this.mocks.makeReady(),
    });
    // So that `expect = chai.expect` in one file is there for all.
    for (const name of runner === "mocha" ? TESTS_OWN_GLOBALS : []) {
      let value: unknown;
      Object.defineProperty(this.shared, name, {
        get: () => value,
        set: (given: unknown) => void (value = given),
      });
    }
  }

  public globalsFor(file: string): object {
    return Object.assign(
      Object.create(this.shared) as Globals,
      this.toolsFor(this.project.runner, file),
    );
  }

  /** What a file gets by importing a runner. */
  public runnerModule(specifier: string, file: string): Exports {
    if (specifier === "node:test") return this.globalsOf(specifier);
    const runner = specifier === "vitest" || specifier === "mocha" ? specifier : "jest";
    const globals = this.globalsOf(runner);
    const whole = { ...globals, ...this.toolsFor(runner, file) };
    return { ...whole, __esModule: true, default: specifier === "expect" ? globals.expect : whole };
  }

  private toolsFor(runner: Runner, file: string): Globals {
    if (runner === "jest") return { jest: toolsWith(this.mocks.methodsFor(file, false)) };
    if (runner !== "vitest") return {};
    const vi = toolsWith({ ...OF_VI, ...this.mocks.methodsFor(file, true) });
    return { vi, vitest: vi };
  }

  private globalsOf(runner: Runner): Globals {
    const make: Record<Runner, () => Globals> = {
      "jest": globalsOfJest,
      "mocha": () => globalsOfMocha(this.project.timeoutMs),
      "vitest": () => globalsOfVitest(this.loader.load(TEST_PACKAGE_PREFIX + VITEST_EXPECT)),
      "node:test": () => globalsOfNode(() => this.loader.load(`${LIBRARY_PREFIX}assert`)),
    };
    if (!this.runners.has(runner)) this.runners.set(runner, make[runner]());
    return this.runners.get(runner) as Globals;
  }

  /** The object on which a test reads or sets this property: see test-edits.ts. */
  private asTest(object: unknown, key: string, mustBeMock?: boolean): unknown {
    if (object === realGlobal && TESTS_OWN_GLOBALS.includes(key)) return this.shared;
    return key === "should" ? withShould(object) : asTest(object, key, mustBeMock);
  }
}
