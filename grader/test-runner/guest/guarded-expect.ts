// Jest's `expect`, as the tests get it.
import { jestGlobals, presentNameOf, Unsupported } from "../../checks/jest";
import type { MatcherResult } from "../../checks/matcher-facts";
import { NOT_STARTED } from "../../compile/translation";
import type { Failure } from "../protocol";
import { mockBehind } from "./guarded-mocks";
import { collectionsAreEqual, honestError, honestPromise } from "./honest-values";
import { shown } from "./shown";
import { snapshotMatchers } from "./snapshots";

type Matchers = Record<string, (...args: unknown[]) => unknown>;

const { expect } = jestGlobals;
const MODIFIERS = ["not", "resolves", "rejects"];

expect.addEqualityTesters([collectionsAreEqual]);
expect.extend(snapshotMatchers);

/** The facts of each failed assertion, taken before anyone can change the values. */
export const assertions = new WeakMap<object, Failure["assertion"]>();

/** What fails the current test although it was caught, or never awaited. */
export const hushedErrors = new Set<unknown>();

function noteAssertion(error: unknown): never {
  const result = (error as { matcherResult?: MatcherResult } | null)?.matcherResult;
  const hasValues = result?.name !== undefined && !result.pass;
  if (result && !assertions.has(error as object)) {
    assertions.set(
      error as object,
      hasValues ? { expected: shown(result.expected), got: shown(result.actual) } : {},
    );
    // Student code may catch this error, and gets nothing of jest's through it.
    Object.assign(error as object, {
      matcherResult: { pass: result.pass, message: result.message },
    });
  }
  throw error;
}

/** A stub throws too, but is not the error that a test wants. */
function rethrown(error: unknown, wanted: unknown): never {
  if (error instanceof Error && String(error.message).startsWith(NOT_STARTED))
    hushedErrors.add(error);
  throw typeof wanted === "string" ? honestError(error) : error;
}

function honestActual(
  actual: unknown,
  modifiers: string[],
  matcher: string,
  [wanted]: unknown[],
): unknown {
  // Jest's own message then says that it must be a mock.
  if (/^toHave.*(Called|Returned)/.test(matcher)) return mockBehind(actual) ?? shown(actual);
  const isAboutThrowing = matcher.startsWith("toThrow");
  const call = actual as () => unknown;
  if (modifiers.some((modifier) => modifier !== "not")) {
    const promise = honestPromise(typeof actual === "function" ? call() : actual);
    if (!(promise instanceof Promise)) return promise;
    return promise.catch((error: unknown) =>
      rethrown(error, isAboutThrowing && error instanceof Error && wanted),
    );
  }
  if (typeof actual !== "function" || !isAboutThrowing) return actual;
  return (): unknown => {
    try {
      return call();
    } catch (error) {
      return rethrown(error, wanted);
    }
  };
}

/** A failure that nobody waits for still fails the test, as it does in jest. */
function watched(result: Promise<unknown>): PromiseLike<unknown> {
  let isAwaited = false;
  const outcome = result.catch(noteAssertion);
  outcome.catch((error: unknown) => isAwaited || hushedErrors.add(error));
  const awaited = (): Promise<unknown> => ((isAwaited = true), outcome);
  return {
    then: (...handlers: never[]) => awaited().then(...handlers),
    catch: (handler: never) => awaited().catch(handler),
    finally: (handler: never) => awaited().finally(handler),
  } as PromiseLike<unknown>;
}

function match(actual: unknown, modifiers: string[], matcher: string, args: unknown[]): unknown {
  const expectation = expect(honestActual(actual, modifiers, matcher, args));
  const matchers = modifiers.reduce<object>(
    (all, name) => Reflect.get(all, name) as object,
    expectation,
  );
  if (!(matcher in matchers)) throw new Unsupported(`the matcher ${matcher}`);
  try {
    const result = (matchers as Matchers)[matcher](...args);
    return result instanceof Promise ? watched(result) : result;
  } catch (error) {
    return noteAssertion(error);
  }
}

/** Student code is given another `Proxy` later. */
const RealProxy = Proxy;

function expectationOf(actual: unknown, modifiers: string[]): object {
  const get = (_target: object, key: string): unknown => {
    if (MODIFIERS.includes(key)) return expectationOf(actual, [...modifiers, key]);
    return key === "then"
      ? undefined
      : (...args: unknown[]): unknown => match(actual, modifiers, presentNameOf(key), args);
  };
  return new RealProxy({}, { get });
}

export const guardedExpect = new RealProxy(expect, {
  apply: (_expect, _self, [actual]: unknown[]): object => expectationOf(actual, []),
});
