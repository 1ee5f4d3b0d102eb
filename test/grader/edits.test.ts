import fs from "node:fs";
import { expect, test } from "@jest/globals";
import { parse } from "../../grader/compile/members";
import { smallEdits } from "../../grader/edits/edits";
import { spliced } from "../../grader/edits/small-edit";

const variants = (text, name = "a.ts") =>
  smallEdits(name, text).map((edit) => [edit.kind, spliced(text, [edit]).replace(/\s+/g, " ")]);
const inFunction = (body) => `function f(a, b) { ${body} }`;

test.each([
  ["bound", "return a < b;", "return a <= b;"],
  ["operator", "return a + b;", "return a - b;"],
  ["logic", "return a && b;", "return a || b;"],
  ["brackets", "return a + b / 2;", "return (a + b) / 2;"],
  ["constant", "return a * 2;", "return a * 3;"],
  ["name", "return a * a;", "return a * b;"],
  ["property", "return a.x;", "return a.y;"],
  ["method", "return Math.floor(a);", "return Math.ceil(a);"],
  ["off-by-one", "return a[b];", "return a[(b + 1)];"],
  ["statement", "a.push(b); return a;", "; return a;"],
  ["flow", "a.concat(b);", "return a.concat(b);"],
  ["sort", "return a.sort();", "return a.sort((a, b) => a - b);"],
  ["binding", "return a.map(b.score);", "return a.map(b.score.bind(b));"],
])("%s: %s can become %s", (kind, before, after) => {
  expect(variants(inFunction(before))).toContainEqual([kind, inFunction(after)]);
});

test("types and imports have no edits", () => {
  expect(variants('import a from "a"; type Two = 2 | "two"; interface B { c: true }')).toEqual([]);
});

test("every edit of real code changes it, still parses, and keeps its lines", () => {
  const text = fs.readFileSync("grader/base/words.ts", "utf8");
  const edits = smallEdits("a.ts", text);
  expect(edits.length).toBeGreaterThan(50);
  for (const edit of edits) {
    const edited = spliced(text, [edit]);
    expect(edited).not.toBe(text);
    expect(edited.split("\n")).toHaveLength(text.split("\n").length);
    expect([edit, parse("a.ts", edited).parseDiagnostics.length]).toEqual([edit, 0]);
    expect(text.slice(0, edit.at).split("\n")).toHaveLength(edit.line);
  }
});
