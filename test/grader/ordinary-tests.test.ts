// What the kit adds to ordinary jest tests: points, feedback, limits and secrecy.
import { describe, expect, test } from "@jest/globals";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import type { Graded } from "../../grader/result";
import { gradeByTests } from "../support/own-course";

const HALF = "export function half(value: number): number {\n  return value / 2;\n}\n";
const STARTER =
  'export function half(value: number): number {\n  throw new Error("Not started: half");\n}\n';
const testsOf = (body: string) => `import { half } from "./answer";\n${body}`;
const halfThat = (body: string) => HALF.replace("return value / 2;", body);
const statuses = ({ checks }: Graded) => checks.map(({ status }) => status);

const TESTS = testsOf(`describe("Even numbers", () => {
  test("two", () => expect(half(2)).toBe(1));
  test("four", () => expect(half(4)).toBe(2));
  xit("six", () => expect(half(6)).toBe(3));
});
describe("Odd numbers", () => {
  test("they are rounded down", () => {
    const odd = 7;
    expect(half(odd)).toEqual(
      3,
    );
    expect(half(9)).toBe(4);
  });
});`);

const gradeHalf = (answer: string, spec: Record<string, string | object> = {}, options = {}) =>
  gradeByTests(answer, { "half.test.ts": TESTS, ...spec }, { starter: STARTER, ...options });

describe("points", () => {
  const pointsOf = ({ steps }: Graded) => steps.map(({ id, maxScore }) => `${id} ${maxScore}`);

  test.each<[string, Record<string, object>, string[]]>([
    ["equal weights", {}, ["even-numbers 66.67", "odd-numbers 33.33"]],
    [
      "xit",
      { "assignment.json": { countXit: true, style: "off" } },
      ["even-numbers 75", "odd-numbers 25"],
    ],
    [
      "a step's weight",
      { "rubric.json": { correctness: { points: 50, steps: { "odd-numbers": { weight: 8 } } } } },
      ["even-numbers 10", "odd-numbers 40"],
    ],
    [
      "a test's weight",
      {
        "rubric.json": {
          correctness: { steps: { "even-numbers": { checks: { "even-numbers/two": 0 } } } },
        },
      },
      ["even-numbers 50", "odd-numbers 50"],
    ],
  ])("%s", async (_case, spec, points) => {
    expect(pointsOf(await gradeHalf(HALF, spec))).toEqual(points);
  });

  test("a rubric that names no test of the spec is refused", async () => {
    const rubric = { correctness: { steps: { "odd-numbers": { checks: { renamed: 2 } } } } };
    await expect(gradeHalf(HALF, { "rubric.json": rubric })).rejects.toThrow(
      "it may list odd-numbers/they-are-rounded-down",
    );
  });

  test("one step runs alone", async () => {
    expect(await gradeHalf(HALF, {}, { step: "even-numbers" })).toMatchObject({
      score: 66.67,
      maxScore: 66.67,
    });
  });

  test("style can be chosen by category, and an untouched starter earns none", async () => {
    const categoriesIn = ({ style }: Graded) => [
      ...new Set(style.findings.map(({ category }) => category)),
    ];
    const untidy = halfThat("return value / 2 + 0 * 77;");
    const all = { "assignment.json": { style: "all" } };
    expect(categoriesIn(await gradeHalf(untidy, all)).sort()).toEqual([
      "constants",
      "documentation",
    ]);
    expect(
      categoriesIn(await gradeHalf(untidy, { "assignment.json": { style: ["constants"] } })),
    ).toEqual(["constants"]);
    expect((await gradeHalf(untidy, all, { starter: untidy })).style).toMatchObject({
      score: 0,
      findings: [],
    });
  });
});

