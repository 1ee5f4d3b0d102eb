// `npx jest` and `npx eslint`, in a course that has the template's two files.
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { writeWhole } from "../../grader/node/files";
import { inPackage } from "../../grader/node/paths";
import { eventually } from "../support/eventually";
import { answer, filesOf, folderWith, run, under, userEnvironment } from "../support/kit";
import { BARE_COURSE, gradeIn, SUMS, sumsCourse } from "../support/own-course";
import { GREETING, GREETING_RUNS, programCourse } from "../support/programs";
import { copyCourseTo, eslintOn, findingsOf, jestOn } from "../support/tools";

const JEST = inPackage("node_modules/jest/bin/jest.js");
const ESLINT = inPackage("node_modules/eslint/bin/eslint.js");
const env = { BULLSEYE_WORK: "" };
const WRONG = SUMS.right.replace("a + b", "a + b + a");

function withTools(course: string): string {
  for (const name of ["jest.config.js", "eslint.config.js", "tsconfig.json"])
    fs.copyFileSync(inPackage("templates/course", name), path.join(course, name));
  fs.mkdirSync(path.join(course, "node_modules"));
  const link = (from: string, name: string) =>
    fs.symlinkSync(from, path.join(course, "node_modules", name), "junction");
  link(inPackage(), "bullseye-kit");
  link(inPackage("node_modules/ts-jest"), "ts-jest");
  return course;
}

const npxJest = (cwd: string, ...args: string[]) =>
  run(process.execPath, [JEST, ...args], { cwd, env });

