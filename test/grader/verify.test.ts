import fs from "node:fs";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { flawsAsSpecimen } from "../../kit/authoring/verify/expectations";
import { reasonFor } from "../../kit/authoring/verify/mutants";
import type { mutantsOf } from "../../kit/authoring/verify/mutants";
import { bullseye, folderWith, gradeEdit, IN_OWN_COURSE, run } from "../support/kit";
import { notebook } from "../support/notebooks";
import { BARE_COURSE, SUMS, sumsCourse } from "../support/own-course";

test("a specimen that is graded otherwise than it says is a flaw", async () => {
  const specimen = {
    name: "square",
    bodies: {},
    files: {},
    replace: { "Math.hypot(x - centre, y - centre)": "Math.abs(x - centre)" },
  };
  const result = await gradeEdit("darts", specimen);
  expect(flawsAsSpecimen(specimen, result)).toEqual([
    expect.stringContaining("it should get full marks, but loses points"),
    expect.stringContaining("is never used"),
  ]);
  expect(
    flawsAsSpecimen(
      { ...specimen, steps: ["board"], says: "no such hint", deduction: "does-not-run" },
      result,
    ),
  ).toHaveLength(4);
});

test("a mutant is the solution with one slip, and survives only with a reason that names it", () => {
  // In a process of its own, since Stryker is an ES module and jest cannot load those.
  const script = `require(process.argv[1]).mutantsOf([{ name: "A.ts", text: "// é\\nexport const half = (size: number) => 3 - size / 2;" }]).then((all) => console.log(JSON.stringify(all)))`;
  const mutants: Awaited<ReturnType<typeof mutantsOf>> = JSON.parse(
    run(process.execPath, ["-e", script, inPackage("dist/kit/authoring/verify/mutants.js")]).stdout,
  );
  const product = mutants.find(({ replacement }) => replacement === "size * 2")!;
  expect([product.line, product.files[0].text]).toEqual([
    2,
    "// é\nexport const half = (size: number) => 3 - (size * 2);",
  ]);
  expect(
    mutants.filter((mutant) =>
      reasonFor(mutant, [{ reason: "harmless", mutants: ["const half ==> size * 2"] }]),
    ),
  ).toEqual([product]);
});

test("a specimen must get the hints that it names and no other, at the cost that it names", async () => {
  const edit = {
    name: "lines",
    bodies: {},
    files: {},
    replace: { "distance <= this.radiusOf(BULLSEYE)": "distance < this.radiusOf(BULLSEYE)" },
  };
  const result = await gradeEdit("darts", edit);
  const flaws = (more: object) =>
    flawsAsSpecimen({ ...edit, steps: ["scoring"], says: "", ...more }, result).join("\n");
  expect(flaws({ hints: ["exactly on the line"], costs: [1, 9] })).toBe("");
  expect(flaws({ says: "exactly on the line" })).toBe("");
  for (const unnamed of [{}, { says: "Expected" }, { says: "exactly on the line", hints: [] }])
    expect(flaws(unnamed)).toContain("does not name under hints: This dart is exactly");
  expect(flaws({ hints: ["diamonds"], costs: [20, 30] })).toMatch(
    /should cost from 20 to 30[^]*no hint with "diamonds"/,
  );
});

test("one run names every fault of a course, and each cell of a lesson that fails", () => {
  const lesson = JSON.parse(
    notebook(
      'import { add } from "./sums/sums";',
      'if (add(1, 2) !== 3) throw new Error("the solution is not in place");',
      'throw new Error("on purpose");',
      'throw new Error("a slip");',
      "add(1)",
    ),
  );
  lesson.cells[2].metadata.tags = ["raises-exception"];
  const cwd = sumsCourse({
    "notebooks/01-sums.ipynb": JSON.stringify(lesson),
    "notebooks/02-extra.ipynb": "{",
    "spec/sums/specimens/wrong.yaml": "- name: [",
    "spec/bad/assignment.json": '{ "formatVersion": 1, "titel": "" }',
    "starter/twice/sums.ts": SUMS.stub,
    "solution/twice/sums.ts": SUMS.right.replace("a + b", "-1"),
    "spec/twice/sums.test.ts": SUMS.tests,
    "starter/unsolved/sums.ts": SUMS.stub,
    "spec/unsolved/sums.test.ts": SUMS.tests,
  });
  const { status, stdout } = bullseye(["verify"], { cwd, env: IN_OWN_COURSE });
  expect([status, stdout.match(/^✗ \D.*/gm)]).toEqual([
    1,
    [
      "titel",
      'cell 4 (throw new Error("a slip");)',
      "cell 5 (add(1))",
      "wrong.yaml",
      "The solution: it should get full marks, but loses points.",
      "There is no solution",
      "02-extra.ipynb is not a notebook",
    ].map((words) => expect.stringContaining(words)),
  ]);
  expect(stdout).toMatch(/two-and-three[^]*zero/);
});

test("a slip in an assignment's settings is told once, and not again for each cell of its lesson", () => {
  const assignments = [{ name: "sums", lessons: ["01-sums.ipynb"] }];
  const cwd = sumsCourse({
    "course.json": JSON.stringify({ formatVersion: 1, title: "Sample", assignments }),
    "notebooks/01-sums.ipynb": notebook('import { add } from "./sums/sums";', "add(1, 2)"),
    "spec/sums/assignment.json": '{ "formatVersion": 1, "titel": "" }',
  });
  const { stdout } = bullseye(["verify"], { cwd, env: IN_OWN_COURSE });
  expect(stdout.match(/^✗ \D.*/gm)).toEqual([expect.stringContaining("titel")]);
});

test("no cell runs in a course that is not known to be the user's", () => {
  const cell = 'require("node:fs").writeFileSync(`${process.env.BULLSEYE_COURSE}/ran`, "");';
  const cwd = folderWith({ ...BARE_COURSE, "notebooks/01-first.ipynb": notebook(cell) });
  expect(bullseye(["verify"], { cwd }).stdout).toContain("No lesson was run");
  expect(fs.existsSync(`${cwd}/ran`)).toBe(false);
});
