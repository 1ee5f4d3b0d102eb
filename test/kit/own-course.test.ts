import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readTexts } from "../../grader/base/files";
import { loadCourse } from "../../grader/course/course";
import { bullseye, course, folderWith, under } from "../support/kit";
import { BARE_COURSE } from "../support/own-course";

describe("a course from init --empty, with both kinds of new assignment", () => {
  const folder = path.join(folderWith(), "my course");
  const inCourse = (args: string[], below = "") =>
    bullseye(args, { cwd: path.join(folder, below), env: { BULLSEYE_WORK: "" } });

  test("verifies, from any folder inside it", () => {
    expect(bullseye(["init", folder, "--empty"]).status).toBe(0);
    expect(inCourse(["new", "vowels"]).status).toBe(0);
    expect(inCourse(["new", "my-flag", "--drawing"], "spec").status).toBe(0);
    expect(loadCourse(folder)).toMatchObject({
      title: "My course",
      assignmentNames: ["vowels", "my-flag"],
      lessons: ["01-vowels.ipynb", "02-my-flag.ipynb"],
    });
    const { status, stdout } = inCourse(["verify"], "spec/vowels");
    expect([status, stdout.match(/✓|Note/g)]).toEqual([0, ["✓", "✓"]]);
    expect(fs.readFileSync(path.join(folder, ".github/workflows/verify.yml"), "utf8")).toContain(
      "npm run verify",
    );
  });

  test("renders with no shell, and grades a class by the tests' steps", () => {
    expect(inCourse(["render", "my-flag", "--out", "flag.png", "--scale", "2"]).status).toBe(0);
    expect(fs.readFileSync(path.join(folder, "flag.png")).readUInt32BE(16)).toBe(600);
    const download = folderWith({
      ...under("sample-1/", readTexts(path.join(folder, "solution/vowels"))),
      ...under("sample-2/", readTexts(path.join(folder, "starter/vowels"))),
    });
    expect(inCourse(["class", download, "--out", "results"]).status).toBe(0);
    expect(fs.readFileSync(path.join(folder, "results/grades.csv"), "utf8")).toMatch(
      /counting[^]*sample-1,100,graded[^]*sample-2,0,graded/,
    );
  });

  test("its edition has no hidden test, nor what only those import", () => {
    const spec = path.join(folder, "spec/vowels");
    fs.writeFileSync(path.join(spec, "secret.json"), '["Queueing"]');
    fs.writeFileSync(path.join(spec, "shared.ts"), "export {};");
    fs.appendFileSync(
      path.join(spec, "vowels.hidden.test.ts"),
      'import "./secret.json";\nimport "./shared";',
    );
    fs.appendFileSync(path.join(spec, "vowels.test.ts"), 'import "./shared";');
    expect(inCourse(["release", "student", "--out", "../edition"]).status).toBe(0);
    expect(fs.readdirSync(path.join(folder, "../edition/spec/vowels")).sort()).toEqual([
      "assignment.json",
      "handout.md",
      "measured.json",
      "shared.ts",
      "vowels.test.ts",
    ]);
  });

  test.each([
    [["new", "vowels"], "spec/vowels is there already"],
    [["new", "../Up"], "cannot name an assignment"],
    [["init", "."], "is there already, so nothing was written"],
    [["render", "vowels", "--out", "none.png"], "vowels draws nothing"],
    [
      ["render", "my-flag", "--from", "starter/my-flag", "--out", "none.png"],
      "drawFlag is not started",
    ],
    [["play", "my-flag"], "has no game to play"],
    [["render", "darts", "--out", "none.png"], "choose vowels or my-flag"],
  ])("%j is refused", (args, words) => {
    expect(inCourse(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});

test.each(['"leap"', '{ "name": "leap", "weight": 2 }'])(
  "new fills in the planned entry %s",
  (entry) => {
    const cwd = folderWith({
      "course.json": `{ "formatVersion": 1, "title": "Mine", "assignments": [${entry}] }`,
    });
    expect(bullseye(["new", "leap"], { cwd }).status).toBe(0);
    expect(loadCourse(cwd).entries).toMatchObject([
      { ...(entry.startsWith("{") && { weight: 2 }), name: "leap", lessons: ["01-leap.ipynb"] },
    ]);
  },
);

test("init without --empty brings the bundled assignments, and keeps a repository's own files", () => {
  const cwd = folderWith({ "README.md": "Mine" });
  expect(bullseye(["init", "."], { cwd }).status).toBe(0);
  expect(loadCourse(cwd)).toMatchObject({
    assignmentNames: course.assignmentNames,
    lessons: course.lessons,
  });
  expect(fs.readFileSync(path.join(cwd, "README.md"), "utf8")).toBe("Mine");
  expect(bullseye(["simulate", "snake", "--foods", "1"], { cwd }).stdout).toContain('"foods": 1');
});

test("verify names what cannot count, and notes what does not", () => {
  const withTests = (tests: string) =>
    folderWith({
      ...BARE_COURSE,
      "starter/one/one.ts": "export const one = (): number => 0;",
      "solution/one/one.ts": "export const one = (): number => 1;",
      "spec/one/rubric.json": '{ "formatVersion": 1, "style": { "points": 20 } }',
      "spec/one/one.test.ts": `import { one } from "./one";\n${tests}`,
    });
  const sound =
    'test("one", () => expect(one()).toBe(1)); test("small", () => expect(one()).toBeLessThan(2)); xit("later", () => {});';
  expect(bullseye(["verify"], { cwd: withTests(sound) })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Skipped.*"later"[^]*for style[^]*already passes "small"/),
  });
  expect(bullseye(["verify"], { cwd: withTests('import "node:http";') })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("spec/one/one.test.ts, line 2: importing"),
  });
});