describe("jest", () => {
  test("tells an editor each visible test with its place, runs the user's own, and runs nothing of a hand-in", () => {
    const escaped = path.join(folderWith(), "escaped");
    const escape = `try { require("fs").writeFileSync(${JSON.stringify(escaped)}, ""); } catch {}\n`;
    const cwd = withTools(
      sumsCourse({
        "spec/sums/more (2).test.ts": `import { add } from "./sums";
          describe("add", () => describe("below 0", () => {
            it("cancels", () => expect(add(0, -1)).toBe(-1));
          }));`,
        "spec/sums/sums.hidden.test.ts": SUMS.tests.replace("zero", "SECRET"),
        "work/sums/sums.ts": `export function add(a: number, b: number): number {\n  ${escape}  return a + b + a;\n}\n`,
        "work/sums/mine.test.ts": escape,
        "work/sums/jest.config.js": escape,
        "test/hand-in/sums.test.ts": escape,
        "test/own.test.ts": `import { add } from "../solution/sums/sums";
          test("on Node", () => expect([add(1, 1), typeof process.pid]).toEqual([2, "number"]));`,
      }),
    );
    const { status, stdout, stderr } = npxJest(cwd, "--json", "--testLocationInResults");
    const files: { name: string; assertionResults: Record<string, never>[] }[] =
      JSON.parse(stdout).testResults;
    const tests = files.flatMap(({ name, assertionResults }) =>
      assertionResults.map(
        ({ location: { line }, fullName, status }) =>
          `${path.basename(name)}:${line} ${fullName} ${status}`,
      ),
    );
    expect([status, tests.sort()]).toEqual([
      1,
      [
        "more (2).test.ts:3 add below 0 cancels passed",
        "own.test.ts:2 on Node passed",
        "sums.test.ts:2 two and three failed",
        "sums.test.ts:3 zero passed",
      ],
    ]);
    expect(stderr).toMatch(/● two and three[^]*Expected +5\n +Got +7[^]*1 failed, 3 passed/);
    expect(stderr).toMatch(/mine\.test\.ts is not run/);
    expect(stdout + stderr).not.toMatch(/SECRET|hidden/);
    expect(fs.existsSync(escaped)).toBe(false);
  });

  test("runs a program's visible runs", () => {
    const runs = { ...GREETING_RUNS, "z.hidden.in": "", "z.out": "" };
    const work = { "work/hello/main.js": GREETING.replace("Hello", "Hi") };
    const { stderr } = npxJest(withTools(programCourse(runs, {}, work)));
    expect(stderr).toMatch(/ada\.in[^]*Name: ‹Ada›[^]*Tests: +1 failed, 1 total/);
  });

  test.each([
    ["", ["work/sums"]],
    ["", ["--findRelatedTests", "work/sums/sums.ts"]],
    ["work/sums", []],
  ])("in the folder '%s', %j means that assignment's tests", (folder, args) => {
    const course = withTools(
      sumsCourse({
        "work/sums/sums.ts": SUMS.stub,
        "starter/other/sums.ts": SUMS.stub,
        "work/other/sums.ts": SUMS.stub,
        "spec/other/sums.test.ts": SUMS.tests,
      }),
    );
    expect(npxJest(path.join(course, folder), "--listTests", ...args).stdout.trim()).toBe(
      path.join(course, "spec/sums/sums.test.ts"),
    );
  });

  test("--watch runs again on a save, without git", async () => {
    const cwd = withTools(sumsCourse({ "work/sums/sums.ts": WRONG }));
    const child = spawn(process.execPath, [JEST, "--watch"], { cwd, env: userEnvironment(env) });
    let heard = "";
    child.stderr.on("data", (data) => void (heard += data));
    try {
      await eventually(() => expect(heard).toContain("1 failed, 1 passed, 2 total"));
      // Jest overlooks a save that comes while it is still finishing a run.
      await eventually(() => {
        writeWhole(path.join(cwd, "work/sums/sums.ts"), SUMS.right);
        expect(heard).toMatch(/Tests: +2 passed, 2 total/);
      });
    } finally {
      child.kill();
    }
  });

  test("-t skips the others", async () => {
    const { tests } = await jestOn(sumsCourse({ "work/sums/sums.ts": WRONG }), "sums", "ZERO");
    expect(tests.map(({ status }) => status)).toEqual(["pending", "passed"]);
  });

  test("a project's tests are told in the student's file, and are the course's copy", async () => {
    const tests =
      'const { add } = require("../src/add");\ntest("adds", () => expect(add(2, 3)).toBe(5));';
    const course = folderWith({
      ...BARE_COURSE,
      "starter/sums/package.json": '{ "scripts": { "test": "jest" } }',
      "starter/sums/src/add.js": "exports.add = () => {};",
      "starter/sums/test/add.test.js": tests,
      "work/sums/src/add.js": "exports.add = (a, b) => a * b;",
      "work/sums/test/add.test.js": tests.replace("5", "6"),
    });
    expect((await jestOn(course, "sums")).files).toMatchObject([
      {
        testFilePath: path.join(course, "work/sums/test/add.test.js"),
        testResults: [{ fullName: "adds", status: "failed", location: { line: 2 } }],
      },
    ]);
  });

  test("an endless loop fails its tests, and ends", async () => {
    const endless = answer("darts", { bodies: { "DartBoard.score": "while (true) {}" } });
    const course = copyCourseTo(folderWith(under("work/darts/", endless)));
    const { tests } = await jestOn(course, "darts");
    expect(tests[0].status).toBe("passed");
    expect(tests.find(({ status }) => status === "failed")?.failureMessages[0]).toMatch(/loop/);
  });

  test.each([
    ["no work/", {}, /no .*work.sums yet\. Run npm(\.cmd)? start/],
    ["bad syntax", { "work/sums/sums.ts": SUMS.right.replace("+ b", "+ (b") }, /sums\.ts:2:\d+ - /],
  ])("with %s it says so in place of the tests", async (_slip, files, words) => {
    expect(await jestOn(sumsCourse(files), "sums")).toMatchObject({
      tests: [],
      errors: [expect.stringMatching(words)],
    });
  });

  test("checks are found in checks/ whatever their ending, with their lines, and a renamed file is named", async () => {
    const course = copyCourseTo(folderWith(under("work/darts/", answer("darts"))));
    const rename = (from: string, to: string) =>
      fs.renameSync(path.join(course, from), path.join(course, to));
    rename("spec/darts/checks/dart.spec.ts", "spec/darts/checks/dart.test.ts");
    rename("work/darts/DartsGame.ts", "work/darts/Mine.ts");
    const { files, errors } = await jestOn(course, "darts");
    const said = [
      ...errors,
      ...files.flatMap((file) => file.console ?? []).map((it) => it.message),
    ];
    expect(said.join()).toContain("Mine.ts seems to be DartsGame.ts under another name");
    rename("work/darts/Mine.ts", "work/darts/DartsGame.ts");
    const [first] = (await jestOn(course, "darts")).files;
    expect(path.basename(first.testFilePath)).toBe("dart.test.ts");
    const lines = fs.readFileSync(first.testFilePath, "utf8").split("\n");
    for (const { title, status, location } of first.testResults) {
      const line = Number(location?.line);
      expect([status, lines.slice(line - 1, line + 1).join()]).toEqual([
        "passed",
        expect.stringContaining(title),
      ]);
    }
  });
});

