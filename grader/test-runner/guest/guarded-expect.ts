// The `expect` of jest or of vitest, as the tests get it.
import { presentNameOf, Unsupported } from "../../checks/jest";
import type { MatcherResult } from "../../checks/matcher-facts";
import { NOT_STARTED } from "../../compile/translation";
import type { Failure } from "../protocol";
import { assertions, hushedErrors, noteFacts } from "./assertion-facts";
import { dom } from "./dom";
import { mockBehind } from "./guarded-mocks";
import { collectionsAreEqual, honestError, honestPromise } from "./honest-values";
import { shown } from "./shown";
import { snapshotMatchers } from "./snapshots";

type Matchers = Record<string, (...args: unknown[]) => unknown>;

export interface Expect {
  (actual: unknown, message?: string): object;
  addEqualityTesters(testers: never[]): void;
  extend(matchers: object): void;
}

/** An expectation that has not met its matcher yet. */
interface Begun {
  expect: Expect;
  actual: unknown;
  message?: string;
  modifiers: string[];
}

const MODIFIERS = ["not", "resolves", "rejects"];

function valuesOf({ name, expected, actual }: Partial<MatcherResult>): Failure["assertion"] {
  const isText = name === "snapshot";
  return {
    expected: isText ? String(expected) : shown(expected),
    got: isText ? String(actual) : shown(actual),
  };
}

/** @param matcher its name */
function noteAssertion(error: unknown, matcher: string): never {
  // A matcher that was added to vitest has its values on the error.
  if (
    error instanceof Error &&
    error.constructor.name.includes("JestExtendError") &&
    !assertions.has(error)
  ) {
    const { expected, actual } = error as Partial<MatcherResult>;
    const name = matcher.endsWith("Snapshot") ? "snapshot" : matcher;
    noteFacts(error, expected === undefined ? {} : valuesOf({ name, expected, actual }));
  }
  const result = (error as { matcherResult?: MatcherResult } | null)?.matcherResult;
  if (result && !assertions.has(error as object)) {
    noteFacts(error as object, result.name !== undefined && !result.pass ? valuesOf(result) : {});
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
  if (/^to(Have|Be).*(Called|Returned|Resolved)/.test(matcher))
    return mockBehind(actual) ?? shown(actual);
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
function watched(result: Promise<unknown>, matcher: string): PromiseLike<unknown> {
  let isAwaited = false;
  const outcome = result.catch((error: unknown) => noteAssertion(error, matcher));
  outcome.catch((error: unknown) => isAwaited || hushedErrors.add(error));
  const awaited = (): Promise<unknown> => ((isAwaited = true), outcome);
  return {
    then: (...handlers: never[]) => awaited().then(...handlers),
    catch: (handler: never) => awaited().catch(handler),
    finally: (handler: never) => awaited().finally(handler),
  } as PromiseLike<unknown>;
}

function chained({ expect, message, modifiers }: Begun, actual: unknown): object {
  const expectation = message === undefined ? expect(actual) : expect(actual, message);
  return modifiers.reduce((all, name) => Reflect.get(all, name) as object, expectation);
}

function match(begun: Begun, matcher: string, args: unknown[]): unknown {
  dom.pages?.noteSubject(begun.actual);
  const matchers = chained(begun, honestActual(begun.actual, begun.modifiers, matcher, args));
  if (!(matcher in matchers)) throw new Unsupported(`the matcher ${matcher}`);
  try {
    const result = (matchers as Matchers)[matcher](...args);
    return result instanceof Promise ? watched(result, matcher) : result;
  } catch (error) {
    return noteAssertion(error, matcher);
  }
}

/** Student code is given another `Proxy` later. */
const RealProxy = Proxy;

/** @param hasChains whether chai's way of writing works too, as in vitest */
function expectationOf(begun: Begun, hasChains: boolean): object {
  const get = (_target: object, key: string): unknown => {
    if (MODIFIERS.includes(key))
      return expectationOf({ ...begun, modifiers: [...begun.modifiers, key] }, hasChains);
    if (key === "then") return undefined;
    if (!hasChains || /^(to|last|nth)[A-Z]/.test(key))
      return (...args: unknown[]): unknown => match(begun, presentNameOf(key), args);
    const chain = chained(begun, begun.actual);
    const link: unknown = Reflect.get(chain, key);
    // Some links can be both called and gone on from.
    return typeof link === "function"
      ? new RealProxy(link, {
          apply: (method, _self, args): unknown => Reflect.apply(method, chain, args),
        })
      : link;
  };
  return new RealProxy({}, { get });
}

export function guardedExpect(expect: Expect, hasChains: boolean = false): Expect {
  expect.addEqualityTesters([collectionsAreEqual as never]);
  // A project may load jest-dom in a configuration that cannot be read, so every page has it.
  expect.extend({ ...snapshotMatchers, ...dom.pages?.matchers });
  const guarded: Expect = new RealProxy(expect, {
    apply: (_expect, _self, [actual, message]: [unknown, string?]): object =>
      expectationOf({ expect, actual, message, modifiers: [] }, hasChains),
    // The test fails either way.
    get: (_expect, key): unknown => (key === "soft" ? guarded : Reflect.get(expect, key)),
  });
  return guarded;
}
