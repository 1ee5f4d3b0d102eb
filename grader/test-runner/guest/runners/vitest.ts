// What "vitest" exports.
import { jestGlobals } from "../../../checks/jest";
import type { Exports } from "../../../modules/loader";
import { declareBlock, declareTest } from "../declaring";
import { guardedChai } from "../guarded-chai";
import { guardedExpect } from "../guarded-expect";
import type { Expect } from "../guarded-expect";
import { matcherKey } from "../secrets";
import { chainable, skipItself } from "./runner";
import type { Globals, Modifiers } from "./runner";

type Body = (context?: object) => unknown;

/** What vitest-expect.ts exports. */
interface Assertions {
  chai: Exports;
  expect: Expect;
  counting(body: () => unknown): Promise<void>;
}

interface Options extends Partial<Record<"skip" | "only" | "todo" | "fails", boolean>> {
  timeout?: number;
}

/** The options may come before the body or after it, where a number is a timeout. */
function partsOf(
  modifiers: Modifiers,
  rest: unknown[],
): Modifiers & { body?: Body; timeout?: number } {
  const body = rest.find((each) => typeof each === "function") as Body | undefined;
  const other = rest.find((each) => each !== body) as Options | number | undefined;
  const { skip, only, todo, fails, timeout } =
    typeof other === "number" ? ({ timeout: other } as Options) : (other ?? {});
  const focus = only ? "only" : undefined;
  const mark = modifiers.mark ?? (skip || todo ? "never" : focus);
  return { mark, body, timeout, isFailing: modifiers.isFailing ?? fails };
}

/** Types are gone when a test runs. */
function anything(): unknown {
  return new Proxy(anything, { get: () => anything() });
}

/** @param script the exports of vitest-expect.ts, which still wait for the matchers' key */
export function globalsOfVitest(script: unknown): Globals {
  const library = (script as (key: symbol) => Assertions)(matcherKey);
  const [chai, expect] = [guardedChai(library.chai), guardedExpect(library.expect, true)];
  const cleanUps: Body[] = [];
  const onTestFinished = (job: Body): void => void cleanUps.push(job);
  const contextFor = (name: unknown): object => ({
    expect,
    task: { name },
    skip: skipItself,
    onTestFinished,
  });
  const cleanUp = (jobs: Body[]) => async (): Promise<void> => {
    for (const job of jobs.splice(0).reverse()) await job();
  };
  // A hook may give back the function that undoes it.
  const hook =
    (add: typeof jestGlobals.beforeAll, undoing?: Body[]) =>
    (body: Body, timeout?: number): void => {
      const run = async (): Promise<void> => {
        const result = await body(contextFor(""));
        if (typeof result === "function") undoing?.push(result as Body);
      };
      add(run as never, timeout);
    };
  jestGlobals.afterEach(cleanUp(cleanUps) as never);
  const test = chainable((modifiers, title, ...rest) => {
    const { body, mark, timeout, isFailing } = partsOf(modifiers, rest);
    const run = (): Promise<void> => library.counting(() => body?.(contextFor(title)));
    declareTest(title, body && run, mark, timeout, isFailing);
  }, false);
  const describe = chainable((modifiers, title, ...rest) => {
    const { body, mark } = partsOf(modifiers, rest);
    declareBlock(title, () => body?.(test), mark, true);
  }, false);
  return {
    ...{ test, it: test, describe, suite: describe, onTestFinished },
    ...{ expect, chai, assert: chai.assert, should: chai.should },
    ...{ expectTypeOf: anything, assertType: anything },
    beforeAll(body: Body, timeout?: number): void {
      const undoing: Body[] = [];
      hook(jestGlobals.beforeAll, undoing)(body, timeout);
      jestGlobals.afterAll(cleanUp(undoing) as never);
    },
    beforeEach: hook(jestGlobals.beforeEach, cleanUps),
    afterAll: hook(jestGlobals.afterAll),
    afterEach: hook(jestGlobals.afterEach),
  };
}
