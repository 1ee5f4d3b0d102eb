// An answer that is plainly broken costs what the rubric says, in a sum that a student can redo.
import { expect, test } from "@jest/globals";
import { caveats } from "../../grader/report/outline";
import { terminalReport } from "../../grader/report/terminal";
import { workOf } from "../../kit/grades/facts";
import { gradeByTests } from "../support/own-course";

const TESTS = `import { double } from "./answer";
  describe("basics", () => { test("one", () => expect(double(1)).toBe(2)); });
  describe("more", () => { for (const n of [2, 3, 4, 5]) test("of " + n, () => expect(double(n)).toBe(2 * n)); });`;

const wrongFor = (...numbers: number[]) =>
  `export function double(n: number): number { return [${numbers}].some((m) => m === n) ? 0 : 2 * n; }`;

const grade = (answer: string, ceilings: object[], options = {}, rubric = {}) =>
  gradeByTests(
    answer,
    {
      "double.test.ts": TESTS,
      "double.hidden.test.ts": `test("secret", () => expect(1).toBe(1));`,
      "rubric.json": {
        correctness: { steps: { "hidden-tests": { weight: 0 } } },
        ceilings,
        ...rubric,
      },
    },
    options,
  );

const BASICS = [{ steps: ["basics"], percent: 50 }];

test("the excess comes off, the report gives the sum, and a waiver gives it back", async () => {
  const result = await grade(wrongFor(1), BASICS);
  expect(result).toMatchObject({
    score: 50,
    correctness: { score: 80 },
    deduction: { reason: "does-not-work", points: 30 },
    ceiling: { points: 50, checks: ["basics/one"] },
  });
  expect(terminalReport(result, { colour: false }).replace(/\s+/g, " ")).toContain(
    'Score: 50/100 (correctness 80/100, minus 30 because it does not work) Until the check "one" passes, correctness counts for at most 50 points. So the deduction is 80 - 50 = 30.',
  );
  expect(workOf(result)).toMatchObject({ deduction: { points: 30, scoreWithout: 80 } });
});

test.each([
  ["another test fails", [2], 80],
  ["the score is below it already", [1, 2, 3], 40],
])("nothing comes off where %s", async (_case, wrong, score) => {
  const result = await grade(wrongFor(...wrong), BASICS);
  expect([result.score, result.deduction, result.ceiling]).toEqual([score, null, undefined]);
});

test("the lowest ceiling counts, and only the largest deduction", async () => {
  const ceilings = [...BASICS, { checks: ["more/of-2"], percent: 25 }];
  expect((await grade(wrongFor(1, 2), ceilings)).score).toBe(25);
  const illTyped = `${wrongFor(1)} const text: string = 1;`;
  const result = await grade(illTyped, BASICS, {}, { deductions: { "does-not-compile": 70 } });
  expect([result.score, caveats(result)]).toEqual([10, []]);
});

test("a progress report takes nothing off, and warns", async () => {
  const result = await grade(wrongFor(1), BASICS, { inProgress: true, visibleOnly: true });
  expect([result.score, caveats(result)[0]]).toEqual([
    80,
    expect.stringContaining("a hand-in would have a deduction of 80 - 50 = 30"),
  ]);
});

test.each([
  [{ checks: ["basics/on"], percent: 50 }, /ceilings\.0\.checks lists "basics\/on".*basics\/one/],
  [{ steps: ["hidden-tests"], percent: 50 }, /"hidden-tests", which is not one of the visible/],
  [{ percent: 50 }, /needs "checks" or "steps"/],
  [{ steps: ["basics"], percent: 150 }, /must be a number from 0 to 100/],
])("the ceiling %j is refused", async (ceiling, message) => {
  await expect(grade(wrongFor(), [ceiling])).rejects.toThrow(message);
});
