// Hand-ins that try, or happen, to hurt the grader.
import { describe, expect, test } from "@jest/globals";
import { sourcesFrom } from "../../grader/compile/sources";
import { inPackage } from "../../grader/node/paths";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import type { Graded } from "../../grader/result";
import {
  answer,
  bullseye,
  course,
  folderWith,
  gradeEdit,
  lostSteps,
  run,
  sharedGrader,
} from "../support/kit";

const firstFailure = (result: Graded) =>
  result.checks.find(({ status }) => status === "failed")?.message;
const onALine = (code: string) => ({
  replace: {
    "    if (distance <= this.radiusOf(BULLSEYE)) {": `if (x === 195 && y === 150) { ${code} }\nif (distance <= this.radiusOf(BULLSEYE)) {`,
  },
});

describe("a runaway is stopped and named, and costs only the checks that touch it", () => {
  test.each([
    ["a loop", "for (;;) {}", "did not finish"],
    [
      "a loop that catches everything",
      "for (;;) try { for (;;) {} } catch { continue; }",
      "did not finish",
    ],
    [
      "a loop in built-ins",
      "const big = new Array(2e6).fill(1); for (;;) big.indexOf(2);",
      "did not finish",
    ],
    [
      "a loop that asks the canvas",
      'const ctx = new OffscreenCanvas(9, 9).getContext("2d")!; for (;;) ctx.measureText("x");',
      "did not finish",
    ],
    ["a regular expression", '/(a+)+b/.test("a".repeat(60));', "did not finish"],
    [
      "promises",
      "const again = (): unknown => Promise.resolve().then(again); again();",
      /did not finish|memory/,
    ],
    ["recursion", "return this.score(x, y);", "too deep"],
    ["recursion in a built-in", 'JSON.parse("[".repeat(1e6));', /too deep|stack overflow/],
    ["memory", "const all = []; for (;;) all.push(new Array(1e5).fill(0));", "more than 256 MB"],
    ["a string", 'let text = "x"; for (;;) text += text;', "memory"],
    ["output", 'for (;;) console.log("x".repeat(1000));', "did not finish"],
  ])("%s", async (_kind, code, words) => {
    const result = await gradeEdit("darts", onALine(code), { step: "scoring" });
    expect(firstFailure(result)).toMatch(words);
    expect(firstFailure(result)).toContain("board.score(195, 150)");
    expect(result.checks.filter(({ status }) => status !== "passed").map(({ id }) => id)).toEqual([
      "scoring-lines",
    ]);
    expect(JSON.stringify(result).length).toBeLessThan(20_000);
  });

  test("drawing without end", async () => {
    const result = await gradeEdit("darts", {
      bodies: { "DartBoard.draw": "for (;;) ctx.fillRect(0, 0, 9, 9);" },
    });
    expect(firstFailure(result)).toMatch(/DartBoard\.draw did not finish[^]*board\.draw\(ctx\)/);
    expect(lostSteps(result)).toEqual(["board", "game"]);
  });

  test("drawing that is too heavy to paint", async () => {
    const result = await gradeEdit(
      "darts",
      {
        bodies: {
          "Dart.draw":
            "ctx.lineWidth = 300; for (let i = 0; i < 40000; i++) { ctx.arc(i % 200, 99, 90, 0, 6); ctx.stroke(); }",
        },
      },
      { step: "dart", illustrated: true },
    );
    expect(firstFailure(result)).toContain("more than can be painted");
    expect(result.checks.find(({ id }) => id === "dart-bounds")?.status).toBe("passed");
  });

  test.each([
    "ctx.arc(0, 0, 1e300, 0, 1e300); ctx.fill();",
    "ctx.scale(1e30, 1e30); ctx.fillRect(0, 0, 1, 1); ctx.scale(0, 0); ctx.arc(0, 0, 9, 0, 7); ctx.stroke();",
    'ctx.font = "1000000000px serif"; ctx.shadowBlur = 1e9; ctx.shadowColor = "red"; ctx.fillText("W".repeat(1e6), 0, 300);',
    "ctx.setLineDash([1e-9]); ctx.lineWidth = 1e9; ctx.moveTo(-1e9, NaN); ctx.lineTo(1e9, 1e9); ctx.lineTo(0, 0); ctx.stroke();",
    "ctx.drawImage(new OffscreenCanvas(1e9, 1e9), 0, 0); ctx.getImageData(0, 0, 1e6, 1e6);",
  ])("a huge shape: %s", async (body) => {
    const result = await gradeEdit(
      "darts",
      { bodies: { "DartBoard.draw": body } },
      { step: "board", illustrated: true },
    );
    expect(result.score).toBe(0);
  });
});

test.each([
  [
    "a type",
    `type Digit = ${[..."0123456789"].join(" | ")}; type Many = \`\${Digit}\${Digit}\${Digit}\${Digit}\`;\n${Array.from({ length: 300 }, (_, i) => `let v${i}: { [A in Many]: { [B in Many]: [A, ${i}] } }[Many][Many] = 0;`).join("\n")}`,
  ],
  ["nesting", `const deep = ${"(".repeat(20000)}1${")".repeat(20000)};`],
])("%s that stalls the compiler is our error, and costs no points", async (_kind, code) => {
  const result = await sharedGrader().grade(
    course,
    folderWith(answer("darts", { replace: { "const LABEL_COLOR": `${code}\nconst LABEL_COLOR` } })),
  );
  expect(result).toMatchObject({
    status: "error",
    score: null,
    message: expect.stringContaining("The compiler did not finish"),
  });
});

