// The dashboard groups a class by why it lost points.
import { expect, test } from "@jest/globals";
import { markupOf } from "../../grader/report/page";
import type { Graded } from "../../grader/result";
import { causesIn } from "../../kit/class/students/causes";
import type { Row } from "../../kit/class/students/dashboard-row";
import { Causes } from "../../kit/pages/class/causes";
import { wordsOf } from "../support/class";
import { gradeEdit } from "../support/kit";
import { gradeByTests } from "../support/own-course";

function sectionFor(results: Graded[]): string {
  const rows = results.map(
    (result, index) =>
      ({ name: `sample${index}`, causes: causesIn(result), parts: { auto: result.score } }) as Row,
  );
  return markupOf(Causes({ rows, linkTo: ({ name }) => name }));
}

test("ordinary tests group the same mistake, however it is written, and keep a student's text as text", async () => {
  const tests = `import { last } from "./answer";
    test("of two", () => expect(last(["a", "b"])).toBe("b"));`;
  const withBody = (body: string) =>
    `export function last(items: string[]): string {\n  ${body}\n}`;
  const starter = withBody('throw new Error("Not started: last");');
  const results: Graded[] = [];
  for (const body of [
    "return items[0];",
    "const [first] = items;\n  return first;",
    'throw new Error("<b>oops</b>");',
    'throw new Error("Not started: last");',
    "return items[items.length - 1];",
  ]) {
    results.push(await gradeByTests(withBody(body), { "last.test.ts": tests }, { starter }));
  }
  const section = sectionFor(results);
  expect(wordsOf(section)).toMatch(
    /2\s\(40%\) Fails "of two" Expected "b"; got "a".*sample0.*sample1.*2 rarer causes, of one student each/,
  );
  expect(wordsOf(section)).toMatch(/last is not started.*sample3/);
  expect(section).not.toMatch(/<b>oops|sample4/);
});

test("hints tell apart two mistakes that fail one check, and what follows from them is no cause", async () => {
  const causesOf = async (formula: string) =>
    causesIn(await gradeEdit("darts", { replace: { "Math.random() * maxX": formula } }));
  const beyond = await causesOf("Math.random() * (maxX + 1)");
  const below = await causesOf("(Math.random() - 0.5) * maxX");
  expect([beyond, below]).toMatchObject([
    [{ lesson: "02-dart.ipynb", why: expect.stringContaining("just past the limit") }],
    [{ title: beyond[0].title, why: expect.stringContaining("below 0") }],
  ]);
  expect(below[0].key).not.toBe(beyond[0].key);
});
