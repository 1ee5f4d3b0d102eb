// Chai, as the tests get it: the course's own version, or the one inside vitest.
import { posesAsBuiltIn } from "../../library/posing";
import type { Exports } from "../../modules/loader";
import type { Failure } from "../protocol";
import { noteFacts } from "./assertion-facts";
import { dom } from "./dom";
import { shown } from "./shown";

/** Whether it holds, the message if not, the same for `not`, and the two values. */
type Claim = [
  holds: unknown,
  message: unknown,
  negated: unknown,
  expected?: unknown,
  actual?: unknown,
];

interface Assertion {
  assert(...claim: Claim): void;
  not: Assertion;
}

interface Chai {
  Assertion: { new (value: unknown, message?: string): Assertion; prototype: Assertion };
  AssertionError: new (message: string) => Error;
  util: {
    flag(assertion: Assertion, name: string): unknown;
    getMessage(assertion: Assertion, claim: Claim): string;
  };
}

const START = /^expected #\{(this|act)\} /;

/** The chai that was loaded last. */
let current: Chai | undefined;

function factsOf({ util }: Chai, assertion: Assertion, claim: Claim): Failure["assertion"] {
  const [, message, negated, expected] = claim;
  const isNegated = Boolean(util.flag(assertion, "negate"));
  const template = String(isNegated ? negated : message);
  const note = util.flag(assertion, "message") as string | undefined;
  const subject = util.flag(assertion, "object");
  const actual = claim.length > 4 && claim[4] !== undefined ? claim[4] : subject;
  if (!isNegated && /^expected #\{\w+\} to (be|(\w+ )?equal) #\{exp\}/.test(template))
    return { expected: shown(expected), got: shown(actual), note };
  const words = (text: string): string =>
    util
      .getMessage(assertion, [false, text, text, expected, actual])
      .slice(note ? note.length + 2 : 0);
  if (!START.test(template)) return { expected: "this check to hold", got: words(template), note };
  const [wanted, instead] = words(template.replace(START, "")).split(/,? but (?:got )?/);
  const isAboutThrowing = typeof subject === "function" && wanted.includes("throw");
  return {
    expected: wanted,
    got: instead ?? (isAboutThrowing ? "no error" : shown(subject)),
    note,
  };
}

/** What `chai.should()` gives. */
function shouldHelpers({ Assertion }: Chai): object {
  const helpers = (begin: (value: unknown) => Assertion): object => {
    const method =
      (name: string) =>
      (value: unknown, ...rest: unknown[]): unknown =>
        Reflect.apply(Reflect.get(begin(value), name) as () => unknown, begin(value), rest);
    const exist = (value: unknown): unknown => Reflect.get(begin(value), "exist");
    return { exist, equal: method("equal"), throw: method("throw"), Throw: method("throw") };
  };
  return {
    ...helpers((value) => new Assertion(value)),
    not: helpers((value) => new Assertion(value).not),
  };
}

/** Every assertion ends in `assert`, so that is where its facts are taken. @returns the exports for the tests */
export function guardedChai(exports: Exports): Exports {
  const chai = (current = exports as unknown as Chai);
  const { prototype } = chai.Assertion;
  const assert = Reflect.get(prototype, "assert");
  prototype.assert = function (...claim): void {
    try {
      const searching = /include|contain/.test(String(claim[1])) ? ["has", "indexOf"] : [];
      if (posesAsBuiltIn(chai.util.flag(this, "object"), searching))
        throw new chai.AssertionError("the value only claims to be a built-in one");
      Reflect.apply(assert, this, claim);
    } catch (error) {
      dom.pages?.noteSubject(chai.util.flag(this, "object"));
      noteFacts(error as object, factsOf(chai, this, claim));
      throw error;
    }
  };
  // Chai's own would change Object.prototype, which is locked.
  const should = (): object => shouldHelpers(chai);
  return Reflect.set(exports, "should", should)
    ? exports
    : { ...exports, should, __esModule: true };
}

/** What a test reads `should` from. The value's own property of that name would be the student's to choose. */
export function withShould(value: unknown): unknown {
  if (!current || value === undefined || value === null) return value;
  return { should: new current.Assertion(value) };
}
