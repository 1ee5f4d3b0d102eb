// Snapshots that stand in the test itself. Those in files are refused, since the sandbox has no files.
import { format } from "pretty-format";

interface Result {
  name: string;
  pass: boolean;
  expected: string;
  actual: string;
  message(): string;
}

/** As jest writes them. */
const FORMAT = {
  escapeRegex: true,
  escapeString: false,
  printBasicPrototype: false,
  printFunctionName: false,
};

/** A snapshot of several lines is indented to fit the test. */
function withoutIndent(snapshot: string): string {
  const [, indent] = /^\s*\n([ \t]*)\S[^]*\n\s*$/.exec(snapshot) ?? [];
  if (indent === undefined) return snapshot;
  const lines = snapshot.split("\n").slice(1, -1);
  return lines.map((line) => line.slice(indent.length)).join("\n");
}

function toMatchInlineSnapshot(value: unknown, snapshot: string): Result {
  const [expected, actual] = [withoutIndent(snapshot), format(value, FORMAT)];
  return { name: "snapshot", pass: expected === actual, expected, actual, message: () => "" };
}

function toThrowErrorMatchingInlineSnapshot(
  this: { promise?: string },
  received: unknown,
  snapshot: string,
): Result {
  try {
    if (this.promise) throw received;
    (received as () => unknown)();
  } catch (error) {
    return toMatchInlineSnapshot((error as Error | null)?.message, snapshot);
  }
  return { ...toMatchInlineSnapshot("", snapshot), pass: false, actual: "no error" };
}

export const snapshotMatchers = { toMatchInlineSnapshot, toThrowErrorMatchingInlineSnapshot };
