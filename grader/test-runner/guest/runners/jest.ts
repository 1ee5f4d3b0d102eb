// Jest's globals.
import { jestGlobals } from "../../../checks/jest";
import { declareBlock, declareTest } from "../declaring";
import type { Body } from "../declaring";
import { guardedExpect } from "../guarded-expect";
import type { Expect } from "../guarded-expect";
import { chainable } from "./runner";
import type { Globals, Modifiers } from "./runner";

/** Older jest had this, and tests still call it where a right answer never comes. */
function fail(reason: unknown = "fail() was called"): never {
  throw reason instanceof Error ? reason : new Error(String(reason));
}

function tests(modifiers?: Modifiers): Body {
  return chainable(
    ({ mark, isFailing }, title, body, timeout) =>
      void declareTest(title, body as Body, mark, timeout as number, isFailing),
    true,
    modifiers,
  );
}

function blocks(modifiers?: Modifiers): Body {
  const declare = ({ mark }: Modifiers, title: unknown, body: unknown): void =>
    declareBlock(title, () => (body as Body)(), mark);
  return chainable(declare, false, modifiers);
}

export function globalsOfJest(): Globals {
  const { beforeAll, beforeEach, afterAll, afterEach, expect } = jestGlobals;
  const [test, xit] = [tests(), tests({ mark: "xit" })];
  return {
    ...{ beforeAll, beforeEach, afterAll, afterEach, fail },
    ...{ test, it: test, xit, xtest: xit, fit: tests({ mark: "only" }) },
    ...{
      describe: blocks(),
      xdescribe: blocks({ mark: "xit" }),
      fdescribe: blocks({ mark: "only" }),
    },
    expect: guardedExpect(expect as unknown as Expect),
  };
}
