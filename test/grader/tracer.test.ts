// Instrumented code does what the plain code does, and tells of it truly. It runs here as it does in a lesson.
import { describe, expect, test } from "@jest/globals";
import ts from "typescript";
import { assembled, ENTER, entrance, noteProxies, RunNotes, Tracer } from "../../grader/trace";
import type { Site, Trace } from "../../grader/trace";
import { cutAround } from "../../grader/trace/cut";
import { instrumented } from "../../grader/trace/instrument/instrument";
import { instrumentedOnDemand } from "../../grader/trace/instrument/on-demand";
import { withoutSteps } from "../../kit/authoring/release/without-steps";
import { TRACE_TYPE } from "../../kit/jupyter/lesson-helpers/output-types";
import { traceOfReplay } from "../../migrations/replays";
import { sentencesOf, traceOf, variablesAt } from "../support/traces";

const realm = { Proxy };
noteProxies(realm);

/** The code declares `main`. */
function load(name: string, text: string, enter?: object, log?: (text: string) => void) {
  const compilerOptions = {
    target: ts.ScriptTarget.ES2022,
    useDefineForClassFields: name.endsWith(".js"),
    alwaysStrict: false,
    ignoreDeprecations: "6.0",
  };
  const { outputText } = ts.transpileModule(text, { fileName: name, compilerOptions });
  return new Function(ENTER, "Proxy", "console", `${outputText}\nreturn main;`)(
    enter,
    realm.Proxy,
    { log },
  );
}

async function runAs(code: string, sites: Site[], text: string, name: string) {
  const notes = new RunNotes(sites);
  let tracer: Tracer | undefined = undefined;
  const main = load(
    name,
    code,
    entrance(() => tracer),
    (line) => notes.print(line),
  );
  const unfollowed = await load(
    name,
    code,
    entrance(() => undefined),
    () => {},
  )();
  tracer = new Tracer({ spans: [[0, Infinity]], mostSteps: Infinity }, (json) => notes.hear(json));
  const result = await main();
  const plain = await load(name, text, undefined, () => {})();
  expect([result, unfollowed]).toEqual([plain, plain]);
  const framing = {
    focus: 0,
    opening: () => 0,
    mostSteps: 600,
    mostSize: Infinity,
    textOf: () => text,
  };
  const trace = traceOf({ trace: assembled(notes, framing) });
  return { result, trace, said: sentencesOf(trace) };
}

/** Runs it as a hand-in and as a lesson's cell, which must tell the same. */
async function run(text: string, name = "a.js") {
  const sites: Site[] = [];
  const code = instrumented(name, text, sites);
  expect(code.split("\n")).toHaveLength(text.split("\n").length);
  const ofHandIn = await runAs(code, sites, text, name);
  const cell = instrumentedOnDemand(name, text);
  expect(cell.text.split("\n")).toHaveLength(cell.lines.length);
  expect((await runAs(cell.text, cell.sites, text, name)).said).toEqual(ofHandIn.said);
  return ofHandIn;
}

test("in a lesson, a call that nobody follows makes no frame", () => {
  const { text } = instrumentedOnDemand(
    "a.ts",
    `class Box {
  constructor(private size: number) {}
  get half() { return this.size / 2; }
}
const fib = (n: number): number => (n < 2 ? n : fib(n - 1) + fib(n - 2));
let total = 0;
for (let i = 0; i < 3; i++) total += i;
function main() {
  return [total, ...[10].map(fib), new Box(8).half];
}`,
  );
  const enter = () => {
    throw new Error("a frame was made");
  };
  expect(load("a.ts", text, Object.assign(enter, { isOn: () => false }))()).toEqual([3, 55, 4]);
});

