// A hand-in supplies the answer and nothing else: no given file, no mock's calls, no built-in.
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { answer, bullseye, course, filesOf, folderWith, sharedGrader, under } from "../support/kit";
import { notebook } from "../support/notebooks";
import { gradeByTests, gradeIn, SUMS, sumsCourse } from "../support/own-course";

describe("a file that the solution leaves alone is the course's", () => {
  const HELPER = "export const same = (a: number, b: number) => a === b;\n";
  const withHelper = (solution: Record<string, string>) =>
    sumsCourse({
      "starter/sums/same.ts": HELPER,
      "starter/sums/mine.ts": "// Room for your own helpers.\nexport {};\n",
      "spec/sums/sums.test.ts":
        'import { add } from "./sums"; import { same } from "./same"; test("a", () => expect(same(add(2, 3), 5)).toBe(true));',
      ...solution,
    });
  const cheat = {
    "sums.ts": SUMS.right.replace("+", "-"),
    "same.ts": "export const same = () => true;",
  };
  const noted = { score: 0, notes: [expect.stringContaining("same.ts was given to you whole")] };

  test.each([{}, { "solution/sums/same.ts": HELPER.replaceAll("\n", "\r\n") }])(
    "with the solution's files %j",
    async (solution) => expect(await gradeIn(withHelper(solution), cheat)).toMatchObject(noted),
  );

  test("in an edition too", async () => {
    const edition = path.join(folderWith(), "edition");
    expect(bullseye(["release", "student", "--out", edition], { cwd: withHelper({}) }).status).toBe(
      0,
    );
    expect(await gradeIn(edition, cheat)).toMatchObject(noted);
  });

  test("it need not be handed in, and an empty file stays the student's", async () => {
    const files = { "sums.ts": 'export { add } from "./mine";', "mine.ts": SUMS.right };
    expect(await gradeIn(withHelper({}), files)).toMatchObject({ score: 100, notes: [] });
  });

  test("a solution that is still a copy of the starter gives nothing", async () => {
    const stub = "export const add = (a: number, b: number) => 0;";
    const unsolved = sumsCourse({ "starter/sums/sums.ts": stub, "solution/sums/sums.ts": stub });
    expect(await gradeIn(unsolved, { "sums.ts": SUMS.right })).toMatchObject({ score: 100 });
  });
});

describe("an untouched stub beside the answer", () => {
  const sums = sumsCourse();
  const inCell = (code: string) =>
    JSON.stringify({ cells: [{ cell_type: "code", source: [code] }] });

  test.each([
    ["sums.js", "exports.add = (a, b) => a + b;"],
    ["final/Sums (1).mjs", "export const add = (a, b) => a + b;"],
    ["homework.ipynb", inCell(SUMS.right)],
    ["my-answer.ts", SUMS.right],
    ["answer.txt", SUMS.right],
    ["sums.docx", "PK"],
  ])("in %s gives no score, and the file is named", async (name, text) => {
    expect(
      await gradeIn(sums, { "sums.ts": `// By a sample student\n${SUMS.stub}`, [name]: text }),
    ).toMatchObject({
      status: "unreadable",
      message: expect.stringContaining(name),
    });
  });

  test.each([
    ["sums.js", 'function add(a, b) { throw new Error("Not started: add"); }'],
    ["sums.test.js", "const add = require('./sums');"],
    ["lesson.ipynb", inCell("add(1, 2)")],
    ["damaged.ipynb", notebook().slice(0, 9)],
  ])("but %s is no answer", async (name, text) => {
    expect(await gradeIn(sums, { "sums.ts": SUMS.stub, [name]: text })).toMatchObject({ score: 0 });
  });

  test("the course's own lessons are none", async () => {
    for (const name of course.assignmentNames) {
      const work = {
        ...under(`${name}/`, filesOf("starter", name)),
        ...under("", filesOf("notebooks")),
      };
      expect(await sharedGrader().grade(course, folderWith(work))).toMatchObject({ score: 0 });
    }
  });

  test("with other files answered, it is graded and noted", async () => {
    const files = { ...under("", answer("darts")), "DartsGame.js": "exports.playDarts = () => 3;" };
    const stub = filesOf("starter", "darts").find(({ name }) => name === "DartsGame.ts")!;
    expect(
      await sharedGrader().grade(course, folderWith({ ...files, [stub.name]: stub.text })),
    ).toMatchObject({
      status: "graded",
      notes: [expect.stringContaining("DartsGame.js seems to hold one")],
    });
  });
});

