import "./process";
import "./text";

/** Stands for the class, which is large, and is loaded only for code that names it. */
const LaterUrl = {
  [Symbol.hasInstance]: (value: unknown): boolean => "URL" in globalThis && value instanceof URL,
};

/** The package notes the methods of every built-in as it loads, and URL with its first object. QuickJS has no Atomics. */
function nodesInspect(): typeof import("node-inspect-extracted") {
  const standIns = Object.entries({ Atomics: {}, URL: LaterUrl });
  const lacking = standIns.filter(([name]) => !(name in globalThis));
  for (const [name, standIn] of lacking) Reflect.set(globalThis, name, standIn);
  const loaded = require("node-inspect-extracted") as typeof import("node-inspect-extracted");
  loaded.inspect(Object.create(null));
  for (const [name] of lacking) Reflect.deleteProperty(globalThis, name);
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

const old = require("util/") as typeof import("node:util");

/** The package knows a function's own form with a promise by a key of its own, and not by Node's. */
const custom = Symbol.for("nodejs.util.promisify.custom");
const promisify = (original: () => void): unknown =>
  Reflect.get(Object(original) as object, custom) ?? old.promisify(original);

module.exports = {
  ...old,
  promisify: Object.assign(promisify, { custom }),
  // The package's own are those of a much older Node.
  ...{ format, formatWithOptions, inspect, stripVTControlCharacters },
  ...{ TextEncoder, TextDecoder, isDeepStrictEqual },
  // As where the output is no terminal.
  styleText: (_style: unknown, text: string): string => text,
};
