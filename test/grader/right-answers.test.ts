// What a learner writes for Node gets its points, and what cannot run is named.
import { describe, expect, test } from "@jest/globals";
import iconv from "iconv-lite";
import { seededRandom } from "../../grader/base/random";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { editing } from "../../grader/editor-stages";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import type { Graded } from "../../grader/result";
import { answer, course, folderWith, gradeEdit, sharedGrader, under } from "../support/kit";
import { BARE_COURSE, gradeByTests, gradeIn, SUMS, sumsCourse } from "../support/own-course";

const sums = sumsCourse();
const gradeSums = (code: string, more = {}) => gradeIn(sums, { "sums.ts": code, ...more });
const adding = (body: string, above = "") =>
  `${above}\nexport function add(a: number, b: number): number {\n  ${body}\n}\n`;
const outcomeOf = (result: Graded) => ({
  score: result.score,
  errors: result.compileErrors.map(({ original }) => original),
  unavailable: result.unavailable,
  messages: result.checks.map(({ message }) => message).filter(Boolean),
});
const FULL = { score: 100, errors: [], unavailable: undefined, messages: [] };

describe("a right answer gets 100, with no complaint", () => {
  test.each([
    ["a first line for the shell", `#!/usr/bin/env ts-node\n${SUMS.right}`],
    ["require.main", `${SUMS.right}if (require.main === module) throw new Error(process.argv[2]);`],
    ["module.parent", `${SUMS.right}if (!module.parent) process.exit(1);`],
    [
      "import.meta",
      adding(
        "return a + b;",
        'import { fileURLToPath } from "node:url"; import path from "path";\nconst __dirname = path.dirname(fileURLToPath(import.meta.url));\nif (process.argv[1] === fileURLToPath(import.meta.url)) throw new Error(__dirname);',
      ),
    ],
    [
      "module.exports",
      "function add(a: number, b: number) { return a + b; }\nmodule.exports = { add };",
    ],
    ["export =", "function add(a: number, b: number) { return a + b; }\nexport = { add };"],
    ["a variable called module", adding("return a + b + module;", "const module = 0;")],
    [
      "await at the top",
      "const zero = await new Promise<number>((done) => setTimeout(() => done(0), 50));\nexport const add = (a: number, b: number) => a + b + zero;",
    ],
    [
      "Object.groupBy",
      adding("return Object.groupBy([a, b], () => 0)[0]!.reduce((x, y) => x + y);"),
    ],
    [
      "sets, iterators and the v flag",
      adding(
        "return [a, b].values().reduce((x, y) => x + y) * new Set([1]).union(new Set([1])).size * +/[\\p{L}--a]/v.test('b');",
      ),
    ],
    [
      "using and decorators",
      adding(
        "{ using _held = { [Symbol.dispose]: () => { a += b; } }; } return new Box().same(a);",
        "const keep = <T>(method: T, _context: unknown) => method;\nclass Box { @keep same(x: number) { return x; } }",
      ),
    ],
    [
      "TextEncoder",
      adding('return new TextEncoder().encode("é".repeat(a) + "é".repeat(b)).length / 2;'),
    ],
    [
      "URL",
      adding('return Number(new URL(`https://example.org/?a=${a}`).searchParams.get("a")) + b;'),
    ],
    [
      "Intl.Segmenter",
      adding('return [...new Intl.Segmenter().segment("👨‍👩‍👧".repeat(a + b))].length;'),
    ],
    [
      "formats for people",
      adding(
        'return (1000 * (a + b)).toLocaleString("de") === `${a + b}.000` && "a".localeCompare("B") < 0 && new Date(0).toLocaleDateString() === "1/1/1970" ? a + b : 0;',
      ),
    ],
    ["Temporal", adding('return Temporal.PlainDate.from("2020-01-31").add({ days: a + b }).day;')],
    [
      "structuredClone of a cycle",
      adding(
        "const all: any = { a, b }; all.all = all; const { all: copy } = structuredClone(all); return copy.a + copy.all.b;",
      ),
    ],
    [
      "Buffer, Blob and base64",
      adding(
        'return new Blob([Buffer.alloc(a)]).size + Number(atob(Buffer.from(`${b}`).toString("base64")));',
      ),
    ],
    [
      "events",
      adding(
        'let sum = 0; const bell = new Bell(); bell.on("ring", (x: number) => (sum += x)); bell.emit("ring", a); bell.emit("ring", b); return sum;',
        'import { EventEmitter } from "node:events";\nclass Bell extends EventEmitter {}',
      ),
    ],
    [
      "EventTarget and AbortController",
      adding(
        'const stop = new AbortController(); stop.signal.addEventListener("abort", () => (a += stop.signal.reason)); stop.abort(b); return a;',
      ),
    ],
    [
      "assert and util",
      adding(
        'assert.deepStrictEqual([a], [a]); assert.throws(() => assert.equal(1, 2), { code: "ERR_ASSERTION" }); assert(!isDeepStrictEqual({ a }, { b })); assert.equal(inspect(new Map([[1, "x"]])), "Map(1) { 1 => \'x\' }"); return Number(format("%d", a + b));',
        'import assert from "assert"; import { format, inspect, isDeepStrictEqual } from "util";',
      ),
    ],
    [
      "crypto",
      adding(
        'return createHash("sha256").update("abc").digest("hex").startsWith("ba7816bf") && crypto.randomUUID().length === 36 ? randomInt(a, a + 1) + b : 0;',
        'import { createHash, randomInt } from "crypto";',
      ),
    ],
    [
      "a stream",
      'import { Readable } from "stream";\nconst [zero] = await Readable.from([0]).toArray();\nexport const add = (a: number, b: number): number => a + b + zero;',
    ],
    [
      "a class of errors, as Node's manual has it",
      adding(
        "return new Oops().name ? a + b : 0;",
        'class Oops extends Error { constructor() { super(); this.name = "Oops"; Error.captureStackTrace(this, Oops); } }',
      ),
    ],
    [
      "a method added to Array",
      adding(
        "return [a, b].total();",
        "declare global { interface Array<T> { total(): number } }\nArray.prototype.total = function () { return this.reduce((x, y) => x + y); };",
      ),
    ],
    [
      "imports that an editor added",
      `import { log } from "console";\nimport { run } from "node:test";\nimport { sum } from "lodash";\n${SUMS.right}`,
    ],
    [
      "recursion deeper than Node's",
      adding(
        "return down(16000) - 16000 + a + b;",
        "const down = (n: number): number => (n ? down(n - 1) + 1 : 0);",
      ),
    ],
    [
      "recursion through a built-in",
      adding(
        "return down(3500) - 3500 + a + b;",
        "const down = (n: number): number => (n ? [n].map((m) => down(m - 1))[0] + 1 : 0);",
      ),
    ],
    [
      "a sieve of five million",
      adding(
        "if (a === 0) return b; const is = new Array(5e6).fill(true); for (let n = 2; n * n < 5e6; n++) if (is[n]) for (let m = n * n; m < 5e6; m += n) is[m] = false; return is[4999999] ? a + b : 0;",
      ),
    ],
  ])("%s", async (_habit, code) => {
    expect(outcomeOf(await gradeSums(code))).toEqual(FULL);
  });

  test.each([
    'const { plus } = require("./plus");',
    'import helpers = require("./plus"); const { plus } = helpers;',
    'const { plus } = await import("./plus.js");',
  ])("a helper by %s", async (above) => {
    const helper = { "plus.ts": "export const plus = (a: number, b: number) => a + b;" };
    expect(outcomeOf(await gradeSums(adding("return plus(a, b);", above), helper))).toEqual(FULL);
  });

  test("a course whose tsconfig.json names an older library, and is not strict", async () => {
    const older = sumsCourse({
      "tsconfig.json":
        '{ "compilerOptions": { "strict": false, "lib": ["es2020"], "target": "esnext" } }',
      "spec/sums/assignment.json": '{ "formatVersion": 1, "style": ["unnecessary"] }',
    });
    const code =
      "export function add(a, b) {\n  return Object.groupBy([a], () => 0)[0][0] + b;\n}\n";
    expect(outcomeOf(await gradeIn(older, { "sums.ts": code }))).toEqual(FULL);
  });
});

