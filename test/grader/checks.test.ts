// An instructor's check never passes by accident.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { answer, course, folderWith, sharedGrader } from "../support/kit";
import { released } from "../support/released";

const dice = (...parts: string[]) => fs.readFileSync(released("dice", ...parts), "utf8");

/** Grades an answer to darts' `score` with one check of the given body, and whatever else the spec has. */
function gradeWith(body: string, { beside = "", score = "return 3;", files = {} } = {}) {
  const rubric = {
    ...JSON.parse(dice("spec/dice/rubric.json")),
    correctness: { points: 80, steps: { only: { checks: { it: 1 } } } },
  };
  const folder = folderWith({
    ...files,
    "rubric.json": JSON.stringify(rubric),
    "checks/only.spec.ts": `import { checksFor, demand, mainScenario } from "bullseye-kit/checks";
      mainScenario(() => undefined);
      checksFor("only")("it", "the rule", async ({ code }) => { const score = () => new code.DartBoard(300, 70).score(1, 2); ${body} });
      ${beside}`,
  });
  const assignment = {
    ...loadAssignment(course, "darts"),
    // It has no solution under this name, which some of these checks would fail.
    name: "darts-with-one-check",
    folder,
    steps: [{ id: "only", title: "Only" }],
  };
  return sharedGrader().gradeHandIn(
    { assignment, files: answer("darts", { bodies: { "DartBoard.score": score } }), notes: [] },
    { rubric: path.join(folder, "rubric.json") },
  );
}

test.each([
  ["expect(score()).toBe(3);", "passed"],
  ["await Promise.resolve(); expect(score()).toBe(3);", "passed"],
  [
    "expect(1).toBe(1); await new Promise((resolve) => setTimeout(resolve, 5)); expect(score()).toBe(4);",
    "failed",
  ],
  ["expect(1).toBe(1); void Promise.resolve().then(() => expect(score()).toBe(4));", "failed"],
  ["expect(Promise.resolve(score())).resolves.toBe(4);", "failed"],
])("%s is %s", async (body, status) => {
  expect(await gradeWith(body)).toMatchObject({ checks: [{ status }] });
});

test.each([
  ['throw new RangeError("off the board");', "passed"],
  ['throw new Error("Not started: score");', "blocked"],
  ["for (;;) {}", "failed"],
])("toThrow on `%s` is %s", async (score, status) => {
  expect(await gradeWith("expect(score).toThrow();", { score })).toMatchObject({
    checks: [{ status }],
  });
});

test.each([
  ["expect(score()).toEqual([4]);", "[4]", "3"],
  ["expect(score()).not.toBe(3);", "not to be 3", "3"],
  ["expect(score()).toBeCloseTo(3.5);", /^to be close to 3\.5/, /^3/],
  ["expect(score()).toBeGreaterThan(5);", "to be greater than 5", "3"],
  ["expect([score()]).toContain(4);", "to contain value: 4", "array: [3]"],
  ["expect(score()).toBeUndefined();", "to be undefined", "3"],
  ["expect(score).toThrow();", "to throw", "function did not throw"],
])("%s gives the matcher's facts", async (body, expected, got) => {
  const matching = (words: string | RegExp) =>
    typeof words === "string" ? words : expect.stringMatching(words);
  expect(await gradeWith(body)).toMatchObject({
    checks: [{ status: "failed", expected: matching(expected), got: matching(got) }],
  });
});

test.each([
  ["const spy = jest.fn(score); spy(); expect(spy).toHaveReturnedWith(3);", "passed"],
  [
    "jest.useFakeTimers(); let got; setTimeout(() => (got = score()), 1e6); jest.runAllTimers(); expect(got).toBe(3);",
    "passed",
  ],
  ['expect(require("node:fs").readdirSync(__dirname)).toEqual(["only.spec.ts"]);', "passed"],
])("a check has jest's tools, and Node's: %s", async (body, status) => {
  expect(await gradeWith(body)).toMatchObject({ checks: [{ status }] });
});

const FINE = "expect(score()).toBe(3);";

test.each([
  [
    "a plain test",
    FINE,
    { beside: 'test("plain", () => expect(1).toBe(2));' },
    'the test "plain" is not a check',
  ],
  [
    "an imported test in a block",
    FINE,
    {
      beside:
        'import * as jest from "@jest/globals"; jest.describe("d", () => { jest.it("deep", () => {}); });',
    },
    'the test "deep" is not a check',
  ],
  [
    "a skipped block",
    FINE,
    { beside: 'describe.skip("later", () => {});' },
    '"later" is marked skip',
  ],
  ["a hook that fails", FINE, { beside: 'afterAll(() => { throw new Error("tidy"); });' }, "tidy"],
  [
    "a file that would never run",
    FINE,
    { files: { "checks/more-test.ts": "" } },
    "more-test.ts would never run",
  ],
  ["a part of jest that is not here", 'jest.mock("./other");', {}, "jest.mock is not supported"],
  ["a spec that cannot be read", "score(;", {}, "only.spec.ts, line 3"],
  ["a check that asserts nothing", "score();", {}, "it asserts nothing"],
  ["a promise for a verdict", "demand(Promise.resolve(false), () => ({}));", {}, "await it first"],
])("%s is refused by name", async (_case, body, more, words) => {
  const result = await gradeWith(body, more).catch((error: Error) => ({
    score: null,
    message: error.message,
  }));
  expect(result).toMatchObject({ score: null, message: expect.stringContaining(words) });
});
