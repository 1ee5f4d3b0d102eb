// What users wrote and stored with a released version keeps working.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadSpecimens } from "../../kit/instructor/verify/specimens";
import { copyOfKit, inKit } from "../support/copy-of-kit";
import { answer, bullseye, filesOf, folderWith, sharedGrader, under } from "../support/kit";
import { copyOfReleased, released, releasedClass } from "../support/released";

const ASSIGNMENTS = ["darts", "snake", "tower-defense"];
const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");

test("a class keeps every student, override, late penalty and column", () => {
  const cwd = releasedClass();
  const rubric = released("rubrics", "darts.json");
  const { status, stdout } = bullseye(
    ["class", "download", "--out", "results", "--rubric", rubric],
    { cwd },
  );
  expect([status, stdout]).toEqual([
    0,
    expect.not.stringMatching(/edited|damaged|since its override|replaces/),
  ]);
  expect(read(cwd, "results", "overrides.csv")).toBe(
    read(released("class", "results", "overrides.csv")),
  );
  // One answer pastes a block four times, which the first release did not charge. The run says so.
  expect(stdout).toMatch(/moved:\n {2}sampleed \(1005\): 95 -> 94; the assignment.*\n\n/);
  const grades = read(released("class", "results", "grades.csv")).replace(
    "95,graded,80,20",
    "94,graded,80,19",
  );
  expect(read(cwd, "results", "grades.csv")).toBe(grades);
  expect(JSON.parse(read(cwd, "results", "results", "1001.json")).result.seed).toBe(7);
});

test.each(ASSIGNMENTS)(
  "finished work on %s gets 100, with today's rubric and with the saved one",
  async (assignment) => {
    for (const rubric of [undefined, released("rubrics", `${assignment}.json`)]) {
      const result = await sharedGrader().grade(released("work", assignment), { rubric });
      expect(result).toMatchObject({ assignment, score: 100, maxScore: 100 });
    }
  },
);

test("work/ is found and handed in", () => {
  const work = copyOfReleased("work");
  const { status, stdout } = bullseye(["submit", "tower-defense"], {
    env: { BULLSEYE_WORK: work },
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("Score: 100/100")]);
});

test("a result keeps every field, with its type", () => {
  const fieldsOf = (value: unknown, place = ""): string[] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, field]) =>
          fieldsOf(field, `${place}.${Array.isArray(value) ? "" : key}`),
        )
      : [`${place}: ${typeof value}`];
  const now = fieldsOf(JSON.parse(bullseye(["grade", "--json"]).stdout));
  const then = fieldsOf(JSON.parse(read(released("result.json"))));
  expect(then.filter((field) => !now.includes(field))).toEqual([]);
});

test("a game and its plan play to the same end", () => {
  const args = ["simulate", "tower-defense", "garden-gate.xml", "--plan", "garden-gate.plan.json"];
  const { stdout } = bullseye(args, { cwd: released("game") });
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(read(released("game", "outcome.json"))));
});

test.each([
  ["darts", 120],
  ["snake", 48],
  ["tower-defense", 19],
])("the specimens of %s are all read, and still fit the solution", (name, count) => {
  const kept = filesOf("test", "fixtures", "release-1", "specimens", name);
  const folder = folderWith(under("specimens/", kept));
  const specimens = loadSpecimens({ ...loadAssignment(name), folder });
  expect(specimens.map((specimen) => answer(name, specimen))).toHaveLength(count);
});

test("an instructor's own assignment is graded and verified", () => {
  const kit = copyOfKit(under("", filesOf("test", "fixtures", "release-1", "dice")));
  expect(JSON.parse(inKit(kit, ["grade", "solution/dice", "--json"]).stdout)).toMatchObject({
    assignment: "dice",
    score: 100,
  });
  expect(inKit(kit, ["verify", "dice"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 wrong specimens"),
  });
});
