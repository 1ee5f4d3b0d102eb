import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readText } from "../../grader/base/files";
import { loadAssignment } from "../../grader/course/assignment";
import { inPackage } from "../../grader/node/paths";
import { graderEdition } from "../../kit/authoring/release/edition";
import { loadVariable } from "../../kit/authoring/vary/parameters";
import type { Values, Variable } from "../../kit/authoring/vary/parameters";
import { changesFor, rewritten } from "../../kit/authoring/vary/passages";
import { editedPictures } from "../../kit/authoring/vary/pictures";
import { withSettings } from "../../kit/authoring/vary/settings";
import { edited, loadSpecimens } from "../../kit/authoring/verify/specimens";
import { bullseye, course, filesOf, folderWith, IN_OWN_COURSE, under } from "../support/kit";
import { upgradedDice } from "../support/released";
import { changedSince, contentsOf, editFile } from "../support/variable-course";

const variableOf = (name: string) => loadVariable(loadAssignment(course, name)) as Variable;

describe("the bundled assignments", () => {
  const years: Record<string, string[]> = {
    darts: [
      "minRadius=30 ringPoints=100,40,20,5 darts=4",
      "ringPoints=4,3,2,1 darts=2",
      "ringPoints=500,50,25,20 darts=6",
      ...Array.from({ length: 26 }, (_, index) => `minRadius=${30 + index}`),
      "minRadius=40 ringPoints=50,25,10,5 darts=3",
    ],
    snake: [
      "maxChoice=50 foodBonus=10 start=6,25",
      "maxChoice=200 foodBonus=100",
      "foodBonus=1 start=16,17",
      "maxChoice=100 foodBonus=0 start=16,16",
    ],
  };

  test.each(Object.keys(years))("%s goes from year to year, and back to the same text", (name) => {
    let variable = variableOf(name);
    const texts = new Map<string, string>();
    const textOf = (file: string) => texts.get(file) ?? readText(inPackage(file));
    const filesIn = (folder: string) =>
      filesOf(folder).map((file) => ({ name: file.name, text: textOf(`${folder}/${file.name}`) }));
    for (const year of years[name]) {
      const values: Values = withSettings(variable, year.split(" "));
      for (const [file, changes] of changesFor(variable, values)) {
        const { text, misfits } = rewritten(file, textOf(file), changes);
        expect([year, file, misfits]).toEqual([year, file, []]);
        texts.set(file, text);
      }
      variable = { ...variable, values };
      if (!year.includes(" ")) continue;
      const folder = folderWith(under("specimens/", filesIn(`spec/${name}/specimens`)));
      const solution = filesIn(`solution/${name}`);
      const specimens = loadSpecimens({ ...variable.assignment, folder });
      expect(specimens).not.toEqual([]);
      for (const { replace } of specimens)
        expect(() => edited(solution, { replace })).not.toThrow();
    }
    expect(texts.size).toBeGreaterThan(8);
    expect([...texts].filter(([file, text]) => text !== readText(inPackage(file)))).toEqual([]);
  });

  test.each([
    ["minRadius=150", 'minRadius must be a whole number from 30 to 55, not "150"'],
    ["darts=2.5", "darts must be a whole number"],
    ["darts=", "darts must be a whole number"],
    ["darts=3,4", "darts must be a whole number"],
    ["ringPoints=50,25,10", "ringPoints must be 4 whole numbers"],
    ["ringPoints=5,10,25,50", "from the bullseye outward"],
    ["ringPoints=50,25,25,5", "worth less than the one inside it"],
    ["dart=4", 'no parameter called "dart"; choose minRadius, ringPoints or darts'],
    ["darts 4", '"darts" is not NAME=VALUE'],
    ["darts=4 darts=5", "darts is given twice"],
  ])("%s is refused", (settings, why) => {
    expect(() => withSettings(variableOf("darts"), settings.split(" "))).toThrow(why);
  });

  test("their pictures are the ones that were drawn", () => {
    const assignments = course.assignmentNames.map((name) => loadAssignment(course, name));
    expect(assignments.flatMap(editedPictures)).toEqual([]);
  });

  test("an edition has the values, and not the passages, which quote the solution", () => {
    const files = [...graderEdition(course).keys()];
    expect(files).toContain("spec/darts/parameters.json");
    expect(files.filter((file) => /^spec\/.*vary\.ts$/.test(file))).toEqual([]);
  });
});