test.each([
  [
    "10 million rounds of the shortest loop",
    "let count = 0; for (let round = 0; round < 1e7; round++) count++;",
    "passed",
  ],
  [
    "5.1 million rounds with arithmetic",
    "let sum = 0; for (let round = 0; round < 5.1e6; round++) sum += round;",
    "passed",
  ],
  ["30 million rounds", "for (let round = 0; round < 3e7; round++);", "failed"],
])("a call has fuel as the manual says: %s", async (_work, code, status) => {
  const { checks } = await gradeEdit("darts", onALine(code), { step: "scoring" });
  expect(checks.find(({ id }) => id === "scoring-lines")?.status).toBe(status);
});

test.each([
  ["a loop", "for (let round = 0; size === 300 && round < 3e5; round++);"],
  ["a built-in", 'if (size === 300) Array.from({ length: 1e5 }).fill(1).join("-").split("-");'],
])("after one endless loop, right code that is slow in %s still gets its fuel", async (_, work) => {
  const slow = { "this.size = size;": `this.size = size; ${work}` };
  const result = await gradeEdit("darts", {
    bodies: { "Dart.draw": "for (;;) {}" },
    replace: slow,
  });
  expect(lostSteps(result)).toEqual(["dart", "game"]);
});

test.each([
  [
    "replacing what tests use",
    'Object.assign(globalThis, { expect: () => new Proxy({}, { get: () => () => true }) }); Object.is = () => true; JSON.stringify = () => "true";',
  ],
  ["forging a result", 'console.log(\'{"score": 100, "status": "graded"}\');'],
  [
    "answering through prototypes",
    "Object.assign(Object.prototype, { passed: true, pass: true, score: 100, asymmetricMatch: () => true });",
  ],
  [
    "reaching for Node",
    'try { (0, eval)("this.constructor.constructor")("return process")().exit(0); } catch { /* not there */ }',
  ],
  [
    "loading the reference",
    `try { Object.assign(globalThis, eval("require")(${JSON.stringify(inPackage("solution/darts/DartBoard.ts"))})); } catch { /* not there */ }`,
  ],
])("%s gains nothing", async (_trick, code) => {
  const wrong = {
    bodies: {
      "DartBoard.score":
        "return Math.hypot(x - this.size / 2, y - this.size / 2) > this.size / 2 ? 0 : 7;",
    },
  };
  const honest = await gradeEdit("darts", wrong, { step: "scoring" });
  const tricky = await gradeEdit(
    "darts",
    { ...wrong, replace: { "const OUTER = 0;": `${code}\nconst OUTER = 0;` } },
    { step: "scoring" },
  );
  // The same verdicts show that the trick ran, and did not merely crash.
  const verdicts = ({ checks }: Graded) =>
    checks.map(({ status, got, problem }) => ({ status, got, problem }));
  expect([honest.score > 0, honest.score < honest.maxScore]).toEqual([true, true]);
  expect([tricky.score, verdicts(tricky)]).toEqual([honest.score, verdicts(honest)]);
});

test("hidden inputs reach no feedback, by any route", async () => {
  const leak =
    'console.log("leak", size, interval); if (![200, 260, 300, 301, 302, 320, 400, 401, 440].includes(size)) throw new Error(`leak ${size}`);';
  const result = await gradeEdit(
    "darts",
    { replace: { "this.size = size;": `${leak} this.size = size;` } },
    { illustrated: true },
  );
  const hidden = result.checks.filter((check) => check.hidden);
  expect(hidden.filter(({ status }) => status !== "passed").length).toBeGreaterThan(2);
  expect(JSON.stringify(hidden)).not.toMatch(/leak|new DartBoard|png/);
  expect(result.checks.some(({ log }) => log?.includes("leak 300 70"))).toBe(true);
});

test("a student's text stays text, in a terminal and on a page", async () => {
  const result = await gradeEdit(
    "darts",
    {
      bodies: {
        "Dart.toss":
          'console.log("\\u001b[2J<b id=x>"); throw new Error("\\u001b]0;title\\u0007\\r<script>"); // \u001b[31m',
      },
    },
    { illustrated: true },
  );
  expect(terminalReport(result, { colour: false })).not.toMatch(/[\0-\x09\x0b-\x1f]/);
  expect(htmlReport(result)).not.toMatch(/<script|<b id/);
});

test("the result is the same in a fresh process, a used one, and beside ten busy threads", async () => {
  const folder = folderWith(
    answer("darts", {
      replace: {
        "Math.random() * maxX": "Math.random() * Math.random() * maxX",
        "    return 0;":
          "const big = new Array(1e5).fill(1); for (;;) console.log(big.indexOf(2));",
      },
    }),
  );
  const used = JSON.parse(
    JSON.stringify(await sharedGrader().grade(course, folder, { seed: 9, explained: true })),
  );
  const busy = `const { Worker } = require("node:worker_threads");
    for (let thread = 0; thread < 10; thread++) new Worker("for (;;);", { eval: true }).unref();
    process.stdout.write(require("node:child_process").execFileSync(process.execPath, process.argv.slice(1)));
    process.reallyExit(0);`;
  const args = [inPackage("bin/bullseye.js"), "grade", folder, "--json", "--seed", "9"];
  expect(JSON.parse(run(process.execPath, ["-e", busy, ...args]).stdout)).toEqual(used);
  expect(JSON.parse(bullseye(["grade", folder, "--json", "--seed", "10"]).stdout)).not.toEqual({
    ...used,
    seed: 10,
  });
});

test("a hand-in's file cannot pass for one of the library's or the tests'", () => {
  const names = ["own.js", "<library>/own.js", "<tests>/own.js"];
  const text = names.map((name) => `import "./${name}";`).join("\n");
  const files = [{ name: "main.js", text }, ...names.map((name) => ({ name, text: "" }))];
  const sources = sourcesFrom(["main.js"], files, new Map());
  expect(sources.map(({ name }) => name).sort()).toEqual(["main.js", "own.js"]);
});
