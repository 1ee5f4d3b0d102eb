import "./process";
import "./text";

/** The package notes the methods of every built-in as it loads, and QuickJS has no Atomics. */
function nodesInspect(): typeof import("node-inspect-extracted") {
  const isLacking = !("Atomics" in globalThis);
  if (isLacking) Reflect.set(globalThis, "Atomics", {});
  const loaded = require("node-inspect-extracted") as typeof import("node-inspect-extracted");
  if (isLacking) Reflect.deleteProperty(globalThis, "Atomics");
  return loaded;
}

const { format, formatWithOptions, inspect, stripVTControlCharacters } = nodesInspect();

function isDeepStrictEqual(first: unknown, second: unknown): boolean {
  const assert = require("./assert") as { deepStrictEqual(first: unknown, second: unknown): void };
  try {
    assert.deepStrictEqual(first, second);
    return true;
  } catch {
    return false;
  }
}

module.exports = {
  ...(require("util/") as object),
  // The package's own are those of a much older Node.
  ...{ format, formatWithOptions, inspect, stripVTControlCharacters },
  ...{ TextEncoder, TextDecoder, isDeepStrictEqual },
  // As where the output is no terminal.
  styleText: (_style: unknown, text: string): string => text,
};
