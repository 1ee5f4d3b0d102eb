// Assignments in which the student writes the tests.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { editing } from "../../grader/editor-stages";
import { terminalReport } from "../../grader/report/terminal";
import type { WrongVersion } from "../../grader/student-tests/wrong-versions";
import { graderEdition, studentEdition } from "../../kit/authoring/release/edition";
import { selectionFor } from "../../kit/authoring/release/selection";
import { renewMeasured } from "../../kit/common/renew-measured";
import { course as ourCourse, folderWith, sharedGrader } from "../support/kit";
import { gradeIn } from "../support/own-course";
import { HEAD, LEAP, LEAP_TESTS, SECRET, settings, testedCourse } from "../support/tested-course";

const gradeTests = (course: string, tests: string, more = {}) =>
  gradeIn(course, { "leap.test.js": HEAD + tests, ...more });
const ALL_TESTS = LEAP_TESTS.slice(HEAD.length);
const chosenIn = (course: string) =>
  JSON.parse(fs.readFileSync(path.join(course, "spec/leap/specimens/wrong-versions.json"), "utf8"));

/** As `release` makes it. */
async function editionOf(folder: string, kind: "students" | "autograder" = "students") {
  await renewMeasured(loadAssignment(loadCourse(folder), "leap"), undefined, sharedGrader());
  const course = loadCourse(folder);
  const files =
    kind === "students"
      ? studentEdition(course, selectionFor(course)).set(".edition.json", Buffer.from("{}"))
      : graderEdition(course, loadAssignment(course, "leap"));
  return { text: [...files.values()].join(), folder: folderWith(Object.fromEntries(files)) };
}

describe("with given code", () => {
  let course: string;
  beforeAll(async () => void (course = await testedCourse()));

  test("the score is the share that is caught, and a miss is told without its code", async () => {
    expect(await gradeTests(course, ALL_TESTS)).toMatchObject({ score: 100, maxScore: 100 });
    const result = await gradeTests(course, 'test("a", () => expect(isLeap(1900)).toBe(false));');
    expect(result).toMatchObject({ score: 25, notes: ["Your tests catch 1 of 4 wrong versions."] });
    expect(result.checks.map(({ title, status }) => [title, status])).toEqual([
      ["your tests pass on right code", "passed"],
      ["a test catches this bug: 2000 is no leap year", "failed"],
      ["a test catches a boundary that is off by one in each", "failed"],
      ["a test catches a planted bug in isLeap", "passed"],
      ["a test catches a planted bug in each", "failed"],
    ]);
    expect(JSON.stringify(result)).not.toMatch(/uses <=|at <= years/);
  });

  test("a test that fails on right code is named and catches nothing, and the others count", async () => {
    const result = await gradeTests(
      course,
      `test("endless", () => { const again = () => again(); again(); });
test("2000 is common", () => {
  console.log("trying");
  expect(isLeap(2000)).toBe(false);
});
test("a century", () => expect(isLeap(1900)).toBe(false));`,
    );
    expect(result.score).toBe(25);
    expect(result.checks[0].message).toMatch(
      /"endless" fails on right code[^]*does not finish[^]*"2000 is common" fails too/,
    );
    expect(result.studentTests?.tests[1]).toMatchObject({
      log: ["trying"],
      failure: { expected: "false", got: "true", file: "leap.test.js", line: 5 },
    });
  });

  test.each([
    ["no test", "// Nothing yet.", "has no test of yours yet"],
    [
      "tests that always fail",
      'test("a", () => expect(1).toBe(2));',
      'test "a" fails on right code',
    ],
    ["a test with no claim", 'test("a", () => {});', "Your tests miss"],
    ["skipped tests", ALL_TESTS.replaceAll("\ntest", "\ntest.skip"), "is skipped"],
    ["a syntax error", 'test("a", () => {\n  expect(1.toBe(1);\n});', "Its syntax is wrong"],
    ["a wrong import", 'require("./lep");', 'imports "./lep", which is no file'],
    [
      "a snapshot",
      'test("a", () => expect(isLeap(4)).toMatchSnapshot());',
      "snapshot cannot be used",
    ],
  ])("%s: 0, with the cause", async (_name, tests, cause) => {
    const result = await gradeTests(course, tests);
    expect(result).toMatchObject({ status: "graded", score: 0 });
    expect(result.checks.map(({ message }) => message).join()).toContain(cause);
  });

  test("the starter is not started, and the student's changes to the given code do not count", async () => {
    expect((await gradeTests(course, "")).steps[0].state).toBe("not-started");
    expect((await gradeTests(course, ALL_TESTS, { "leap.js": "throw 1;" })).score).toBe(100);
  });

  // Each test claims one bit of what it can see. If that differed between versions, some of those that pass would catch.
  const byBits = (seen: string) => `
    const hash = (text) => [...String(text)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 7);
    let seen;
    test("look", () => void (seen = hash(${seen})));
    for (let bit = 0; bit < 12; bit++) for (const value of [0, 1]) test("bit", () => expect((seen >> bit) & 1).toBe(value));`;

  test("telling the versions apart by anything but what they do earns nothing", async () => {
    const signs = [
      'require("fs").readFileSync(__dirname + "/leap.js", "utf8")',
      "[isLeap, each].map((it) => Function.prototype.toString.call(it).replace(/^[^(]*/, ''))",
      "[isLeap.lineNumber, each.columnNumber, each.fileName]",
      "(() => { let at; isLeap({ valueOf() { at ??= new Error().stack.match(/leap\\.js:\\d+:\\d+/g); return 1; } }); return at; })()",
      "(() => { try { each(null); } catch (error) { return error.stack.match(/leap\\.js:\\d+:\\d+/g); } })()",
      "[Math.random(), Date.now(), performance.now(), Object.keys(globalThis)]",
      "(globalThis.runs = (globalThis.runs ?? 0) + 1)",
    ];
    const result = await gradeTests(course, byBits(`[${signs}]`));
    expect(result.studentTests?.tests.filter(({ status }) => status === "passed")).toHaveLength(13);
    expect(result.score).toBe(0);
    // The same trick does catch when it looks at what the code does.
    expect((await gradeTests(course, byBits("isLeap(1900)"))).score).toBe(25);
  });

  test("nor does counting the tests that have run, or filling the memory", async () => {
    const counting = `let count = 0;
      test("fails", () => { count++; throw 1; });
      test("counts", () => expect(count).toBe(1));`;
    expect((await gradeTests(course, counting)).score).toBe(0);
    const filling = `test("fills", () => { new ArrayBuffer(2e8); expect(isLeap(1900)).toBe(false); });`;
    const result = await gradeTests(course, filling);
    expect([result.score, result.checks[0].problem]).toEqual([
      0,
      expect.stringContaining("too much memory"),
    ]);
  });

  test("an edition holds the wrong versions, and gives the same score", async () => {
    const { folder, text } = await editionOf(course);
    expect(text).not.toMatch(/uses <=|seen\.push/);
    expect(await gradeTests(folder, ALL_TESTS)).toMatchObject({ score: 100 });
  });

  test("after a change of the code there is no grade until they are chosen again", async () => {
    fs.appendFileSync(path.join(course, "starter/leap/leap.js"), "isLeap(1);");
    expect(await gradeTests(course, ALL_TESTS)).toMatchObject({
      status: "error",
      message: expect.stringContaining("choose them with verify"),
    });
  });
});

