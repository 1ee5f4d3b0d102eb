// All that knows jest's parts is here: its test framework, `expect`, mocks and timers, without its
// command line or module loader. test/grader/checks.test.ts fails on an upgrade that breaks it.
import type { ModernFakeTimers } from "@jest/fake-timers";
import { expect } from "expect";
import * as circus from "jest-circus";
import { ModuleMocker } from "jest-mock";
import { JEST_METHODS, MOCK_METHODS, OLDER_MATCHERS } from "./jest-methods";

export type Block = ReturnType<typeof circus.getState>["rootDescribeBlock"];
type Handler = Parameters<typeof circus.addEventHandler>[0];

/** A test or a `describe`. Changing its `mode` before the run changes whether it runs. */
export type Declared = Block["children"][number];

export interface TestListener {
  started(test: Declared): unknown;
  /** Before the test's errors are gathered, so that what it left running can end. */
  ending?(): unknown;
  finished(test: Declared, errors: unknown[]): unknown;
  hookStarted?(type: string): void;
  hookFailed?(type: string, error: unknown): void;
}

/** Something of jest's that a test cannot have here. */
export class Unsupported extends Error {
  public constructor(what: string) {
    super(`${what} is not supported`);
  }
}

const mocker = new ModuleMocker(globalThis);
let fakeTimers: ModernFakeTimers | undefined;
let timersGlobal = globalThis;

/** For where jest has a `globalThis` of its own. */
export function fakeTimersIn(global: typeof globalThis): void {
  timersGlobal = global;
}

function timers(): ModernFakeTimers {
  const library = require("@jest/fake-timers") as typeof import("@jest/fake-timers");
  const config = { fakeTimers: {}, rootDir: "", testMatch: [] } as never;
  return (fakeTimers ??= new library.ModernFakeTimers({ global: timersGlobal, config }));
}

/** Node's own messages and our deadlines go by some timers, whatever a test asks. */
function sparingOurs(options: unknown): object {
  const asked = (typeof options === "object" ? options : {}) as { doNotFake?: string[] };
  const ours = ["nextTick", "hrtime", ...(timersGlobal === globalThis ? ["setImmediate"] : [])];
  return { ...asked, doNotFake: [...ours, ...(asked.doNotFake ?? [])] };
}

function jestMethod(name: string): (...args: unknown[]) => unknown {
  return (...args) => {
    if (name === "setTimeout") return void (circus.getState().testTimeout = Number(args[0]));
    if (!JEST_METHODS.includes(name)) throw new Unsupported(`jest.${name}`);
    if (name === "useFakeTimers") args = [sparingOurs(args[0])];
    const owner = MOCK_METHODS.includes(name) ? mocker : timers();
    const value: unknown = Reflect.apply(Reflect.get(owner, name) as () => unknown, owner, args);
    // As in jest, these can be chained.
    return /^use|AllMocks$/.test(name) ? jestGlobals.jest : value;
  };
}

const { describe, test } = circus;

/** A matcher's name in this version of jest. */
export function presentNameOf(matcher: string): string {
  return Object.hasOwn(OLDER_MATCHERS, matcher) ? OLDER_MATCHERS[matcher] : matcher;
}

function withOlderNames(matchers: object): object {
  return new Proxy(matchers, {
    get(_matchers, name): unknown {
      const value: unknown = Reflect.get(matchers, presentNameOf(name as string));
      return typeof value === "object" ? withOlderNames(value as object) : value;
    },
  });
}

/** For checks. Ordinary tests have an `expect` of their own. */
export const expectWithOlderNames: typeof expect = new Proxy(expect, {
  apply: (_expect, _self, [actual]: unknown[]): object => withOlderNames(expect(actual)),
});

/** What "@jest/globals" exports. */
export const jestGlobals = {
  ...circus.default,
  expect,
  xit: test.skip,
  xtest: test.skip,
  xdescribe: describe.skip,
  fit: test.only,
  fdescribe: describe.only,
  jest: new Proxy({}, { get: (_jest, name): unknown => jestMethod(String(name)) }),
};

/** Forgets every test, mock and fake timer. */
export function resetJest(): void {
  circus.resetState();
  mocker.restoreAllMocks();
  fakeTimers?.useRealTimers();
}

/** What holds all tests, and is no `describe` of the file's. */
export function rootBlock(): Block {
  return circus.getState().rootDescribeBlock;
}

/** Every test and `describe` so far, in order. */
export function declaredTests(block: Block = rootBlock()): Declared[] {
  return block.children.flatMap((child) =>
    child.type === "describeBlock" ? [child, ...declaredTests(child)] : [child],
  );
}

/** The `describe` whose body is running. */
export function currentBlock(): Block {
  return circus.getState().currentDescribeBlock;
}

/** Whether the test that is running has failed. */
export function isFailing(): boolean {
  return Boolean(circus.getState().currentlyRunningTest?.errors.length);
}

/** From now on, tests are declared in this `describe`. @returns the one before */
export function enterBlock(block: Block): Block {
  const outer = currentBlock();
  circus.getState().currentDescribeBlock = block;
  return outer;
}

/** What `expect.assertions` and its like have to say of the test that has just run. */
function errorsOfExpect(): unknown[] {
  const { suppressedErrors } = expect.getState();
  expect.setState({ suppressedErrors: [] });
  const counts = expect.extractExpectedAssertionsErrors();
  return [...suppressedErrors, ...counts.map(({ error }) => error)];
}

const TAKEN = new Error("The test has failed.");

/** Jest would put a message in place of an AssertionError, and could itself fail on the error's values. */
function takeErrors(test: { errors: unknown[] }, taken: unknown[]): void {
  taken.push(...test.errors.filter((error) => error !== TAKEN));
  test.errors = test.errors.slice(0, 1).map(() => TAKEN);
}

/** @throws the first error of the listener's, once every test has run */
export async function runJest(listener: TestListener): Promise<void> {
  const troubles: unknown[] = [];
  const errors: unknown[] = [];
  const handler: Handler = async (event) => {
    try {
      if (event.name === "hook_start") listener.hookStarted?.(event.hook.type);
      if (event.name === "hook_failure") listener.hookFailed?.(event.hook.type, event.error);
      const running = /_(started|failure|done)$/.test(event.name) && "test" in event && event.test;
      if (running) takeErrors(running, errors);
      if (event.name === "test_started") await listener.started(event.test);
      if (event.name !== "test_done") return;
      await listener.ending?.();
      // Jest pairs most errors with a second one, for its stack.
      const thrown = errors.splice(0).map((error) => [error].flat()[0]);
      await listener.finished(event.test, [...thrown, ...errorsOfExpect()]);
    } catch (error) {
      troubles.push(error);
    }
  };
  circus.addEventHandler(handler);
  try {
    await circus.run();
  } finally {
    circus.removeEventHandler(handler);
  }
  if (troubles.length > 0) throw troubles[0];
}
