import "./process";
import { posesAsBuiltIn } from "../posing";

type Comparison = (...values: unknown[]) => void;
type Assert = typeof import("node:assert");

const assert = require("assert/") as Assert;

function guarded(compare: Comparison): Comparison {
  return (...values) => {
    compare(...values);
    if (posesAsBuiltIn(values.slice(0, 2), ["has", "forEach"]))
      assert.fail("a value only claims to be a built-in one");
  };
}

const [loose, strict] = [assert.deepEqual, assert.deepStrictEqual].map((compare) =>
  guarded(compare as Comparison),
);

Object.assign(assert, { deepEqual: loose, deepStrictEqual: strict });
Object.assign(assert.strict, { deepEqual: strict, deepStrictEqual: strict });
module.exports = assert;