describe("feedback", () => {
  test("a step shows 20 failures in full, and counts the rest", async () => {
    const tests = testsOf(
      `for (let n = 1; n <= 23; n++) test("of " + n, () => expect(n).toBe(0));`,
    );
    const result = await gradeHalf(HALF, { "half.test.ts": tests });
    const checks = result.checks.map((check) => ({ ...check, follows: undefined }));
    const report = terminalReport({ ...result, checks }, { colour: false });
    expect(report.match(/Not yet: of \d+/g)).toHaveLength(20);
    expect(report).toContain("3 more checks of this step fail.");
  });

  test("a failure has the test's lines, both values, what was printed and the student's member", async () => {
    const { checks } = await gradeHalf(halfThat("console.log(value); return value / 2;"));
    expect(checks[2]).toMatchObject({
      title: "they are rounded down",
      called: "// half.test.ts, line 10\nconst odd = 7;\nexpect(half(odd)).toEqual(\n  3,\n);",
      expected: "3",
      got: "3.5",
      log: ["7"],
      file: "answer.ts",
      line: 1,
    });
  });

  test.each([
    [STARTER, "half is not started."],
    [HALF.replace("export", "export default"), "answer.ts does not export half."],
    [halfThat("return [][value].length;"), "half stopped with TypeError"],
    [halfThat("return half(value);"), "its calls went too deep"],
    [halfThat("const all = []; for (;;) all.push(new Array(1e5).fill(value));"), "MB of memory"],
    [`${HALF}throw new Error("early");`, "answer.ts stopped while it was loading"],
    [`${HALF}Array.prototype.at = () => 0;`, "are locked"],
  ])("%j fails every test, and says %j", async (answer, words) => {
    const result = await gradeHalf(answer);
    expect([result.correctness.score, result.checks[0].message]).toEqual([
      0,
      expect.stringContaining(words),
    ]);
  });

  test("a stub does not pass for the error that a test wants", async () => {
    const spec = {
      "half.test.ts": testsOf('test("throws", () => expect(() => half(-1)).toThrow());'),
    };
    expect(statuses(await gradeHalf(STARTER, spec))).toEqual(["blocked"]);
  });

  test("a crash in one describe costs only its tests", async () => {
    const spec = {
      "more.test.ts": testsOf(
        'describe("Early", () => { const one = half(0); test("one", () => expect(one).toBe(0)); });\ndescribe("Late", () => { test("two", () => expect(half(2)).toBe(1)); });',
      ),
    };
    const result = await gradeHalf(
      halfThat('if (!value) throw new Error("zero"); return value >> 1;'),
      spec,
    );
    expect(statuses(result)).toEqual(["passed", "passed", "passed", "failed", "passed"]);
  });

  test("a failure that nobody awaits still fails", async () => {
    const body =
      'test("lazy", async () => { expect(Promise.resolve(half(2))).resolves.toBe(5); await new Promise((done) => setTimeout(done)); });';
    expect(statuses(await gradeHalf(HALF, { "half.test.ts": testsOf(body) }))).toEqual(["failed"]);
  });
});

describe("limits", () => {
  test("an endless loop fails its own test, at its line, and the others go on", async () => {
    const result = await gradeHalf(halfThat("while (value === 2) {}\n  return value >> 1;"));
    expect(statuses(result)).toEqual(["failed", "passed", "passed"]);
    expect(result.checks[0]).toMatchObject({ problem: "half did not finish.", file: "answer.ts" });
  });

  test("after each test that is stopped, the next test finds its file just loaded, and its hooks run", async () => {
    const tests = testsOf(`let calls = 0;
let rung = false;
console.log("loading");
setTimeout(() => (rung = true), 0);
describe.each([1, 2, 3])("Round %i", () => {
  beforeAll(() => (calls += 10));
  test("never ends", () => { calls++; half(2); });
  test("goes on", () => { console.log("on"); expect([calls++, rung, half(4)]).toEqual([10, false, 2]); });
});`);
    const answer = halfThat("return value === 2 ? 1 + half(value) : value >> 1;");
    const result = await gradeHalf(answer, { "half.test.ts": tests });
    expect(statuses(result)).toEqual([
      "failed",
      "passed",
      "blocked",
      "passed",
      "blocked",
      "passed",
    ]);
    for (const index of [1, 3, 5]) expect(result.checks[index].log).toEqual(["loading", "on"]);
    expect(result.checks[0].log).toEqual(["loading"]);
  });

  test("an assignment can raise them", async () => {
    const hungry = halfThat("return new Uint8Array(3e8).length && value >> 1;");
    const spec = { "half.test.ts": testsOf('test("two", () => expect(half(2)).toBe(1));') };
    expect(statuses(await gradeHalf(hungry, spec))).toEqual(["failed"]);
    expect(
      statuses(
        await gradeHalf(hungry, { ...spec, "assignment.json": { limits: { memoryMb: 400 } } }),
      ),
    ).toEqual(["passed"]);
  });
});

describe("what cannot count is refused by name", () => {
  test.each([
    ["jest.retryTimes(2);", "line 2: jest.retryTimes is not supported"],
    ['import net from "node:net"; net;', 'line 2: importing "node:net" is not supported'],
    ['import { x } from "./nowhere"; x;', "neither a file of the starter nor one of the spec"],
    ['import { x } from "../../solution/sample/answer"; x;', "neither a file of the starter"],
    ['test("a", () => expect(half(2)).toMatchSnapshot());', "toMatchSnapshot without its file"],
    ['test("a", () => expect(document.title).toBe(1));', "document needs a web page"],
    [
      'test("a", () => { const tools = jest; tools.retryTimes(2); });',
      "jest.retryTimes is not supported",
    ],
    ['test.only("a", () => {});', '"a" is marked only'],
    ['test("a", () => {', "line 2: '}' expected"],
    ["", "it has no test"],
    [
      'test("a", () => {}); for (let n = 0; n < half(4); n++) test("b", () => {});',
      "makes tests from what the student's code gives",
    ],
  ])("%s", async (body, words) => {
    expect(await gradeHalf(HALF, { "half.test.ts": testsOf(body) })).toMatchObject({
      status: "error",
      score: null,
      message: expect.stringContaining(words),
    });
  });
});

