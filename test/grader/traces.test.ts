// The steps behind a failure's card, for checks and for ordinary tests.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { TRACE_SIZES } from "../../grader/limits";
import type { Graded } from "../../grader/result";
import type { TracedDrawing } from "../../grader/trace/trace";
import { answer, folderWith, gradeFiles, sharedGrader } from "../support/kit";
import { BARE_COURSE, gradeByTests } from "../support/own-course";
import { GREETING_RUNS, programCourse } from "../support/programs";
import { sentencesOf, traceOf, variablesAt } from "../support/traces";

const traces = { size: "small" } as const;
const cardOf = ({ checks }: Graded) => checks.find(({ status }) => status === "failed");
const withoutTraces = (result: Graded) =>
  JSON.stringify(result, (key, value) => (key === "trace" ? undefined : value));

describe("a check", () => {
  test("has the calls that its card names, of hundreds, and the rest of the result is the same", async () => {
    const files = answer("darts", {
      bodies: {
        "DartBoard.score": "const far = Math.hypot(x - 150, y - 150);\nreturn far < 150 ? 7 : 0;",
      },
    });
    const result = await gradeFiles("darts", files, { step: "scoring", traces });
    const card = cardOf(result)!;
    const said = sentencesOf(traceOf(card));
    const [, x, y] = /score\((.*), (.*)\)$/.exec(card.called!)!;
    expect(said.filter((each) => each.includes("DartBoard.score is called"))).toEqual([
      expect.stringContaining(`with x = ${x} and y = ${y}.`),
    ]);
    expect(said[0]).toMatch(/^DartBoard.constructor is called/);
    expect(said.at(-1)).toBe("DartBoard.score returns 7.");
    expect(result.checks.filter((check) => check.trace && (check.hidden || check.follows))).toEqual(
      [],
    );
    expect(withoutTraces(result)).toBe(
      JSON.stringify(await gradeFiles("darts", files, { step: "scoring" })),
    );
  });

  test("has the drawing of its picture, with the line behind each call", async () => {
    const files = answer("darts", {
      bodies: { "DartBoard.draw": 'ctx.fillStyle = "teal";\nctx.fillRect(1, 2, 3, 4);' },
    });
    const trace = traceOf(cardOf(await gradeFiles("darts", files, { step: "board", traces })));
    const { calls, places } = trace.drawing as TracedDrawing;
    expect(calls).toEqual([
      ["=fillStyle", "teal"],
      ["fillRect", 1, 2, 3, 4],
    ]);
    const [{ file, line }] = places[1];
    expect(trace.files[file][line]).toContain("ctx.fillRect(1, 2, 3, 4);");
    expect(trace.steps.find((step) => step.file === file && step.line === line)?.draws).toEqual([
      1, 2,
    ]);
  });

  test("that never ends has its first rounds", async () => {
    const files = answer("darts", {
      bodies: { "DartBoard.score": "let ring = 0;\nwhile (x + y > 0) ring++;\nreturn ring;" },
    });
    const trace = traceOf(cardOf(await gradeFiles("darts", files, { step: "scoring", traces })));
    expect(sentencesOf(trace)).toContain("x + y > 0 is true, so round 3 of the loop begins.");
    expect(trace.rest).toBe("unfinished");
  });
});

