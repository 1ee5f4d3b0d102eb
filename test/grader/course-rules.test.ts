// A course's rules are its own, its limits follow its solution, and its slips cost no student a point.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { loadAssignments } from "../../grader/course/assignment";
import { solutionOf } from "../../grader/course/measured";
import { fingerprintOf } from "../../grader/measure";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import { bullseye, course, folderWith } from "../support/kit";
import { gradeByTests, gradeIn, SUMS, sumsCourse } from "../support/own-course";

const UNTYPED = SUMS.right.replace("a: number", "a");
const settings = (fields: object) => JSON.stringify({ formatVersion: 1, ...fields });
const withTests = (body: string) => ({
  "spec/sums/sums.test.ts": `import { add } from "./sums";\n${body}`,
});

describe("nothing costs points unasked", () => {
  test.each<[string, Record<string, string>, number, number]>([
    ["with no settings", {}, 100, 0],
    ["with a rubric of weights", { "rubric.json": settings({ correctness: {} }) }, 100, 0],
    ['with "style": "all"', { "assignment.json": settings({ style: "all" }) }, 97, 20],
    ["with style in the rubric", { "rubric.json": settings({ style: { points: 10 } }) }, 97, 10],
    [
      "with a deduction",
      { "rubric.json": settings({ deductions: { "does-not-compile": 70 } }) },
      30,
      0,
    ],
  ])("a type error and no comments, %s", async (_case, spec, score, stylePoints) => {
    const files = Object.entries(spec).map(([name, text]) => [`spec/sums/${name}`, text]);
    const result = await gradeIn(sumsCourse(Object.fromEntries(files)), { "sums.ts": UNTYPED });
    expect([result.score, result.style.maxScore]).toEqual([score, stylePoints]);
    expect(result.compileErrors).toHaveLength(1);
  });

  test("a free type error is shown beside the failures, and does not hide them", async () => {
    const result = await gradeIn(sumsCourse(), { "sums.ts": UNTYPED.replace("a + b", "b") });
    for (const report of [terminalReport(result, { colour: false }), htmlReport(result)]) {
      expect(report).toMatch(/cost no points[^]*needs a type[^]*Not yet: two and three/);
      expect(report).not.toMatch(/does not compile|loses more points/);
    }
    expect([result.deduction, result.next]).toEqual([
      null,
      expect.stringContaining("two and three"),
    ]);
  });
});

test("matchers keep their older names", async () => {
  const result = await gradeByTests("export const twice = (f: Function) => [f(1), f(2)];", {
    "old.test.ts": `import { twice } from "./answer";
      const called = () => { const f = jest.fn((x) => x * 2); twice(f); return f; };
      test.each([["toBeCalled"], ["toBeCalledTimes", 2], ["toBeCalledWith", 1], ["lastCalledWith", 2], ["nthCalledWith", 1, 1],
        ["toReturn"], ["toReturnTimes", 2], ["toReturnWith", 2], ["lastReturnedWith", 4], ["nthReturnedWith", 1, 2],
      ].map((row) => [row]))("%j", ([name, ...args]) => expect(called())[name](...args));
      test("toThrowError", () => expect(() => twice(null)).toThrowError(TypeError));
      test("rejects", () => expect(Promise.reject(new Error("no"))).rejects.toThrowError("no"));
      test("wrong", () => expect(called()).not.toBeCalledWith(2));`,
  });
  expect(result.checks.map(({ status }) => status)).toEqual([
    ...Array(12).fill("passed"),
    "failed",
  ]);
});