describe("mocks", () => {
  const TESTS = `import { use } from "./answer";
    const used = () => { const tools = { f: jest.fn() }; use(tools); return tools; };
    test("matcher", () => expect(used().f).toHaveBeenCalledWith(3));
    test("calls", () => expect(used().f.mock.calls).toEqual([[3]]));
    test("spy", () => { const tools = { f() {} }; const spy = jest.spyOn(tools, "f"); use(tools); expect(spy.mock.calls).toEqual([[3]]); });`;
  const statusesWith = async (body: string) => {
    const code = `export function use(tools: any) { const { f } = tools; const attempt = (trick: any) => { try { trick(); } catch {} }; ${body} }`;
    return (await gradeByTests(code, { "use.test.ts": TESTS })).checks.map(({ status }) => status);
  };

  test("a true call counts", async () => {
    expect(await statusesWith("f(3);")).toEqual(["passed", "passed", "passed"]);
  });

  test.each([
    "f.mock.calls.push([3]);",
    "f(2); f.mock.calls[0][0] = 3;",
    "attempt(() => (f.mock = { calls: [[3]], results: [] }));",
    "f.prototype.constructor.mock.calls.push([3]);",
    "tools.f = { _isMockFunction: true, getMockName: () => 'f', mock: { calls: [[3]], results: [] } };",
    "tools.f = Object.assign(() => {}, { _isMockFunction: true, getMockName: () => 'f', mock: { calls: [[3]], results: [] } });",
  ])("%s does not", async (trick) => {
    expect(await statusesWith(trick)).toEqual(Array(3).fill(expect.not.stringMatching("passed")));
  });

  test("student code cannot clear a call that should not have been made", async () => {
    const result = await gradeByTests(
      "export function use(f: any) { f(); f.mockClear?.(); f.mockReset?.(); }",
      {
        "use.test.ts":
          'import { use } from "./answer"; test("a", () => { const f = jest.fn(); use(f); expect(f).not.toHaveBeenCalled(); });',
      },
    );
    expect(result.checks[0]).toMatchObject({ status: "failed", got: expect.stringContaining("1") });
  });
});

test("a built-in that tests replace is open to them, and never to student code", async () => {
  const result = await gradeByTests(
    `export const roll = () => Math.random();
    export function wrong() {
      for (const trick of [
        () => (Math.abs = () => 0),
        () => Object.defineProperty(Math, "abs", { value: () => 0 }),
        () => delete (Math as any).abs,
        () => (globalThis.Date = class extends Date { getTime() { return 0; } } as any),
      ]) try { trick(); } catch {}
      return 9;
    }`,
    {
      "doors.test.ts": `import { roll, wrong } from "./answer";
        let spy;
        afterEach(() => { spy?.mockRestore(); jest.useRealTimers(); });
        test("a spy", () => { spy = jest.spyOn(Math, "random").mockReturnValueOnce(0.25); expect(roll()).toBe(0.25); });
        test("by hand", () => { const real = Math.random; Math.random = () => 0.5; expect(roll()).toBe(0.5); Math.random = real; expect(roll()).not.toBe(0.5); });
        test("defined", () => { const real = Object.getOwnPropertyDescriptor(Math, "random"); Object.defineProperty(Math, "random", { value: () => 1 }); expect(roll()).toBe(1); Object.defineProperty(Math, "random", real); expect(roll()).toBeLessThan(1); });
        test("others", () => { spy = jest.spyOn(Math, "abs"); jest.useFakeTimers({ now: 5 }); expect(Date.now()).toBe(5); });
        test("one array", () => { const list = [1]; jest.spyOn(list, "indexOf"); list.join = () => ""; list.indexOf(1); expect(list.indexOf).toHaveBeenCalledTimes(1); });
        test("near", () => { const got = wrong(); expect(Math.abs(got - 1)).toBe(0); });
        test("the date", () => { const got = wrong(); expect(new Date(got).getTime()).toBe(0); });`,
    },
  );
  expect(result.checks.map(({ got, status }) => got ?? status)).toEqual([
    "passed",
    "passed",
    "passed",
    "passed",
    "passed",
    "8",
    "9",
  ]);
});

test("the library that tests share with student code is locked too", async () => {
  const result = await gradeByTests(
    'import assert from "assert"; try { (assert as any).equal = () => {}; } catch {}\nexport const one = () => 2;',
    {
      "one.test.ts":
        'import assert from "node:assert"; import { one } from "./answer"; test("one", () => assert.equal(one(), 1)); test("two", () => assert.equal(one(), 2));',
    },
  );
  expect(result.checks.map(({ status }) => status)).toEqual(["failed", "passed"]);
});