describe("beside ordinary tests, with a secret solution", () => {
  let course: string;
  beforeAll(async () => void (course = await testedCourse(SECRET)));
  const own = { "leap.js": LEAP.replaceAll("isQuadrennial", "is4") };

  test("each part has half of the points, unless the rubric weighs them", async () => {
    const half = await gradeTests(course, ALL_TESTS);
    expect(half.steps[0]).toMatchObject({ id: "your-tests", score: 50, maxScore: 50 });
    expect(half.score).toBe(50);
    const rubric = path.join(course, "spec/leap/rubric.json");
    const correctness = { steps: { "your-tests": { weight: 6 } } };
    fs.writeFileSync(rubric, JSON.stringify({ formatVersion: 1, correctness }));
    expect((await gradeTests(course, "", own)).score).toBe(25);
    fs.rmSync(rubric);
  });

  test("nothing that a test has worked out is shown", async () => {
    const result = await gradeTests(
      course,
      `const mark = ["MA", "RK"].join("") + isLeap;
      test(mark, () => { console.log(mark); throw new ReferenceError("MA" + "RK is not defined"); });
      describe(mark, () => { test("values", () => expect(mark).toBe(isLeap)); throw new Error(mark); });
      test("a slip", () => isLep(4));
      test("hidden", () => require("./more.hidden.test.js"));
      test("versions", () => require("./specimens/wrong-versions.json"));
      test("a package", () => require("typescript"));
      test("files", () => expect(require("fs").readFileSync("leap.js", "utf8")).toContain("Not started"));
      test("text", () => expect(String(isLeap)).toContain("[native code]"));`,
    );
    const shown = [result, terminalReport(result, { colour: false })];
    expect(JSON.stringify(shown)).not.toMatch(/MARK|isQuadrennial|2400/);
    expect(
      result.studentTests?.tests.slice(-6).map(({ status, failure }) => failure?.problem ?? status),
    ).toEqual([
      expect.stringContaining("'isLep' is not defined"),
      ...Array(3).fill(expect.stringContaining("which is no file or package of this assignment")),
      "passed",
      "passed",
    ]);
  });

  test("an edition holds none of it, tries the tests on the student's own code, and says so", async () => {
    const { folder, text } = await editionOf(course);
    expect(text).not.toMatch(/isQuadrennial|% 400|at <=/);
    const result = await gradeTests(folder, ALL_TESTS, own);
    expect(result).toMatchObject({ score: 50, maxScore: 50 });
    expect(result.notes.join()).toMatch(/instructor's code.*up to 50 points.*not in this score/);
    const wrong = await gradeTests(folder, 'test("a", () => expect(isLeap(3)).toBe(true));', own);
    expect(wrong.checks[0].message).toMatch(/fails on your own code[^]*Got +false/);
    expect((await gradeTests(folder, ALL_TESTS)).checks[0]).toMatchObject({
      title: "your tests can be read",
      status: "passed",
    });
  });

  test("an autograder grades as the course does", async () => {
    const { folder } = await editionOf(course, "autograder");
    expect(fs.existsSync(path.join(folder, "solution"))).toBe(false);
    const result = await gradeTests(
      folder,
      'test("a", () => expect(isLeap(1900)).toBe(false));',
      own,
    );
    expect(result).toMatchObject({ score: 62.5, maxScore: 100 });
  });
});

describe("choosing", () => {
  const NO_SPECIMENS = { "spec/leap/specimens/wrong.yaml": "" };

  test("mutants are of several kinds, and the starter's tests catch none of them", async () => {
    const example = 'test("a", () => expect(isLeap(2024)).toBe(true));';
    const course = await testedCourse({
      ...NO_SPECIMENS,
      "starter/leap/leap.test.js": HEAD + example,
      "spec/leap/assignment.json": settings({ wrongVersions: { most: 6, hidden: true } }),
    });
    const { versions } = chosenIn(course);
    expect(
      new Set(versions.map(({ kind, changes }: WrongVersion) => kind + changes[0].at)).size,
    ).toBe(6);
    expect(new Set(versions.map(({ kind }: WrongVersion) => kind)).size).toBeGreaterThan(2);
    expect((await gradeTests(course, `${example} // mine`)).score).toBe(0);
    const { folder } = await editionOf(course);
    expect(await gradeTests(folder, ALL_TESTS)).toMatchObject({
      maxScore: 0,
      notes: [expect.stringContaining("on wrong versions, which are not here")],
    });
  });

  test.each([
    [
      'do not catch "400 is ignored"',
      { "solution/leap/leap.test.js": LEAP_TESTS.replace(", [2000, true]", "") },
    ],
    [
      '"1900" does not',
      { "solution/leap/leap.test.js": LEAP_TESTS.replace("1900, false", "1900, true") },
    ],
    [
      "there is no starter/leap/lep.test.js",
      { "spec/leap/assignment.json": settings({ studentTests: ["./lep.test.js"] }) },
    ],
  ])("is refused: %s", async (why, files) => {
    await expect(testedCourse(files)).rejects.toThrow(why);
  });
});

test.each([
  [
    "vitest",
    'import { expect, it } from "vitest"; import { isLeap } from "../leap.js";',
    "expect(isLeap(1900)).toBe(false)",
  ],
  [
    "mocha",
    'const assert = require("assert"), { isLeap } = require("../leap");',
    "assert.strictEqual(isLeap(1900), false)",
  ],
  [
    "node --test",
    'const { it } = require("node:test"), assert = require("node:assert"), { isLeap } = require("../leap");',
    "assert.equal(isLeap(1900), false)",
  ],
])("tests for %s, in a folder", async (runner, head, claim) => {
  const tests = `${head}\nit("a century", () => { ${claim}; });`;
  const course = await testedCourse({
    "starter/leap/package.json": JSON.stringify({ scripts: { test: runner } }),
    "starter/leap/leap.test.js": "",
    "starter/leap/test/mine.js": head,
    "solution/leap/leap.test.js": "",
    "solution/leap/test/mine.js": tests,
    "spec/leap/assignment.json": settings({
      studentTests: ["test/mine.js"],
      leaveOut: ["leap.test.js"],
    }),
    "spec/leap/specimens/wrong.yaml":
      '- { name: centuries, replace: { "year % 100 !== 0": "true" } }',
  });
  expect((await gradeIn(course, { "test/mine.js": tests })).score).toBe(100);
  const wrong = await gradeIn(course, { "test/mine.js": tests.replace("1900", "2000") });
  expect([wrong.score, wrong.checks[0]]).toMatchObject([
    0,
    { expected: "false", got: "true", line: 2 },
  ]);
});

test("the editor marks the syntax of the student's tests, and not their types", async () => {
  const marksOn = (text: string) =>
    editing.marks({
      assignment: loadAssignment(ourCourse, "testing"),
      files: [{ name: "tickets.test.ts", text }],
      notes: [],
    });
  expect(await marksOn('test("a", () => expect(1).toBe(1));')).toMatchObject({
    errors: [],
    reached: ["tickets.test.ts"],
  });
  expect((await marksOn('test("a", () => {\n  expect(1.toBe(1);\n});')).errors).toMatchObject([
    { file: "tickets.test.ts", line: 2 },
  ]);
});

test("a runner that the project lists as a dependency is neither carried nor imported", async () => {
  const course = await testedCourse({
    "starter/leap/package.json": '{ "dependencies": { "jest": "^29.7.0" } }',
    "spec/leap/specimens/wrong.yaml": '- { name: all, replace: { "year % 100 !== 0": "true" } }',
    "node_modules/jest/package.json": "{}",
    "node_modules/jest/index.js": 'exports.name = "the real runner";',
  });
  expect((await editionOf(course)).text).not.toContain("the real runner");
  expect((await gradeTests(course, 'require("jest");')).checks[0].problem).toContain(
    'It imports "jest", which is no file or package',
  );
});