describe("ordinary tests", () => {
  const CODE = `const seen: string[] = [];
export const remember = (item: string) => seen.push(item);
export const later = async (n: number) => {
  await new Promise((resolve) => setTimeout(resolve, 50));
  console.log("waited", n);
  return n - 1;
};
export const sum = (n: number) => {
  let total = 0;
  for (let i = 0; i < n; i++) total += i;
  return total;
};
export const first = (list: any[]) => list[0].name;
export const deep = (n: number): number => deep(n + 1) + 1;
export const sizeOf = (thing: any, getter: any) => {
  const size = thing.size;
  return size + getter.size;
};
`;
  const TESTS = `import { remember, later, sum, first, deep, sizeOf } from "./answer";
test("remembers", () => expect(remember("a")).toBe(1));
test("forgets", () => expect(remember("b")).toBe(1));
test("later", async () => expect(await later(3)).toBe(4));
test("sum", () => expect(sum(5000)).toBe(1));
test("first", () => expect(first([])).toBe("a"));
test("deep", () => expect(deep(0)).toBe(1));
test("looks", () => {
  let runs = 0;
  const spy = new Proxy({}, { get: (_, trap) => (...args: any[]) => (runs++, (Reflect as any)[trap](...args)) });
  sizeOf(new Proxy({ size: 1 }, spy), { get size() { return runs++; } });
  expect(runs).toBe(0);
});
`;
  const HIDDEN =
    'import { remember } from "./answer";\ntest("more", () => expect(remember("SECRET")).toBe(9));';
  let graded: Promise<Graded>;
  const grade = (options = {}) =>
    gradeByTests(
      CODE,
      { "a.test.ts": TESTS, "b.hidden.test.ts": HIDDEN },
      { starter: CODE, ...options },
    );
  const traceFor = async (title: string) =>
    (await (graded ??= grade({ traces: { size: "large" } }))).checks.find(
      (check) => check.title === title,
    )!;

  test("a test that fails only after another shows that one's calls too", async () => {
    expect(
      sentencesOf(traceOf(await traceFor("forgets"))).filter((each) => each.includes("is called")),
    ).toEqual([expect.stringContaining('item = "a"'), expect.stringContaining('item = "b"')]);
  });

  test("a hidden test has no steps, even if they are asked for", async () => {
    const { id } = await traceFor("hidden test 1");
    const { checks } = await grade({ traces: { ...traces, only: id } });
    expect(checks.find((check) => check.id === id)).toMatchObject({
      hidden: true,
      status: "failed",
    });
    expect(checks.filter(({ trace }) => trace)).toEqual([]);
    const all = (await graded).checks.filter(({ trace }) => trace).map(traceOf);
    expect(JSON.stringify(all)).not.toContain("SECRET");
  });

  test("code that waits, and prints", async () => {
    expect(sentencesOf(traceOf(await traceFor("later"))).slice(-3)).toEqual([
      "Back at line 4.",
      "Line 5 prints waited 3.",
      "later returns 2.",
    ]);
  });

  test("a long run keeps its start and its end, within the size", async () => {
    const card = await traceFor("sum");
    const trace = traceOf(card);
    expect(card.trace!.length).toBeLessThan(TRACE_SIZES.small.each / 3);
    const small = (await grade({ traces })).checks.find(({ title }) => title === "sum");
    expect(traceOf(small!).steps.length).toBeLessThanOrEqual(TRACE_SIZES.small.steps);
    expect(trace.steps.length).toBeGreaterThan(TRACE_SIZES.small.steps);
    expect(trace.steps.filter(({ skipped }) => skipped)).toHaveLength(1);
    expect(variablesAt(trace, -1)).toEqual({ n: "5000", total: "12497500" });
  });

  test("an error opens where it was thrown", async () => {
    const trace = traceOf(await traceFor("first"));
    expect(sentencesOf(trace)[trace.opensAt]).toMatch(/^first stops with TypeError/);
  });

  test("calls that go too deep", async () => {
    expect(sentencesOf(traceOf(await traceFor("deep")))).toContain("deep is called, with n = 7.");
  });

  test("a test's proxy and getter run as often as in the grade", async () => {
    const card = await traceFor("looks");
    expect([card.got, variablesAt(traceOf(card), -1)]).toEqual([
      "2",
      { thing: "a proxy", getter: "{ size: (a getter, not run) }", size: "1" },
    ]);
  });
});

async function saidOf(course: string, name: string, files: Record<string, string>) {
  const assignment = loadAssignment(loadCourse(course), name);
  const own = Object.entries(files).map(([file, text]) => ({ name: file, text }));
  const result = await sharedGrader().gradeHandIn(
    { assignment, files: own, notes: [] },
    { traces },
  );
  return sentencesOf(traceOf(cardOf(result as Graded)));
}

describe("a program", () => {
  const saidOfProgram = (text: string) =>
    saidOf(programCourse(GREETING_RUNS), "hello", { "main.js": text });

  test("has what it reads and what it prints", async () => {
    const text = 'const name = prompt("Name: ");\nconsole.log(name.length);\nprocess.exit(0);\n';
    expect(await saidOfProgram(text)).toEqual([
      'Line 1 sets name to "Ada", prints Name:  and reads Ada.',
      "Line 2 prints 3.",
      "Line 3 runs.",
    ]);
  });

  test("that is tried with typed and with piped input has the steps of the try that counts", async () => {
    const text =
      'process.stdin.on("data", (data) => {\n  const text = String(data);\n  console.log(text.length);\n});\n';
    expect(await saidOfProgram(text)).toContain('Line 2 sets text to "Ada\\n".');
  });

  test("that crashes outside any function ends there", async () => {
    expect((await saidOfProgram("const none = null;\nnone.size;\n")).at(-1)).toMatch(
      /^Line 2 runs. The run stops here/,
    );
  });
});

test("a page's scripts, in files and in the page, have their steps, with elements as HTML", async () => {
  const page = `<p id="count">0</p><button>Add</button>
<script>
  const STEP = 2;
</script>
<script src="app.js"></script>`;
  const script = `const count = document.querySelector("#count");
document.querySelector("button").onclick = (event) => {
  count.textContent = STEP;
};`;
  const course = folderWith({
    ...BARE_COURSE,
    "starter/page/package.json": '{ "scripts": { "test": "jest" } }',
    "starter/page/index.html": page,
    "starter/page/app.js": "",
    "starter/page/app.test.js": `const { JSDOM } = require("jsdom");
test("counts", async () => {
  const { window } = await JSDOM.fromFile("index.html", { runScripts: "dangerously", resources: "usable" });
  await new Promise((resolve) => window.addEventListener("load", resolve));
  window.document.querySelector("button").click();
  expect(window.document.querySelector("#count").textContent).toBe("1");
});`,
  });
  expect(await saidOf(course, "page", { "index.html": page, "app.js": script })).toEqual([
    "Line 3 sets STEP to 2.",
    'Line 1 sets count to <p id="count">0</p>.',
    "Line 2 runs.",
    'onclick is called, with event = the event "click".',
    'Line 3 changes count from <p id="count">0</p> to <p id="count">2</p>.',
    "onclick ends, and returns nothing.",
  ]);
});
