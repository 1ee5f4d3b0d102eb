// Each test of a project gets the verdict that the project's own runner gives.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment, loadCourse } from "../../grader";
import type { Graded } from "../../grader";
import { lendPackages } from "../support/copy-of-kit";
import { filesOf, folderWith, sharedGrader, under } from "../support/kit";
import { BARE_COURSE } from "../support/own-course";
import { REAL_RUNNERS } from "../support/real-runners";

/** What the card of a failed test shows as expected and got, by the test's title. */
const CARDS: Record<string, Record<string, [string, string]>> = {
  jest: { "wrong: by jest": ['"sent"', "undefined"] },
  vitest: {
    "wrong: chai's way": ["4", "3"],
    "wrong: toEqual": ["{ a: 2 }", "{ a: 1 }"],
    "wrong: resolves": ["3", "2"],
  },
  mocha: {
    "wrong: equal": ["2", "1"],
    "wrong: deep": ["[1]", "[]"],
    "wrong: above": ["to be above 4", "1"],
    "wrong: throw": ["to throw TypeError", "no error"],
    "wrong: should": ["3", "1"],
    "wrong: chai's assert": ["5", "1"],
    "wrong: Node's assert": ["[6]", "[]"],
  },
  node: {
    "wrong: equal": ["3", "2"],
    "wrong: ok": ["a truthy value", "false"],
    "wrong: throws": ["an error", "none"],
  },
};

describe.each(Object.keys(REAL_RUNNERS))("%s", (runner) => {
  const files = filesOf("test/fixtures/projects", runner);
  let result: Graded;

  test("gives the same verdicts", async () => {
    const course = lendPackages(folderWith({ ...BARE_COURSE, ...under("starter/own/", files) }));
    const assignment = loadAssignment(loadCourse(course), "own");
    result = (await sharedGrader().gradeHandIn({ assignment, files, notes: [] })) as Graded;
    expect(result).toMatchObject({ status: "graded", compileErrors: [] });
    expect(result.unavailable).toBeUndefined();
    const ours = result.checks.map(({ title, status, message }) => [
      `${title.replace("inside: ", "")} ${status === "passed" ? status : "failed"}`,
      message,
    ]);
    const real = REAL_RUNNERS[runner](lendPackages(folderWith(files)));
    expect(ours.filter(([verdict]) => !real.includes(verdict))).toEqual([]);
    expect(ours.length).toBe(real.length);
    // The fixture fails where it means to, and nowhere else.
    expect(real.filter((line) => /^(wrong|row 2)/.test(line) !== line.endsWith("failed"))).toEqual(
      [],
    );
  });

  test("a failure has both values and the test's line", () => {
    const cards = Object.entries(CARDS[runner]).map(([title, [expected, got]]) => ({
      title,
      expected,
      got,
      called: expect.stringContaining(title),
    }));
    expect(
      cards.map(({ title }) => result.checks.find((check) => check.title === title)),
    ).toMatchObject(cards);
  });
});