describe("the same values as Node", () => {
  const random = seededRandom("values");
  const passesAll = async (code: string, cases: unknown[][], expected: unknown[]) => {
    const result = await gradeByTests(`export const f = ${code};`, {
      "f.test.ts": `import { f } from "./answer";
        test("all", () => expect(${JSON.stringify(cases)}.map((args) => f(...args))).toEqual(${JSON.stringify(expected)}));`,
    });
    expect(result.checks).toMatchObject([{ status: "passed", message: "" }]);
  };

  test("in Math and in **, to the last digit", async () => {
    const cases = Array.from({ length: 200 }, () => [random() * 20, random() * 5]);
    const code = `(a, b) => { let c = a; c **= b; return [a ** b, c, (-a) ** 2 ** 2, Number(2n ** 3n), ...["pow", "hypot", "sin", "cos", "exp", "log", "log10", "cosh"].map((name) => Math[name](a, b))]; }`;
    const inNode = (0, eval)(code);
    await passesAll(
      code,
      cases,
      cases.map((args) => inNode(...args)),
    );
  });

  test("from sort, with the comparisons that learners write", async () => {
    const lists = [0, 1, 2, 3, 5, 9, 20, 40, 63].map((length) => [
      Array.from({ length }, (_, index) => [Math.floor(random() * 9), index]),
    ]);
    const code =
      "(list) => [([a], [b]) => a - b, ([a], [b]) => (a > b ? 1 : -1), ([a], [b]) => (a < b ? -1 : 0), ([a], [b]) => a > b, () => -1].map((compare) => [...list].sort(compare))";
    const inNode = (0, eval)(code);
    await passesAll(
      code,
      lists,
      lists.map((args) => inNode(...args)),
    );
    const long = Array.from({ length: 500 }, (_, index) => [Math.floor(random() * 50), index]);
    const sortLong =
      "(list) => [list.toSorted(([a], [b]) => a - b), list.toSorted(([a], [b]) => (a < b ? -1 : 0))]";
    await passesAll(sortLong, [[long]], [(0, eval)(sortLong)(long)]);
  });
});