describe("ESLint", () => {
  const dartsWith = (files: Record<string, string | Uint8Array>) =>
    copyCourseTo(folderWith({ ...under("work/darts/", answer("darts")), ...files }));
  const tidy = answer("darts").find(({ name }) => name === "Dart.ts")?.text ?? "";
  const cramped = tidy.replace("this.x = ", "this.x=");

  test("gives the grader's words from inside work/, and passes over a scratch file and a comment that switches it off", () => {
    const course = withTools(
      dartsWith({
        ...under("work/darts/", filesOf("spec", "darts", "sample")),
        "work/darts/Dart.ts": `/* eslint-disable */ ${cramped}`,
        "work/darts/scratch.ts": "var a=77",
      }),
    );
    const cwd = path.join(course, "work/darts");
    const { status, stdout } = run(process.execPath, [ESLINT, "."], { cwd, env });
    expect([status, stdout]).toEqual([1, expect.stringContaining("Put a space on each side of =")]);
    expect(stdout).toContain("What does 28 mean here?");
    expect(stdout).not.toContain("scratch");
  });

  test("judges what an editor has not yet saved", async () => {
    const course = dartsWith({});
    const found = async (text: string) =>
      findingsOf(await eslintOn(course, "work/darts/Dart.ts", { text }));
    expect(await found(cramped)).toEqual([expect.stringContaining("space-infix-ops")]);
    expect(await found(tidy)).toEqual([]);
  });

  const forWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  test.each([
    ["plain", Buffer.from(cramped), tidy],
    ["Windows", Buffer.from(forWindows(cramped)), forWindows(tidy)],
    ["UTF-16", Buffer.from(`\uFEFF${cramped}`, "utf16le"), undefined],
  ])("--fix mends a %s file or leaves it whole", async (_form, bytes, output) => {
    const course = dartsWith({ "work/darts/Dart.ts": bytes });
    const [result] = await eslintOn(course, "work/darts/Dart.ts", { fix: true });
    expect([result.output, result.errorCount]).toEqual([output, output ? 0 : 1]);
  });

  test("gives each file of a project the rules that it is graded by", async () => {
    const code = "var one = 1;\nexports.isOne = (value) => value == one;\n";
    const group = (file: string, rule: string) => ({
      files: [file],
      rules: { [rule]: [2] },
      languageOptions: {},
    });
    const groups = [group("src/*.js", "eqeqeq"), group("lib/*.js", "no-var")];
    const course = folderWith({
      ...BARE_COURSE,
      "spec/ones/assignment.json": '{ "formatVersion": 1, "style": "project" }',
      "spec/ones/eslint-rules.json": JSON.stringify({ formatVersion: 1, leftOut: [], groups }),
      "starter/ones/package.json": "{}",
      "starter/ones/ones.test.js": `const [a, b] = [require("./src/a"), require("./lib/b")];
        test("one", () => expect(a.isOne(1) && b.isOne(1)).toBe(true));`,
      ...{ "starter/ones/src/a.js": "", "starter/ones/lib/b.js": "" },
      ...{ "work/ones/src/a.js": code, "work/ones/lib/b.js": code },
    });
    const { style } = await gradeIn(course, { "src/a.js": code, "lib/b.js": code });
    const found = findingsOf(await eslintOn(course, "work/ones"));
    expect(found.sort()).toEqual([
      expect.stringMatching(/^a.js:2 eqeqeq/),
      expect.stringMatching(/^b.js:1 no-var/),
    ]);
    expect(style.findings.map(({ rule }) => rule).sort()).toEqual(["eqeqeq", "no-var"]);
  });

  test("finds nothing where style earns no points", async () => {
    const course = sumsCourse({ "work/sums/sums.ts": SUMS.right.replace("a + b", "a+b") });
    expect(await eslintOn(course, "work/sums")).toMatchObject([{ messages: [] }]);
  });
});