describe("what is said", () => {
  test("a loop, a call and a print", async () => {
    const { said } = await run(`function double(n) {
  return 2 * n;
}
function main() {
  let total = 0;
  for (let i = 1; i < 2; i++) {
    total += double(i);
  }
  for (const word of ["a"]) console.log(word);
  while (total > 5) total--;
  return total;
}`);
    expect(said).toEqual([
      "main is called.",
      "Line 5 sets total to 0.",
      "let i = 1 on line 6 sets i to 1.",
      "i < 2 is true, so round 1 of the loop begins.",
      "Line 7 calls double.",
      "double is called, with n = 1.",
      "double returns 2.",
      "Back at line 7, with 2. The line changes total from 0 to 2.",
      "i++ on line 6 changes i from 1 to 2.",
      "i < 2 is false, so the loop ends after 1 round.",
      "Line 9 runs.",
      'Round 1 of the loop begins, with word = "a".',
      "Line 9 prints a.",
      "total > 5 is false, so the loop does not run at all.",
      "main returns 2.",
    ]);
  });

  test("classes, private fields, closures and errors", async () => {
    const { said, trace } = await run(
      `class Base { constructor(protected size: number) {} }
class Box extends Base {
  #items: number[] = [];
  constructor(private label: string) { super(2); }
  add(item: number): void { this.#items.push(item); }
}
function counter() { let count = 0; return () => { count++; }; }
function main() {
  const box = new Box("b");
  box.add(7);
  counter()();
  try { [null].map((each: any) => each.x); } catch (error) { return "caught"; }
}`,
      "a.ts",
    );
    expect(said).toContain("Line 5 adds 7 to this.#items, at index 0.");
    expect(said).toContain("Line 7 changes count from 0 to 1.");
    expect(said).toContainEqual(
      expect.stringMatching(/^The function given to map stops with TypeError: Cannot read/),
    );
    expect(variablesAt(trace, -1).box).toBe('Box { #items: [7], size: 2, label: "b" }');
  });

  test("calls that wait keep their own variables and callers", async () => {
    const { said, trace } = await run(`async function slow(name) {
  const got = await name;
  return got;
}
async function* two() { yield 1; yield 2; }
async function main() {
  const both = await Promise.all([slow("a"), slow("b")]);
  for await (const each of two()) both.push(each);
  return both;
}`);
    expect(said).toContain('Back at line 2, with "b". The line sets got to "b".');
    expect(said.at(-1)).toBe('main returns ["a", "b", 1, 2].');
    const callers = (kind: string) =>
      trace.steps
        .filter((step) => step.kind === kind && step.frames[0].name === "slow")
        .map(({ depth }) => depth);
    expect([callers("call"), callers("return")]).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });
});

test("looking at a value runs none of the student's code", async () => {
  const { result, trace } = await run(`function main() {
  let runs = 0;
  const spy = new Proxy({}, { get: (_, trap) => (...args) => (runs++, Reflect[trap](...args)) });
  const proxy = new Proxy([], spy), heir = Object.create(proxy), called = new Proxy(() => {}, spy);
  const revoked = Proxy.revocable({}, spy); revoked.revoke();
  const lazy = { get size() { return runs++; }, toString() { runs++; }, toJSON() { runs++; }, [Symbol.toPrimitive]() { runs++; } };
  class Odd extends Map { get size() { return runs++; } entries() { runs++; } static get name() { return runs++; } }
  const odd = new Odd([[1, 2]]), poser = Object.create(Map.prototype);
  const error = Object.defineProperty(new Error(), "message", { get: () => runs++ });
  const list = Object.defineProperty([, 1], 1, { get: () => runs++ });
  const ring = { big: 10n, zero: -0 }; ring.self = ring;
  return runs;
}`);
  expect(result).toBe(0);
  expect(variablesAt(trace, -1)).toMatchObject({
    proxy: "a proxy",
    called: "a proxy",
    heir: "{}",
    lazy: expect.stringContaining("size: (a getter, not run)"),
    odd: "{ 1 → 2 }",
    poser: "an object",
    error: "Error",
    list: "[(empty), (a getter, not run)]",
    ring: "{ big: 10n, zero: -0, self: { … } }",
  });
});