describe("what the sandbox lacks", () => {
  const withMainPart = folderWith({
    ...BARE_COURSE,
    "starter/sums/sums.js": "",
    "starter/sums/sums.test.js": `const sums = require("./sums");
test("adds", async () => { await new Promise(setImmediate); expect(sums.add(2, 3)).toBe(5); });`,
  });

  test.each([
    ['fetch("https://example.org");', "", "fetch", "no network"],
    ["net.connect(1);", 'import * as net from "node:net";', "net", "no network"],
    ["parseArgs({});", 'import { parseArgs } from "util";', "util.parseArgs", "without it"],
    ["document.title;", "", "document", "no web page"],
    ['prompt("a");', "", "prompt", "Nobody types"],
  ])("%s is named with its line, in the report and the editor", async (use, above, name, why) => {
    const text = adding(`${use} return a + b;`, above);
    const result = await gradeSums(text);
    const named = { file: "sums.ts", line: 3, name };
    expect(result).toMatchObject({ score: 0, compileErrors: [], unavailable: [named] });
    expect(result.checks[0]).toMatchObject({ line: 3, hint: expect.stringContaining(why) });
    for (const report of [terminalReport(result, { colour: false }), htmlReport(result)])
      expect(report).toContain(`sums.ts, line 3: ${name} is not available here`);
    const assignment = loadAssignment(loadCourse(sums), "sums");
    const marks = await editing.marks({
      assignment,
      files: [{ name: "sums.ts", text }],
      notes: [],
    });
    expect(marks.unavailable).toMatchObject([named]);
  });

  test("costs nothing where no test reaches it", async () => {
    const main = `import readline from "readline";\n${SUMS.right}if (require.main === module) readline.createInterface(process.stdin).question("?", (line) => add(+line, 1));`;
    expect(await gradeSums(main)).toMatchObject({
      score: 100,
      compileErrors: [],
      notes: [expect.stringContaining("line 5: process.stdin gives no input")],
    });
  });

  test.each([
    'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout }); rl.question("?", fail); rl.on("close", fail);',
    '(async () => { for await (const line of require("readline").createInterface(process.stdin)) fail(); fail(); })();',
    'process.stdin.setEncoding("utf8").resume().on("data", fail).on("end", fail); process.on("SIGINT", fail);',
    "(async () => { for await (const chunk of process.stdin) fail(); fail(); })();",
    'if (require("fs").readFileSync(0, "utf8") !== "") fail();',
  ])("a main part that waits for input does not fail the tests: %s", async (main) => {
    const code = `function fail() { exports.add = null; }\nexports.add = (a, b) => a + b;\n${main}`;
    expect(await gradeIn(withMainPart, { "sums.js": code })).toMatchObject({ score: 100 });
  });

  test("is not named where the test supplies it, or the code only asks", async () => {
    const result = await gradeByTests(
      'export const get = () => (typeof window === "undefined" ? fetch("a") : 0);',
      {
        "get.test.ts":
          'import { get } from "./answer"; test("a", () => { global.fetch = jest.fn(() => 7); expect(get()).toBe(7); });',
      },
    );
    expect(outcomeOf(result)).toEqual(FULL);
  });
});

