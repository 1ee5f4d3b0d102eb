// Snapshots, in the test itself or in its file of __snapshots__. None is ever written.
import { format, plugins } from "pretty-format";
import type { Start } from "../protocol";
import { matcherKey } from "./secrets";

interface Result {
  name: string;
  pass: boolean;
  expected: string;
  actual: string;
  message(): string;
}

interface Matching {
  promise?: string;
  equals(first: unknown, second: unknown): boolean;
}

/** As jest and vitest write them, and as jest did before version 29. */
const FORMATS = [false, true].map((isOld) => ({
  escapeRegex: true,
  escapeString: isOld,
  printBasicPrototype: isOld,
  printFunctionName: false,
  plugins: [plugins.AsymmetricMatcher, plugins.DOMElement, plugins.DOMCollection],
}));

let current = { stored: {} as Start["snapshots"], title: "", separator: " ", isVitest: false };
const uses = new Map<string, number>();

/** @param titles those of the test that is about to run */
export function beginSnapshots({ snapshots, project }: Start, titles: string[]): void {
  const isVitest = project.runner === "vitest";
  const separator = isVitest ? " > " : " ";
  current = {
    stored: snapshots,
    title: titles.join(separator),
    separator: isVitest ? separator : ": ",
    isVitest,
  };
}

function nextStored(hint: unknown): string {
  const { stored, title, separator } = current;
  const name = typeof hint === "string" ? title + separator + hint : title;
  const key = `${name} ${uses.set(name, (uses.get(name) ?? 0) + 1).get(name)}`;
  return Object.hasOwn(stored, key) ? stored[key] : `(no snapshot is called "${key}")`;
}

/** A snapshot of several lines has a line break at each end, and in a test is indented to fit. */
function withoutIndent(snapshot: string): string {
  const [, indent] = /^\s*\n([ \t]*)\S[^]*\n\s*$/.exec(snapshot) ?? [];
  if (indent === undefined) return snapshot;
  const lines = snapshot.split("\n").slice(1, -1);
  return lines.map((line) => line.slice(indent.length)).join("\n");
}

/** The value, with each matcher of the shape in place of what it accepts. */
function masked(matching: Matching, value: unknown, shape: unknown): unknown {
  if (typeof shape !== "object" || shape === null) return value;
  if (matcherKey in shape) return matching.equals(value, shape) ? shape : value;
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(shape).map(([key, inner]) => [
    key,
    masked(matching, Reflect.get(value, key), inner),
  ]);
  return Object.assign(Array.isArray(value) ? [] : {}, value, Object.fromEntries(fields)) as object;
}

function compared(value: unknown, snapshot: string): Result {
  const expected = withoutIndent(snapshot);
  const written = (options: (typeof FORMATS)[number]): string =>
    format(value, options).replace(/\r\n?/g, "\n");
  const pass = FORMATS.some((options) => written(options) === expected);
  return { name: "snapshot", pass, expected, actual: written(FORMATS[0]), message: () => "" };
}

function errorCompared({ promise }: Matching, received: unknown, snapshot: string): Result {
  try {
    if (promise) throw received;
    (received as () => unknown)();
  } catch (error) {
    return compared(current.isVitest ? error : (error as Error | null)?.message, snapshot);
  }
  return { ...compared("", snapshot), pass: false, actual: "no error" };
}

export const snapshotMatchers = {
  toMatchSnapshot(this: Matching, value: unknown, ...rest: unknown[]): Result {
    return compared(masked(this, value, rest[0]), nextStored(rest.at(-1)));
  },
  toMatchInlineSnapshot(this: Matching, value: unknown, ...rest: unknown[]): Result {
    return compared(
      masked(this, value, rest[0]),
      rest.find((each) => typeof each === "string") ?? "",
    );
  },
  toThrowErrorMatchingSnapshot(this: Matching, received: unknown, hint?: string): Result {
    return errorCompared(this, received, nextStored(hint));
  },
  toThrowErrorMatchingInlineSnapshot(this: Matching, received: unknown, snapshot: string): Result {
    return errorCompared(this, received, snapshot);
  },
};