test.each([
  [
    "no semicolons",
    "function main() { let a = 1\nlet b = a\n++b\nif (a) b++\nelse b--\ndo b++\nwhile (b < 9)\nreturn(b) }",
  ],
  [
    "labels",
    "function main() { let n = 0; a: b: for (;;) { for (const x in [1, 2]) { if (++n > 3) break a; continue b } } c: { break c } return n }",
  ],
  [
    "a case that skips a declaration",
    "function main() { switch (2) { case 1: let a = 1; case 2: const b = 2; default: return b } }",
  ],
  [
    "a name that is hidden before it is declared",
    "function main() { const a = 1; { Math.abs(1); const a = 2; } return a }",
  ],
  [
    "a closure that runs before its variable is there",
    "function main() { const f = (x) => x ? late : 0; f(0); const late = 1; return f(1) }",
  ],
  [
    "one name declared twice",
    "function main() { return f() } function f() { var g; function g() { return 1 } function g() { return 2 } return g() }",
  ],
  ["strict mode", 'function main() { "use strict"\n return this === undefined }'],
  [
    "with",
    "function main() { let n = 0; const a = 1; with ({ get a() { return n++ } }) { (() => { if (n) a })() } return n }",
  ],
  [
    "defaults and fields",
    "function f(a = 1 ? 2 : 3, b = () => a) { return b() } function main() { return new class { #p = f() ? 4 : 5; static s = 1 ? 2 : 3; q = this.#p; [1 ? 'k' : 'l']() {} }().q }",
  ],
  [
    "generators",
    "function* g() { const a = yield; yield* [a]; yield\n1 } function main() { const it = g(); it.next(); return [it.next(5), it.next(), it.return(2)] }",
  ],
  ["finally and commas", "function main() { let n = 0; try { return n++, n } finally { n = 9 } }"],
  [
    "arrows that give objects and arrows",
    "const main = async () => (a => b => ({ a, b }))(await 1)(2)",
  ],
  [
    "a rejection",
    "async function main() { try { await Promise.reject(1) } catch ({ x }) { return x } }",
  ],
  [
    "empty bodies",
    "function f() {} function main() { for (let i = 0; i < 2; i++); if (f()); else {} return f.name + f.length }",
  ],
])("%s", async (_title, text) => {
  expect((await run(text)).said[0]).toBe("main is called.");
});

test("a cut keeps the start, the end and the step that matters, wherever that is", () => {
  const all = Array.from({ length: 500 }, (_each, index) => index);
  for (const focus of all) {
    const kept = cutAround(all, focus, 50);
    expect([new Set(kept).size, kept[0], kept.at(-1), kept.includes(focus)]).toEqual([
      50,
      0,
      499,
      true,
    ]);
  }
});

test("a picture that an earlier release saved has a step for each line that drew", () => {
  const at = (line: number) => [{ file: "cell [3]", line }];
  const trace = traceOfReplay({
    ...{ width: 200, height: 100, places: [at(2), at(3)] },
    calls: [
      ["=fillStyle", "crimson"],
      ["fillRect", 20, 10, 160, 80],
    ],
    lines: {
      "cell [3]:2": 'ctx.fillStyle = "crimson";',
      "cell [3]:3": "ctx.fillRect(20, 10, 160, 80);",
    },
  }) as Trace;
  expect(sentencesOf(trace)).toEqual([
    'Line 2 sets ctx.fillStyle to "crimson".',
    "Line 3 does ctx.fillRect(20, 10, 160, 80).",
  ]);
  expect(trace.files["cell [3]"][3]).toBe("ctx.fillRect(20, 10, 160, 80);");
});

test("a lesson that is released keeps its saved pictures, and not their steps", () => {
  const saved = (data: object) => JSON.stringify({ cells: [{ outputs: [{ data }] }] });
  const data = {
    "image/png": "AAAA",
    [TRACE_TYPE]: { trace: "BBBB" },
    "text/html": ['<figure data-trace="CC', 'CC">'],
  };
  expect(JSON.parse(withoutSteps(saved(data)))).toEqual(
    JSON.parse(saved({ "image/png": "AAAA", "text/html": "<figure>" })),
  );
});