describe("a test's own slip is an error", () => {
  test.each([
    ['test("a", () => expect(add(1, 1)).toBee(2));', "the matcher toBee"],
    ['test("a", () => expect(add(1, 1)).toBe(too));', 'line 2: the test uses "too"'],
  ])("%s, even with no solution to try", async (body, words) => {
    const edition = sumsCourse(withTests(body));
    fs.rmSync(path.join(edition, "solution"), { recursive: true });
    expect(await gradeIn(edition, { "sums.ts": SUMS.right })).toMatchObject({
      status: "error",
      message: expect.stringContaining(words),
    });
  });

  test("a student cannot turn their own failure into one", async () => {
    const forged =
      'export function add() { throw Object.assign(new ReferenceError("\'x\' is not defined"), { stack: "    at f (<spec>/sums.test.ts:2:40)" }); }';
    expect(await gradeIn(sumsCourse(), { "sums.ts": forged })).toMatchObject({ score: 0 });
  });

  test("a test that the solution fails gives no score, and stops a release", async () => {
    const cwd = sumsCourse(withTests('test("slip", () => expect(add(2, 2)).toBe(5));'));
    const message = expect.stringContaining('own solution to sums does not pass "slip"');
    expect(await gradeIn(cwd, { "sums.ts": SUMS.right })).toMatchObject({
      status: "error",
      message,
    });
    expect(await gradeIn(cwd, { "sums.ts": SUMS.stub })).toMatchObject({ score: 0 });
    expect(bullseye(["release", "student", "--out", "out"], { cwd })).toMatchObject({
      status: 2,
      stderr: message,
    });
    expect(fs.readdirSync(path.join(cwd, "spec/sums"))).toEqual(["sums.test.ts"]);
  });

  test("tests that would never run are named", async () => {
    const cwd = sumsCourse({ "spec/sums/test/sumsTest.ts": SUMS.tests });
    expect(bullseye(["verify"], { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("spec/sums/test/sumsTest.ts: its tests would never run"),
    });
  });
});

test.each([
  [
    "two functions",
    "export const one = () => (null as any).a;\nexport const two = () => (null as any).b;",
    "failed",
  ],
  [
    "two lines of one",
    "const f = (n: number): any => { if (n) (null as any).a;\n(null as any).b; };\nexport const one = () => f(1), two = () => f(0);",
    "failed",
  ],
  [
    "one line, reached twice",
    "const f = () => (null as any).a;\nexport const one = () => f();\nexport const two = () => f();",
    "blocked",
  ],
])("crashes in %s", async (_case, code, second) => {
  const { checks } = await gradeByTests(code, {
    "both.test.ts":
      'import { one, two } from "./answer"; test("one", () => one()); test("two", () => two());',
  });
  expect(checks).toMatchObject([
    { status: "failed", line: 1 },
    second === "failed" ? { status: second, line: 2 } : { status: second },
  ]);
});

describe("limits follow the solution", () => {
  // Filling memory spends fuel quickly.
  const filling = (rounds: number) =>
    SUMS.right.replace(
      "return",
      `const all = new Uint8Array(1e7); for (let n = 0; n < ${rounds}; n++) all.fill(n);\n  return`,
    );
  const oneTest = withTests('test("slow", () => expect(add(1, 1)).toBe(2));');
  const figuresIn = (cwd: string) =>
    JSON.parse(fs.readFileSync(path.join(cwd, "spec/sums/measured.json"), "utf8"));

  test("in grade before anything was measured, and in an edition", async () => {
    const holding = (megabytes: number) =>
      SUMS.right.replace("return", `new Uint8Array(${megabytes}e6);\n  return`);
    const cwd = sumsCourse({ ...oneTest, "solution/sums/sums.ts": holding(280) });
    expect(await gradeIn(cwd, { "sums.ts": holding(500) })).toMatchObject({ score: 100 });
    const edition = path.join(folderWith(), "edition");
    expect(bullseye(["release", "student", "--out", edition], { cwd }).status).toBe(0);
    expect(await gradeIn(edition, { "sums.ts": holding(500) })).toMatchObject({ score: 100 });
    expect((await gradeIn(edition, { "sums.ts": holding(900) })).checks[0].problem).toMatch(
      /more than [56]\d\d MB/,
    );
  });

  test("an answer gets ten times the work, and verify and class renew stale figures", async () => {
    const cwd = sumsCourse({ ...oneTest, "solution/sums/sums.ts": filling(480) });
    expect(bullseye(["verify"], { cwd }).status).toBe(0);
    const { of, fuel } = figuresIn(cwd);
    expect(10 * fuel["sums/slow"]).toBeGreaterThan(2.2e9);
    expect(await gradeIn(cwd, { "sums.ts": filling(4600) })).toMatchObject({ score: 100 });
    fs.writeFileSync(path.join(cwd, "solution/sums/sums.ts"), SUMS.right);
    const download = folderWith({
      "sample-1/sums.ts": filling(4600),
      "sample-2/sums.ts": SUMS.right,
    });
    expect(bullseye(["class", download, "--out", "results"], { cwd }).status).toBe(0);
    expect(figuresIn(cwd)).toMatchObject({ of: expect.not.stringContaining(of) });
    expect(fs.readFileSync(path.join(cwd, "results/grades.csv"), "utf8")).toMatch(
      /sample-1,0,graded[^]*sample-2,100,graded/,
    );
  });

  test.each(loadAssignments(course))(
    "the figures of $name are current (run verify if not)",
    (game) => {
      expect(game.measured?.of).toBe(fingerprintOf(game, solutionOf(course.folder, game.name)));
    },
  );
});
