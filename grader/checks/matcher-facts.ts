// What a failed jest matcher expected and got, in the two lines of a report.
import { asCode } from "../base/words";
import type { Mismatch } from "./mismatch";

export interface MatcherResult {
  /** From our own matchers. */
  mismatch?: Mismatch;
  name?: string;
  pass: boolean;
  message: string;
  expected?: unknown;
  actual?: unknown;
}

const COLOUR_CODES = /\x1b\[[\d;]*m/g;

/** Jest's message begins "expect(received).not.toContain(expected)". */
function claimIn(heading: string): string {
  const [, not, matcher = ""] = /\.(not\.)?(to\w+)\(/.exec(heading) ?? [];
  return `${not ? "not " : ""}${matcher.replace(/[A-Z]/g, " $&").toLowerCase()}`;
}

/** Only the matchers of equality give their values. The others have them in lines such as "Expected substring: ...". */
export function mismatchOf({
  mismatch,
  name,
  pass,
  message,
  expected,
  actual,
}: MatcherResult): Mismatch {
  if (mismatch) return mismatch;
  if (name !== undefined && !pass) return { expected: asCode(expected), got: asCode(actual) };
  const [heading, ...lines] = message
    .replace(COLOUR_CODES, "")
    .split("\n")
    .filter((line) => line.trim() !== "");
  const claim = claimIn(heading);
  // A matcher of the instructor's own has a message of its own.
  if (claim === "") return { expected: "this check to hold", got: [heading, ...lines].join("\n") };
  // The claim says "not" and "greater than" already.
  const plain = (line: string): string =>
    line.replace(/^(Expected|Received):? *(not )?([<>]=? )?/, "").replace(/: +(not )?/, ": ");
  const wanted = lines.filter((line) => line.startsWith("Expected")).map(plain);
  const others = lines
    .filter((line) => !line.startsWith("Expected") && !/^\s+(at |[>\d ]*\|)/.test(line))
    .map(plain);
  return {
    expected: [claim, wanted.join(", ")].join(" ").trim(),
    got: others.join("\n") || wanted.join(", "),
  };
}
