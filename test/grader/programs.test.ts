// Programs are graded by what they print for each run's input.
import fc from "fast-check";
import { describe, expect, test } from "@jest/globals";
import { loadCourse } from "../../grader/course/course";
import { firstDifference } from "../../grader/programs/compare";
import { differenceFacts } from "../../grader/programs/difference-facts";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import { folderWith, sharedGrader } from "../support/kit";
import { gradeIn } from "../support/own-course";
import { GREETING, GREETING_RUNS, programCourse } from "../support/programs";

const greeting = programCourse(GREETING_RUNS);
const gradeMain = (code: string, course: string = greeting) => gradeIn(course, { "main.js": code });
const firstCheck = async (code: string, course?: string) =>
  (await gradeMain(code, course)).checks[0];

describe("comparing", () => {
  test.each([
    ["a\nb\n", "a  \r\nb\t\r\n\r\n", {}, true],
    ["é", "e\u0301", {}, true],
    ["a\nb", "a\n\nb", {}, false],
    ["a", " a", {}, false],
    ["a b", "a\u00a0b", {}, false],
    ["Yes", "yes", {}, false],
    ["Yes", "yES", { case: true }, true],
    ["Sum: 5\nEnd", " Sum:5 \n\n End", { spacing: true }, true],
    ["1 2", "12", { spacing: true }, false],
    ["x=0.30 kg", "x=0.31 kg", { numbers: 0.01 }, true],
    ["0.30", "0.311", { numbers: 0.01 }, false],
    ["0.00", "-0.001", { numbers: 0.01 }, true],
    ["5", "-5", { numbers: 0.01 }, false],
    ["0", "NaN", { numbers: 1 }, false],
    ["9007199254740993", "9007199254740992", { numbers: 0.1 }, false],
  ])("%j and %j, forgiving %j: %s", (expected, got, forgiven, isSame) => {
    expect(firstDifference(expected, got, forgiven) === undefined).toBe(isSame);
  });

  test("only the line that differs is shown, also where spacing is forgiven", () => {
    const [expected, got] = ["a\nb c", "\na\n\nb d"];
    const difference = firstDifference(expected, got, { spacing: true })!;
    expect(differenceFacts(expected, got, difference)).toMatchObject({
      expected: "b·c",
      got: "b·d",
    });
  });

  test("texts differ just where their tidied lines do, and a difference never looks the same", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab \t\n\r\u00a0\u200b·"), maxLength: 6 });
    const tidied = (each: string) =>
      each
        .replace(/\r\n?/g, "\n")
        .replace(/[ \t]+$/gm, "")
        .replace(/\n+$/, "");
    const property = fc.property(text, text, text, (start, one, other) => {
      const [expected, got] = [start + one, start + other];
      const difference = firstDifference(expected, got);
      expect(difference === undefined).toBe(tidied(expected) === tidied(got));
      const facts = difference && differenceFacts(expected, got, difference);
      if (facts) expect(facts.got).not.toBe(facts.expected);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

describe("a failure", () => {
  test("shows the dialogue, and marks the first difference and the line that printed it", async () => {
    const result = await gradeMain(GREETING.replace("Hello, ", "Hello,\\t"));
    expect(terminalReport(result, { colour: false })).toContain(
      [
        "    Not yet: ada",
        "      The output is not as expected.",
        "      Ran       node main.js",
        "      Screen    | Name: ‹Ada›",
        "                | Age: ‹36›",
        "                > Hello,\tAda!",
        "                | Next year you are 37.",
        "                (‹…› is what was typed)",
        "      Expected  Hello,·Ada!",
        "      Got       Hello,→Ada!",
        "                      ^",
        "      Only the spacing differs. Each · is a space.",
      ].join("\n"),
    );
    expect(result.checks[0]).toMatchObject({ id: "runs/ada", file: "main.js", line: 3 });
    expect(htmlReport(result)).toContain("Hello,<mark>→</mark>Ada!");
  });

  test.each([
    ["Hello", "hello", { got: "hello,·Ada!", hint: expect.stringContaining("capital") }],
    ['"Name: "', '"Name:"', { expected: "Name:·Age:·Hello,·Ada!", got: "Name:Age:·Hello,·Ada!" }],
    ["age + 1", "(age + 1).toFixed(1)", { hint: expect.stringContaining("right values") }],
    ["!`", "\uff01`", { hint: expect.stringContaining("U+FF01") }],
    ["log(`Next", "error(`Next", { got: "(nothing more)", hint: expect.stringContaining("error") }],
    [/$/, 'console.log("Bye");', { expected: "(nothing more)", got: "Bye" }],
    [/$/, "process.exit(4);", { problem: expect.stringContaining("exit status 4") }],
    [/$/, "age.no.such;", { problem: expect.stringContaining("TypeError"), line: 5 }],
  ])("%s as %s", async (from, to, facts) => {
    const check = await firstCheck(GREETING.replace(from, to));
    expect(check).toMatchObject({ status: "failed", ...facts });
    expect(check.message).toContain("‹36›");
  });

  test("keeps the line that printed it, where no better one is found", async () => {
    const code = `function main() {\n${GREETING.replace("Hello", "Hi")}}\nmain();`;
    const folder = folderWith({ "main.js": code });
    const { checks } = await sharedGrader().grade(loadCourse(greeting), folder, {
      explained: true,
    });
    expect(checks[0]).toMatchObject({ line: 4, suspect: expect.anything() });
  });

  test("keeps a program's text as text", async () => {
    const result = await gradeMain('console.log("\\x1b[2J<img src=x>");');
    expect(terminalReport(result, { colour: false })).not.toContain("\x1b");
    expect(htmlReport(result)).not.toContain("<img");
  });

  const RL = 'const rl = require("readline").createInterface(process.stdin, process.stdout);\n';
  test.each([
    [`${GREETING}while (prompt("Again? ") !== "no");`, 5],
    [`${GREETING}prompt().trim();`, 5],
    [`${RL}${GREETING}rl.question("", () => rl.close());`, 6],
    [
      `${RL}const lines = []; rl.on("line", (line) => lines.push(line) > 2 && rl.close());`,
      undefined,
    ],
  ])("says that it waits for more input: %#", async (code, line) => {
    const check = await firstCheck(code);
    expect(check.problem).toBe("The program waits for more input than there is.");
    if (line) expect(check.line).toBe(line);
  });

  test.each([
    '\nwhile (true) console.log("again");',
    "\nsetInterval(() => { try { console.log(); } catch {} }, 1000);",
  ])("says that it prints without end: %s", async (code) => {
    const check = await firstCheck(code);
    expect(check).toMatchObject({ problem: expect.stringContaining("without end"), line: 2 });
    expect(check.dialogue?.screen.length).toBeLessThan(20);
  });

  test.each([
    ["async function main() {\nawait 0; for (;;);\n}\nmain();", { line: 2 }],
    ["setInterval(() => {}, 1000);", { hint: expect.stringContaining("clearInterval") }],
  ])("says why it did not finish: %s", async (code, facts) => {
    const check = await firstCheck(code);
    expect(check).toMatchObject({ problem: "main.js did not finish.", ...facts });
  });

  test("of the untouched starter is that it is not started", async () => {
    const check = await firstCheck('throw new Error("Not started: hello");\n');
    expect(check).toMatchObject({ status: "blocked", waitsFor: { because: "not-started" } });
  });
});

test("input may be taken line by line, or all at once", async () => {
  const course = programCourse({ "sum.in": "1\n2\n", "sum.out": "3\n" });
  for (const code of [
    'process.stdin.on("data", (all) => console.log(String(all).split("\\n").reduce((a, b) => +a + +b)));',
    'let first; process.stdin.on("data", (line) => first ? console.log(first + +line) : (first = +line));',
  ])
    expect((await gradeMain(code, course)).score).toBe(100);
});

test("the last line of an input needs no end", async () => {
  const course = programCourse({ "a.in": "1", "a.out": "1" });
  const code = 'require("readline").createInterface(process.stdin).question("", console.log);';
  expect((await gradeMain(code, course)).score).toBe(100);
});

test("a run may end at a question", async () => {
  const course = programCourse({ "low.in": "-1\n", "low.out": "Height: Height: " });
  expect((await gradeMain('while (!(prompt("Height: ") > 0));', course)).score).toBe(100);
  expect((await gradeMain('prompt("Height: ");', course)).score).toBe(0);
});

test("a run has arguments, files of its own and a status, and folders are steps", async () => {
  const course = programCourse({
    "copying/10-absent.in": "",
    "copying/10-absent.json": '{ "args": ["a.txt"], "exit": 2, "title": "no file is an error" }',
    "copying/10-absent.out": "",
    "copying/9-upper.in": "",
    "copying/9-upper.json": '{ "args": ["a.txt"] }',
    "copying/9-upper.out": Buffer.from("\ufeffcopied\r\n", "utf16le"),
    "copying/9-upper.files/a.txt": "one\n",
    "copying/9-upper.written/b.txt": "ONE\n",
  });
  const code = `const fs = require("fs");
    if (!fs.existsSync(process.argv[2])) process.exit(2);
    fs.writeFileSync("b.txt", fs.readFileSync(process.argv[2], "utf8").toUpperCase());
    console.log("copied");`;
  expect((await gradeMain(code, course)).checks).toMatchObject([
    { id: "copying/upper", status: "passed" },
    { id: "copying/no-file-is-an-error", status: "passed" },
  ]);
  expect(await firstCheck(code.replace("toUpper", "toLower"), course)).toMatchObject({
    problem: "The file b.txt is not as expected.",
    called: "node main.js a.txt",
    got: "one",
  });
});

test("a run's text files come with plain line endings, and its other files as they are", async () => {
  const course = programCourse({
    "a.in": "",
    "a.out": "3 7",
    "a.files/list.csv": Buffer.from("\ufeffé\r\n", "utf16le"),
    "a.files/list.dat": "\ufeffé\r\n",
  });
  const code =
    'console.log(...["csv", "dat"].map((end) => require("fs").readFileSync(`list.${end}`).length));';
  expect(await gradeMain(code, course)).toMatchObject({ score: 100 });
});

test("a TypeScript program is graded beside ordinary tests, with no note about its input", async () => {
  const tests = 'import { next } from "./main";\ntest("next", () => expect(next(1)).toBe(2));';
  const course = programCourse(
    { "one.in": "1\n", "one.out": "? 2" },
    { program: "main.ts" },
    { "spec/hello/next.test.ts": tests },
  );
  const code = `import promptSync from "prompt-sync";
    export const next = (age: number): number => age + 1;
    if (require.main === module && !process.stdin.isTTY) console.log(next(Number(promptSync()("? "))));`;
  const result = await gradeIn(course, { "main.ts": code });
  expect(result).toMatchObject({ score: 100, compileErrors: [], notes: [], checks: { length: 2 } });
});

test("nothing of a hidden run is in a result, or within the program's reach", async () => {
  const course = programCourse({
    "seen.in": "a\n",
    "seen.out": "a\n",
    ...Object.fromEntries(
      ["print", "throw", "exit", "flood", "wait"].flatMap((way) => [
        [`zebra-${way}.hidden.in`, `zebra ${way}\n`],
        [`zebra-${way}.out`, "zebra expected\n"],
      ]),
    ),
  });
  const code = `const line = prompt();
    if (line === "a") console.log(require("fs").readdirSync("/", { recursive: true }).join());
    console.log(line); console.error(line);
    if (line.endsWith("throw")) throw new Error(line);
    if (line.endsWith("exit")) process.exit(77);
    while (line.endsWith("flood")) console.log(line);
    while (line.endsWith("wait")) prompt(line.slice(0, 0));`;
  const result = await gradeMain(code, course);
  expect(result.checks.map(({ status }) => status)).toEqual(Array(6).fill("failed"));
  expect(result.checks[0].got).toBe("hand-in,hand-in/main.js,tmp");
  expect(JSON.stringify(result)).not.toMatch(/zebra|\b77\b/);
});

test.each([
  [{ "a.in": "" }, "a.in has no .out"],
  [{ ...GREETING_RUNS, "bob.out": "" }, "bob.out belongs to no run"],
  [{ ...GREETING_RUNS, "ada.json": '{ "exit": "1" }' }, "ada.json, line 1: exit is"],
])("a slip in the runs costs no student a point: %#", async (runs, words) => {
  const outcome = await gradeMain(GREETING, programCourse(runs)).catch((error: Error) => error);
  expect(outcome).toMatchObject({ message: expect.stringContaining(words) });
});

test("a second copy in a folder of the program's own is passed over, and named", async () => {
  const course = programCourse(
    GREETING_RUNS,
    {},
    {
      "starter/other/main.js": "",
      "spec/other/assignment.json": '{ "formatVersion": 1, "program": "main.js" }',
    },
  );
  const files = { "hello/main.js": GREETING, "hello/v1/main.js": "console.log(1);" };
  expect(await gradeIn(course, files)).toMatchObject({
    score: 100,
    notes: expect.arrayContaining(["Graded hello/main.js, and not hello/v1/main.js."]),
  });
});
