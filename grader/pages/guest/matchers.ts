// The matchers of jest-dom, which believe only a real node, and whose messages suit a report.
import * as jestDom from "@testing-library/jest-dom/matchers";
import { inOneLine } from "./excerpt";
import { isNode, isObject } from "./jsdom-parts";

interface Result {
  pass: boolean;
  message(): string;
}

type Matcher = (this: { isNot?: boolean }, actual: unknown, ...args: unknown[]) => Result;

/** These give a text of the page, which is shown in quotes. */
const OF_TEXT = /TextContent|toHaveValue|Accessible|Description|Message|Selection/;

function shown(value: unknown): string {
  if (isNode(value)) return inOneLine(value);
  return value instanceof RegExp ? String(value) : (JSON.stringify(value) ?? String(value));
}

/** What jest-dom's own message says was there. */
function gotIn(message: string, matcher: string): string {
  const [, ...lines] = message.replace(/\x1b\[[\d;]*m/g, "").split("\n");
  const text = lines.join("\n").trim();
  const [, received] = /^Received:\s*([^]*)/m.exec(text) ?? [];
  if (received !== undefined) return OF_TEXT.test(matcher) ? shown(received) : received || "none";
  const [, state] = /^Received element (.*):$/m.exec(text) ?? [];
  if (state) return `an element that ${state}`;
  const isDifference = text.includes("- Expected");
  const found = lines
    .filter((line) => /^\+ (?!Received)/.test(line))
    .map((line) => line.slice(1).trim());
  return isDifference ? found.join(" ") || "none of that" : text;
}

function guarded(name: string, matcher: Matcher): Matcher {
  return function (actual, ...args): Result {
    const isNot = this.isNot === true;
    // In the form of jest's own messages, from which a report takes its two lines.
    const message = (got: string): string =>
      [
        `expect(element).${isNot ? "not." : ""}${name.replace(/HTML|DOM/, (word) => word[0] + word.slice(1).toLowerCase())}()`,
        `Expected: ${args.map(shown).join(", ")}`,
        `Received: ${got}`,
      ].join("\n");
    if (actual === null && name === "toBeInTheDocument" && isNot)
      return { pass: false, message: () => "" };
    if (!isNode(actual)) {
      const got =
        actual === null || actual === undefined
          ? "no such element"
          : "something that is no element";
      return {
        pass: isNot,
        message: () => message(isObject(actual) || !actual ? got : shown(actual)),
      };
    }
    const result = matcher.call(this, actual, ...args);
    return { pass: result.pass, message: () => message(gotIn(result.message(), name)) };
  };
}

export const matchers = Object.fromEntries(
  Object.entries(jestDom as unknown as Record<string, Matcher>)
    .filter(([name]) => /^to[A-Z]/.test(name))
    .map(([name, matcher]) => [name, guarded(name, matcher)]),
);
