// What users wrote and stored with a released version keeps working.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { inPackage } from "../../grader/node/paths";
import { loadSpecimens } from "../../kit/authoring/verify/specimens";
import { adviceOnImport } from "../../migrations/imports";
import {
  answer,
  bullseye,
  course,
  filesOf,
  folderWith,
  IN_OWN_COURSE,
  run,
  sharedGrader,
  under,
} from "../support/kit";
import {
  copyOfReleased,
  released,
  releasedClass,
  releasedDice,
  upgradedDice,
} from "../support/released";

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
      const result = await sharedGrader().grade(course, released("work", assignment), { rubric });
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
  const specimens = loadSpecimens({ ...loadAssignment(course, name), folder });
  expect(specimens.map((specimen) => answer(name, specimen))).toHaveLength(count);
});

const MANIFEST = "spec/dice/assignment.json";

function inCourseOf(files: Record<string, string>, args: string[], moreSettings = "") {
  const cwd = folderWith({
    ...files,
    "course.json": '{ "formatVersion": 1, "title": "Dice" }',
    [MANIFEST]: files[MANIFEST].replace("{", `{ ${moreSettings}`),
  });
  return bullseye(args, { cwd, env: IN_OWN_COURSE });
}

test("an instructor's own assignment is told what to import, and is then verified with all that was stored", () => {
  const { stdout } = inCourseOf(releasedDice, ["grade", "solution/dice", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "error",
    message: expect.stringMatching(
      /rolling\.spec\.ts, line 1: .*import "bullseye-kit\/checks"\. There a mistake is/,
    ),
  });
  expect(inCourseOf(upgradedDice, ["verify", "dice"], '"strictSpecimens": false,')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 wrong specimen "),
  });
});

test.each([
  ["../../../kit/base/lists", '"bullseye-kit/basics"'],
  ["../../../kit/given/snake/grid", '"bullseye-kit/snake"'],
  ["../../../kit/canvas/recording", '"bullseye-kit/checks"'],
])("the old import %s is told to become %s", (old, name) => {
  expect(adviceOnImport(old)).toBe(`In its place, import ${name}.`);
});

test("given code under kit/given/ costs no student a point, and is told where to go", () => {
  const files = { ...upgradedDice, "kit/given/table/index.ts": "export const LOWEST = 1;" };
  const { stdout } = inCourseOf(files, ["grade", "solution/dice", "--json"], '"given": ["table"],');
  expect(JSON.parse(stdout)).toMatchObject({
    status: "error",
    message: expect.stringContaining("no games/table/given/index.ts"),
  });
});

test("every module keeps the names that old lessons and hand-ins import", () => {
  const exported = JSON.parse(read(inPackage("test/fixtures/exports-1.json")));
  // A game's given code is the course's, and is loaded as a check or a cell loads it.
  const script = `require("./dist/grader/node");
    const { givenFolders, host } = require("./dist/grader");
    function load(module) {
      const given = givenFolders(process.cwd()).get(module.split("/")[1]);
      return given ? host().courseModules(process.cwd(), [given + "/index.ts"], {})[0]() : require(module);
    }
    for (const [module, names] of Object.entries(${JSON.stringify(exported)}))
      for (const name of names) if (load(module)[name] === undefined) console.log(module, name);
    process.exit();`;
  expect(run(process.execPath, ["-e", script], { cwd: inPackage() })).toMatchObject({
    status: 0,
    stdout: "",
  });
});
