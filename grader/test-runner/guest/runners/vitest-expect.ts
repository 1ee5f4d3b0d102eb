// Vitest's own `expect`, put together from its parts. This is a script apart: see kit/setup/bundles.ts.
import {
  addCustomEqualityTesters,
  ASYMMETRIC_MATCHERS_OBJECT,
  customMatchers,
  getState,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";
import type { ExpectStatic } from "@vitest/expect";
import * as chai from "chai";

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

let count = 0;
let isRightCount: ((made: number) => boolean) | undefined;

function begin(value: unknown, message?: string): object {
  count++;
  return chai.expect(value, message);
}

const expect = begin as unknown as ExpectStatic;
const extend = Reflect.get(chai.expect, "extend") as (owner: object, matchers: object) => void;

Object.assign(expect, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
  getState: () => getState(expect),
  extend: (matchers: object) => extend.call(chai.expect, expect, matchers),
  addEqualityTesters: addCustomEqualityTesters,
  assertions: (wanted: number) => void (isRightCount = (made): boolean => made === wanted),
  hasAssertions: () => void (isRightCount = (made): boolean => made > 0),
  unreachable: (message?: string) => chai.assert.fail(message ?? "this line must not be reached"),
});
Reflect.set(globalThis, GLOBAL_EXPECT, expect);
setState({}, expect);
expect.extend(customMatchers);

/** Runs a test's body, and holds it to `expect.assertions`. */
async function counting(body: () => unknown): Promise<void> {
  [count, isRightCount] = [0, undefined];
  await body();
  const isRight = isRightCount as ((made: number) => boolean) | undefined;
  if (isRight?.(count) === false)
    throw new Error(`the test made ${count} assertions, which is not the number that it expects`);
}

export { chai, counting, expect };