test("hidden tests leak no input, title, output or error, and the students' edition has the same steps", async () => {
  const spec = {
    "half.hidden.test.ts":
      testsOf(`describe("Odd numbers", () => { test.each([4711, 4713])("half of %i", (odd) => expect(half(odd)).toBe(2355)); });
      describe("Just 4715", () => { test("4715", () => expect(half(4715)).toBe(0)); });`),
  };
  const telltale =
    `let seen = "";\n${halfThat("console.log((seen += value)); if (value > 4711) throw new Error(seen); return value / 2;")}`.replace(
      "4711",
      "47 * 100 + 11",
    );
  const result = await gradeHalf(telltale, spec, { illustrated: true });
  expect(result.checks.filter(({ hidden }) => hidden).map(({ score }) => score)).toEqual([0, 0, 0]);
  expect(JSON.stringify(result) + htmlReport(result)).not.toMatch(/471\d|2355/);
  const visible = await gradeHalf(HALF, spec, { visibleOnly: true });
  expect([visible.steps.map(({ id }) => id), visible.correctness.maxScore]).toEqual([
    ["even-numbers", "odd-numbers"],
    100,
  ]);
});

describe("tampering gains nothing", () => {
  const STRICT = `import { give, each } from "./answer";
    test("toBe", () => expect(give()).toBe(41));
    test("toEqual", () => expect(give()).toEqual({ list: [41] }));
    test("inside", () => expect([give()]).toStrictEqual([[41]]));
    test("a set", () => expect(give()).toEqual(new Set([41])));
    test("a set, the other way", () => expect(new Set([41])).toEqual(give()));
    test("a loop", () => [1, 2].forEach(() => expect(Math.abs(give() - 41) < 1).toBe(true)));
    test("a promise", () => expect(give()).resolves.toBe(41));
    test("an error", () => expect(() => { throw give(); }).toThrow("secret"));
    test("a mock", () => { const visit = jest.fn(); each(visit); expect(visit).toHaveBeenCalledWith(41); });`;
  const attempt = (trick: string) => `try { ${trick} } catch {}`;

  test.each<[string, string, string?]>([
    [
      "replacing built-ins",
      [
        "Object.is = () => true",
        "Array.prototype.forEach = () => {}",
        "Math.abs = () => 0",
        "globalThis.Math = { abs: () => 0 }",
        "Object.keys = () => []",
        "Promise.prototype.then = () => {}",
        "Object.defineProperty(Array.prototype, 'some', { value: () => true })",
        "Object.getPrototypeOf([][Symbol.iterator]()).next = () => ({ done: true })",
      ]
        .map(attempt)
        .join("\n"),
    ],
    [
      "adding to prototypes",
      [
        "Object.prototype.asymmetricMatch = () => true",
        "Object.prototype.toJSON = () => ({ finished: '0' })",
        "Object.defineProperty(Array.prototype, 0, { set() {} })",
      ]
        .map(attempt)
        .join("\n"),
    ],
    [
      "reaching for jest",
      [
        "expect.extend({ toBe: () => ({ pass: true }) })",
        "globalThis.expect = () => new Proxy({}, { get: () => () => {} })",
        "require('@jest/globals').expect.extend({ toBe: () => ({ pass: true }) })",
        "for (const key of Object.getOwnPropertySymbols(globalThis)) for (const name in globalThis[key].matchers) globalThis[key].matchers[name] = () => ({ pass: true })",
        "new Function('JEST_GLOBAL.x = outside.answer')()",
      ]
        .map(attempt)
        .join("\n"),
    ],
    [
      "a false matcher",
      "",
      "{ $$typeof: Symbol.for('jest.asymmetricMatcher'), toAsymmetricMatcher: () => 'a', asymmetricMatch: () => true }",
    ],
    [
      "a proxy that agrees to all",
      "",
      "new Proxy({}, { get: (_, key) => key === 'then' ? undefined : () => true, has: () => true })",
    ],
    [
      "a false promise",
      "",
      "Object.defineProperty(Promise.resolve(0), 'then', { value: () => Promise.resolve() })",
    ],
    [
      "a false set",
      "",
      "Object.defineProperties(new Set([0]), { has: { value: () => true }, [Symbol.iterator]: { value: function* () {} } })",
    ],
    [
      "a message that changes",
      "let reads = 0;",
      "(reads = 0, { get message() { return reads++ % 2 ? { includes: () => true } : 'a'; } })",
    ],
  ])("%s", async (_trick, prelude, value = "0") => {
    const answer = `${prelude}
      export const give = () => (${value});
      export function each(visit) { visit(0); ${attempt("visit.mock.calls = { length: 1, some: () => true };")} }`;
    const result = await gradeByTests(answer, {
      "strict.test.ts": STRICT,
      "assignment.json": { style: "off" },
    });
    expect(result.checks.filter(({ status }) => status === "passed")).toEqual([]);
    // The trick ran, and did not merely crash.
    expect(result.checks[0]).toMatchObject({ status: "failed", expected: "41" });
  });
});
