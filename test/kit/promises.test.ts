// What users wrote and stored with a released version keeps working.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { inPackage } from "../../grader/node/paths";
import { loadSpecimens } from "../../kit/authoring/verify/specimens";
import { copyOfKit, inKit } from "../support/copy-of-kit";
import {
  answer,
  bullseye,
  course,
  filesOf,
  folderWith,
  run,
  sharedGrader,
  under,
} from "../support/kit";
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

test("a spec keeps its old import paths, type names and hint pairs, and its given code under kit/given/", () => {
  const dice = under("", filesOf("test", "fixtures", "release-1", "dice"));
  const kit = copyOfKit({
    ...dice,
    "kit/given/table/index.ts": "export const LOWEST = 1;",
    "spec/dice/assignment.json": dice["spec/dice/assignment.json"].replace(
      "{",
      '{ "given": ["table"],',
    ),
    "work/dice/Dice.ts": `import { LOWEST } from "bullseye-kit/table";
      export const roll = (sides: number): number => Math.floor(Math.random() * sides) + LOWEST - 1;`,
    "spec/dice/checks/more.spec.ts": `import type { Mistake, Shortfall, Trial } from "../../../grader/checks/check";
      import { sum } from "../../../kit/base/lists";
      import { randomWhole } from "../../../kit/base/random";
      import { asCode } from "../../../kit/base/words";
      import { Sitting } from "../../../kit/given/snake";
      import { GRID_SIZE } from "../../../kit/given/snake/grid";
      import { LOWEST } from "../../../kit/given/table";
      import { use } from "../../../kit/given/tower-defense/sketch";
      const mistakes: Mistake[] = [[LOWEST < GRID_SIZE, Sitting.name + use("a").type]];
      export const explain = ({ random }: Trial<object>): Shortfall =>
        ({ expected: asCode(sum([1])), got: String(randomWhole(random, 1, 6)), mistakes });`,
  });
  const { compileErrors, checks } = JSON.parse(inKit(kit, ["grade", "work/dice", "--json"]).stdout);
  expect([compileErrors, checks[0].hint]).toEqual([[], expect.stringContaining("exactly 0")]);
  const typesOfDice = { extends: "./tsconfig.json", include: ["spec/dice", "work/dice"] };
  fs.writeFileSync(path.join(kit, "dice.json"), JSON.stringify(typesOfDice));
  const tsc = inPackage("node_modules/typescript/bin/tsc");
  expect(run(process.execPath, [tsc, "-p", "dice.json"], { cwd: kit })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("every module of the package keeps the names that it exported", () => {
  const exported = JSON.parse(read(inPackage("test/fixtures/exports-1.json")));
  const script = `for (const [module, names] of Object.entries(${JSON.stringify(exported)}))
      for (const name of names) if (require(module)[name] === undefined) console.log(module, name);
    process.exit();`;
  expect(run(process.execPath, ["-e", script], { cwd: inPackage() })).toMatchObject({
    status: 0,
    stdout: "",
  });
});