describe("passages", () => {
  const change = (from: string, to: string, times = 1) => ({ from, to, times });

  test("change all at once, and never inside a longer number", () => {
    const changes = [change("is 4", "is 5"), change("is 5", "is 6")];
    expect(rewritten("a.md", "is 40, is 4.5, is 4. is 5", changes)).toEqual({
      text: "is 40, is 4.5, is 5. is 6",
      misfits: [],
    });
  });

  test("are found as a notebook or Windows stores them", () => {
    expect(rewritten("a.ipynb", '["say \\"4\\"\\n"]', [change('"4"', '"5"')]).text).toBe(
      '["say \\"5\\"\\n"]',
    );
    expect(rewritten("a.ts", "a\r\nb\r\n", [change("a\nb", "a\nc")]).text).toBe("a\r\nc\r\n");
  });

  test("are left alone where they are doubled, and need nothing where they are done", () => {
    expect(rewritten("a.md", "is 4, is 4", [change("is 4", "is 5")])).toMatchObject({
      text: "is 4, is 4",
      misfits: [{ why: "is there 2 times, not 1" }],
    });
    expect(rewritten("a.md", "is 5", [change("is 4", "is 5")]).misfits).toEqual([]);
  });
});

describe("an instructor's own assignment, in a course of its own", () => {
  const [, example] = /```ts\n([^]*?)```/.exec(readText(inPackage("docs/vary.md"))) ?? [];
  const dice = upgradedDice;
  const diceCourse = (more: Record<string, string> = {}) =>
    folderWith({
      "course.json": '{ "formatVersion": 1, "title": "Mine" }',
      ...dice,
      "solution/dice/Dice.ts": `${dice["solution/dice/Dice.ts"]}\nexport const SIDES = 6;\n`,
      "spec/dice/handout.md": "Write a die of 6 sides. It gives from 1 to 6. Due in 6 days.\n",
      "spec/dice/parameters.json": '{\n  "sides": 6\n}\n',
      "spec/dice/vary.ts": example,
      "work/dice/Dice.ts": "const SIDES = 6;",
      ...more,
    });
  const vary = (cwd: string, ...args: string[]) =>
    bullseye(["vary", "dice", ...args], { cwd, env: IN_OWN_COURSE });
  const handoutIn = (cwd: string) => readText(path.join(cwd, "spec/dice/handout.md"));

  test("is listed, varied and varied back", () => {
    const cwd = diceCourse();
    const before = contentsOf(cwd);
    expect(vary(cwd).stdout).toMatch(/sides=6\n.*a whole number from 2 to 20/);
    expect(vary(cwd, "sides=12").stdout).toMatch(/To undo: .* dice sides=6/);
    expect(handoutIn(cwd)).toBe("Write a die of 12 sides. It gives from 1 to 12. Due in 6 days.\n");
    expect(changedSince(before, cwd)).toEqual([
      "solution/dice/Dice.ts",
      "spec/dice/handout.md",
      "spec/dice/parameters.json",
    ]);
    expect(vary(cwd, "sides=6").status).toBe(0);
    expect(changedSince(before, cwd)).toEqual([]);
  });

  test("keeps a reworded passage and a picture of the instructor's own, and names them", () => {
    const cwd = diceCourse({
      "spec/dice/pictures.json": '{ "game.png": "" }',
      "spec/dice/pictures/drawn.json": '{ "game.png": "0123456789abcdef" }',
      "spec/dice/pictures/game.png": "a photograph",
    });
    editFile(cwd, "spec/dice/handout.md", "a die of 6 sides", "a cube");
    const before = contentsOf(cwd);
    const named = expect.stringMatching(/handout\.md: [^]*new: a die of 8 sides\n.*game\.png: /);
    expect(vary(cwd, "sides=8")).toMatchObject({ status: 2, stderr: named });
    expect(changedSince(before, cwd)).toEqual([]);
    expect(vary(cwd, "sides=8", "--skip-edited")).toMatchObject({ status: 0, stdout: named });
    expect(handoutIn(cwd)).toContain("Write a cube. It gives from 1 to 8.");
    expect(changedSince(before, cwd)).not.toContain("spec/dice/pictures/game.png");
  });

  test("is put back if a picture cannot be drawn", () => {
    const cwd = diceCourse({ "spec/dice/pictures.json": '{ "game.png": "--no-such-flag" }' });
    const before = contentsOf(cwd);
    expect(vary(cwd, "sides=8")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Cannot draw game\.png[^]*Nothing was changed/),
    });
    expect(changedSince(before, cwd)).toEqual([]);
  });

  describe("after a kill", () => {
    /** The command that draws the picture kills vary, which has rewritten the passages by then. */
    function killedIn(cwd: string) {
      const killer = `if (process.argv.includes("render")) { process.kill(process.ppid, "SIGKILL"); process.exit(1); }`;
      const preload = path.join(folderWith({ "kill.js": killer }), "kill.js");
      const env = { ...IN_OWN_COURSE, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
      bullseye(["vary", "dice", "sides=8"], { cwd, env });
      expect(handoutIn(cwd)).toContain("8 sides");
    }
    const withPicture = () => diceCourse({ "spec/dice/pictures.json": '{ "game.png": "" }' });

    test("nothing is graded or released, until the next run puts it back", () => {
      const cwd = withPicture();
      const before = contentsOf(cwd);
      killedIn(cwd);
      for (const args of [
        ["grade", "solution/dice"],
        ["release", "student", "--out", folderWith()],
      ])
        expect(bullseye(args, { cwd, env: IN_OWN_COURSE })).toMatchObject({
          status: 2,
          stderr: expect.stringContaining("half changed"),
        });
      expect(vary(cwd)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("sides=6"),
        stderr: expect.stringContaining("now undone"),
      });
      expect(changedSince(before, cwd)).toEqual([]);
    });

    test("keeps what was edited since, and names it", () => {
      const cwd = withPicture();
      const before = contentsOf(cwd);
      killedIn(cwd);
      editFile(cwd, "spec/dice/handout.md", "6 days", "a week");
      expect(vary(cwd).stderr).toMatch(/edited since.*handout\.md/);
      expect(changedSince(before, cwd)).toEqual(["spec/dice/handout.md"]);
      expect(handoutIn(cwd)).toContain("a week");
    });

    test("writes nothing outside the course", () => {
      const journal = [{ name: "../elsewhere.ts", before: "", digestAfter: "0" }];
      expect(vary(diceCourse({ "vary-unfinished.json": JSON.stringify(journal) }))).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("a file of the course"),
      });
    });
  });

  test("is told when its values were edited by hand", () => {
    const cwd = diceCourse({ "spec/dice/parameters.json": '{ "sides": 8 }' });
    expect(vary(cwd, "sides=8").stdout).toMatch(/handout\.md do not show them[^]*change it back/);
  });

  test("may have no passage in work/", () => {
    const cwd = diceCourse({ "spec/dice/vary.ts": example.replace("solution/", "work/") });
    expect(vary(cwd, "sides=8")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("work/dice/Dice.ts is not one of the course's own files"),
    });
  });

  test("has a flaw if no visible check pins a parameter", () => {
    expect(
      bullseye(["verify", "dice", "--only", "sides=7"], { cwd: diceCourse(), env: IN_OWN_COURSE }),
    ).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("The answer for sides=7: it passes every visible check"),
    });
  });
});
