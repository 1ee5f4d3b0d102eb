// What each failed assertion expected and got, whichever library made it.
import type { Failure } from "../protocol";
import { shown } from "./shown";

/** The facts of each failed assertion, taken before anyone can change the values. */
export const assertions = new WeakMap<object, Failure["assertion"]>();

/** What fails the current test although it was caught, or never awaited. */
export const hushedErrors = new Set<unknown>();

/** Student code may catch the error, and must not get a matcher through it. */
export function noteFacts(error: object, facts: Failure["assertion"]): void {
  assertions.set(error, facts);
  for (const key of ["expected", "actual"]) Reflect.deleteProperty(error, key);
}

/** What Node's `assert` throws. */
interface AssertionError extends Error {
  code: string;
  operator?: string;
  actual: unknown;
  expected: unknown;
  generatedMessage: boolean;
}

function factsOfAssert(error: AssertionError): Failure["assertion"] {
  const { operator = "", actual, expected, message, generatedMessage } = error;
  const note = generatedMessage ? undefined : message;
  const got = shown(actual);
  if (/^(throws|rejects)$/.test(operator) && actual === undefined)
    return { expected: "an error", got: "none", note: message };
  if (operator === "==" && expected === true && !actual)
    return { expected: "a truthy value", got, note };
  if (/^(not|!=)/.test(operator)) return { expected: `anything but ${shown(expected)}`, got, note };
  if (/equal|^==/i.test(operator)) return { expected: shown(expected), got, note };
  if (operator === "match") return { expected: `to match ${shown(expected)}`, got, note };
  return { expected: "this check to hold", got: message };
}

export function factsOf(error: unknown): Failure["assertion"] {
  const isOfAssert = (error as Partial<AssertionError> | null)?.code === "ERR_ASSERTION";
  return (
    assertions.get(error as object) ??
    (isOfAssert ? factsOfAssert(error as AssertionError) : undefined)
  );
}