describe("in darts", () => {
  const above = (line: string) => ({
    replace: { "const OUTER = 0;": `${line}\nconst OUTER = 0;` },
  });

  test("an import that an editor added is a matter of style", async () => {
    const result = await gradeEdit("darts", above('import { log } from "console";'));
    expect([result.score, result.style.findings.map(({ rule }) => rule)]).toEqual([
      99,
      ["@typescript-eslint/no-unused-vars"],
    ]);
  });

  test("a first line for the shell costs nothing", async () => {
    const files = answer("darts").map(({ name, text }) => ({
      name,
      text: `#!/usr/bin/env ts-node\n${text}`,
    }));
    expect(await sharedGrader().grade(course, folderWith(files))).toMatchObject({ score: 100 });
  });

  test("the library and await at the top work under checks too", async () => {
    const line =
      'import { format } from "node:util";\nconst OUTER = await Promise.resolve(Number(format("%s", new TextEncoder().encode("").length.toLocaleString())));';
    const result = await gradeEdit("darts", { replace: { "const OUTER = 0;": line } });
    expect([result.correctness.score, result.deduction]).toEqual([80, null]);
  });

  test("a label in Shift-JIS that was misread is named as the cause", async () => {
    const files = under("", answer("darts"));
    const [name, text] = Object.entries(files).find(([, code]) => code.includes("Total: ${"))!;
    const saved = (label: string, encoding: string) =>
      sharedGrader().grade(
        course,
        folderWith({
          ...files,
          [name]: iconv.encode(text.replace("Total: ${", `${label}\${`), encoding),
        }),
      );
    expect(await saved("得点表", "Shift-JIS")).toMatchObject({
      status: "unreadable",
      message: expect.stringMatching(/is not UTF-8.*garbled.*Save it as UTF-8/),
    });
    expect(await saved("Pontuação: ", "Windows-1252")).toMatchObject({ score: 100 });
  });
});
