// The desktop's kernel, behind a real JupyterLab.
import fs from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { openKernel } from "../../tools/kernel-client";
import { TRACE_TYPE } from "../../kit/jupyter/lesson-helpers/output-types";
import { answer, folderWith, run } from "../support/kit";
import { serving } from "../support/lab";
import { ALL_WORKED, NEWEST_CODE, NEWEST_ERROR } from "../support/newest-language";
import { SHOP, SHOP_CELL, SHOP_SAYS } from "../support/project-in-cells";
import { sentencesOf, traceOf } from "../support/traces";
import { gradeByTests } from "../support/own-course";

const work = path.join(folderWith({ "outside.ts": "export const far = 7;" }), "work");
let lab: Awaited<ReturnType<typeof serving>>;
let kernel: Awaited<ReturnType<typeof openKernel>>;

function save(name: string, text: string) {
  fs.mkdirSync(path.dirname(path.join(work, name)), { recursive: true });
  fs.writeFileSync(path.join(work, name), text);
}

const printed = async (code: string) => {
  const { stdout, stderr } = await kernel.run(code);
  return (stdout + stderr).trim();
};

beforeAll(async () => {
  lab = await serving(["start"], { BULLSEYE_WORK: work });
  kernel = await openKernel(lab.address);
});
afterAll(() => lab.stop());

test("cells are strict, and errors are in the grader's words", async () => {
  expect(await printed("const one = 1;\nfunction half(size) { return size / 2; }")).toBe(
    'Line 2: The parameter "size" needs a type, as in "size: number".',
  );
  expect(await printed("const nothing: number = null;")).toContain("needs a value of type number");
});

describe("the newest of the language gets one verdict in a cell and in a hand-in", () => {
  const tests = {
    "answer.test.ts": `import { worked } from "./answer"; test("all work", () => expect(worked).toBe("${ALL_WORKED}"));`,
  };

  test("when it is right", async () => {
    const file = `${NEWEST_CODE}\nexport { worked };`;
    expect(await gradeByTests(file, tests)).toMatchObject({
      compileErrors: [],
      checks: [{ status: "passed" }],
    });
    save("newest.ts", file);
    expect(await printed('import { worked as ofFile } from "./newest"; ofFile')).toBe(ALL_WORKED);
    expect(await printed(`${NEWEST_CODE}\nworked`)).toBe(ALL_WORKED);
  });

  test("when it is wrong", async () => {
    const { compileErrors } = await gradeByTests(
      `${NEWEST_ERROR} export const worked = "";`,
      tests,
    );
    expect(compileErrors).toHaveLength(1);
    expect(await printed(NEWEST_ERROR)).toBe(`Line 1: ${compileErrors[0].message}`);
  });
});

test.each<[string, string[], string]>([
  [
    "a name can be made again, with another type",
    ["const kind = 1;", 'const kind = "a";', "kind.length"],
    "1",
  ],
  [
    "a function sees a variable's latest value",
    ["let rate = 1; const pay = () => rate;", "const rate = 2; pay()"],
    "2",
  ],
  [
    "a variable can be changed from a later cell",
    ["let laps = 1;", "laps++;", "({ laps })"],
    "{ laps: 2 }",
  ],
  [
    "a cell that fails changes no name",
    ["const safe = 1;", "const safe = JSON.parse('{');", "safe"],
    "1",
  ],
  [
    "types are kept",
    [
      "interface Spot { x: number }\nenum Side { Left, Right }",
      "const spot: Spot = { x: Side.Right }; spot.x",
    ],
    "1",
  ],
  [
    "a constant cannot be changed from a later cell",
    ["const fixed = 1;", "fixed = 2;"],
    'Line 1: "fixed" is a const, so it cannot change. If it needs to, declare it with "let".',
  ],
  [
    "a list that began empty keeps its type",
    ["const filled = []; filled.push(1);", "filled.map((each) => each + 1)"],
    "[ 2 ]",
  ],
  ["a variable with no value gets one later", ["let later;", "later = 3;", "later + 1"], "4"],
  [
    "a function takes the latest version of a class",
    [
      "class Pet { private age = 1; }",
      "const feed = (pet: Pet) => pet;",
      "class Pet { private age = 2; }",
      "feed(new Pet())",
    ],
    "Pet { age: 2 }",
  ],
  [
    "two versions of a class are named",
    [
      "class Cat { private age = 1; } const stroke = (cat: Cat) => cat;",
      "class Cat { private age = 2; }",
      "stroke(new Cat())",
    ],
    "Line 1: Cat has been made twice, and this line mixes the two. Run the cells that use Cat again, from the top.",
  ],
  ["await works at the top", ["const soon = await Promise.resolve(3);", "soon"], "3"],
  [
    "a promise is shown, and not waited for",
    ["new Promise(() => undefined)"],
    "Promise { <pending> }",
  ],
  [
    "a global can be declared",
    ["declare const global: { Math: Math };", "global.Math === Math"],
    "true",
  ],
  [
    "a mistake can be shown on purpose",
    ['// @ts-expect-error\nconst wrong: number = "a"; wrong'],
    "a",
  ],
])("%s", async (_claim, cells, last) => {
  for (const cell of cells.slice(0, -1)) await kernel.run(cell);
  expect(await printed(cells.at(-1)!)).toBe(last);
});

test("a cell imports a project's folders, JavaScript and JSON as the grader does, and follows their edits", async () => {
  const starter = Object.entries(SHOP).map(([name, text]) => [`starter/shop/${name}`, text]);
  const course = folderWith({
    "course.json": '{ "formatVersion": 1, "title": "Shops", "assignments": ["shop"] }',
    ...Object.fromEntries(starter),
  });
  const own = folderWith();
  const other = await serving(["start"], { BULLSEYE_COURSE: course, BULLSEYE_WORK: own });
  try {
    const shop = await openKernel(other.address);
    expect(await shop.run(SHOP_CELL)).toMatchObject({ stdout: `${SHOP_SAYS}\n`, stderr: "" });
    fs.writeFileSync(path.join(own, "shop/prices.json"), '{ "tea": 4 }');
    expect((await shop.run("total(1)")).stdout).toBe("6\n");
    fs.writeFileSync(path.join(own, "shop/src/total.js"), "\nexports.total = () => (;");
    expect((await shop.run("total(1)")).stderr).toContain("shop/src/total.js, line 2");
  } finally {
    await other.stop();
  }
});

test("tslab's display works, with its types", async () => {
  const { displays } = await kernel.run(
    'import * as tslab from "tslab";\ntslab.display.html("<b>Hi</b>");\ntslab.newDisplay().png(new Uint8Array([1]));',
  );
  expect(displays).toEqual([{ "text/html": "<b>Hi</b>" }, { "image/png": "AQ==" }]);
  expect(await printed("tslab.display.html(7)")).toMatch(/^Line 1: .*string/);
});

test("a package that is installed beside the notebook can be imported, with its types", async () => {
  save("node_modules/doubler/index.js", "module.exports = (size) => 2 * size;");
  save("node_modules/doubler/size.d.ts", "export type Size = number;");
  save(
    "node_modules/doubler/index.d.ts",
    'import { Size } from "./size"; export default function (size: Size): Size;',
  );
  expect(await printed('import double from "doubler"; double(4)')).toBe("8");
  expect(await printed('double("4")')).toMatch(/^Line 1: .*number/);
});

test("work/ has a tsconfig.json that knows the given code, and is as strict as the grader", () => {
  save(
    "snake/Slip.ts",
    'import { GRID_SIZE } from "bullseye-kit/snake";\nexport const half = (size) => size / GRID_SIZE;',
  );
  const { stdout } = run(process.execPath, [inPackage("node_modules/typescript/bin/tsc")], {
    cwd: work,
  });
  expect(stdout).toMatch(/^snake\/Slip\.ts\(2,\d+\): error TS7006[^\n]*\n$/);
});

test("a file outside the notebook's folder can be imported", async () => {
  expect(await printed('import { far } from "../outside";\nfar')).toBe("7");
});

test("a long print loop is whole up to the cap, and beyond it shows its start and its end", async () => {
  const numbers = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, i) => `${from + i}\n`).join("");
  const count = async (to: number) =>
    (await kernel.run(`for (let i = 0; i < ${to}; i++) console.log(i);`)).stdout;
  expect(await count(2000)).toBe(numbers(0, 2000));
  expect((await count(50000)).split(/\n\[Too much output.*\n.*\n/)).toEqual([
    numbers(0, 2000),
    numbers(49990, 50000),
  ]);
});

test("pictures, a cell's value and its error are capped too", async () => {
  const { displays, stdout } = await kernel.run(
    'import { show } from "bullseye-kit/notebook";\nfor (let i = 0; i < 1500; i++) show(() => 0, { width: 1 });',
  );
  expect([displays.length, stdout]).toEqual([100, expect.stringContaining("Too much output")]);
  for (const code of ['"x".repeat(1e7)', 'throw new Error("x".repeat(1e7))'])
    expect(await printed(code)).toMatch(/^(Error: )?x{199000,200000}\n\[This is too long/);
});

test("a long print loop comes in batches", async () => {
  let messages = 0;
  await kernel.run("for (let i = 0; i < 20000; i++) console.log(i);", () => messages++);
  expect(messages).toBeLessThan(1000);
});

test("an endless print loop is capped, and can be interrupted", async () => {
  // The second output is the notice.
  let outputs = 0;
  const { stdout, stderr } = await kernel.run(
    'while (true) console.log("x".repeat(1e6));',
    () => void (++outputs === 2 && kernel.interrupt()),
  );
  expect(stdout.length).toBeLessThan(3e5);
  expect(stdout).toContain("Too much output");
  expect(stderr).toBe("Stopped.\n");
});

test("the ■ button stops a print loop wherever it has got to, and the notebook keeps its names", async () => {
  await printed("const keptThroughStops = 7;");
  for (let presses = 0; presses < 40; presses++) {
    let pressed: Promise<unknown> | undefined;
    const { stderr } = await kernel.run(
      "while (true) console.log(1);",
      () => void (pressed ??= kernel.interrupt()),
    );
    expect(stderr).toBe("Stopped.\n");
    await pressed;
  }
  expect(await printed("keptThroughStops")).toBe("7");
});

test("a loop that prints and waits can be interrupted too", async () => {
  let pressed: Promise<unknown> | undefined;
  const { stderr } = await kernel.run(
    "while (true) { console.log(1); await null; }",
    () => void (pressed ??= kernel.interrupt()),
  );
  expect([stderr, await printed("console.log(2)")]).toEqual(["Stopped.\n", "2"]);
});

test("an edit shows at once, also through other files and without importing again", async () => {
  save("deep/inner.ts", "export const value = 1;");
  save(
    "deep/index.ts",
    'import { value } from "./inner.js";\nexport class Outer { get() { return value; } }',
  );
  expect(
    await printed('import { Outer } from "./deep";\nconst old = new Outer();\nold.get()'),
  ).toBe("1");
  save("deep/inner.ts", "export const value = 2;");
  expect(await printed("new Outer().get()")).toBe("2");
  expect(await printed("old.get()")).toContain("This Outer was made before your last edit");
  save("deep/inner.ts", 'export const value = "three";');
  expect(await printed('import { Outer } from "./deep";\nnew Outer().get().toUpperCase()')).toBe(
    "THREE",
  );
  save("deep/inner.ts", "export const value = (;");
  expect(await printed("new Outer().get()")).toContain("inner.ts does not compile");
  save("deep/inner.ts", "export const value = 5;");
  expect(await printed("new Outer().get()")).toBe("5");
});

test("files may import each other", async () => {
  save(
    "ping.ts",
    'import { pong } from "./pong";\nexport function ping(n: number): string { return n ? pong(n - 1) : "ping"; }',
  );
  save(
    "pong.ts",
    'import { ping } from "./ping";\nexport function pong(n: number): string { return n ? ping(n - 1) : "pong"; }',
  );
  expect(await printed('import { ping } from "./ping";\nping(3)')).toBe("pong");
});

test("a file that is created after a failed import of it works", async () => {
  expect(await printed('import { late } from "./late";')).toContain("./late");
  save("late.ts", "export const late = 4;");
  expect(await printed('import { late } from "./late";\nlate')).toBe("4");
});

test("a crash names the student's line, and none of the kernel's", async () => {
  save(
    "crash.ts",
    "interface Unused {\n  x: number;\n}\nexport function crash(list: string[]) {\n  return list[9].length;\n}",
  );
  expect(await printed('import { crash } from "./crash";\ncrash([])')).toMatch(
    /^TypeError: Cannot read properties of undefined \(reading 'length'\)\n {2}in crash.ts, line 5\n {2}in cell \[\d+\], line 2$/,
  );
});

describe("stepThrough", () => {
  const said = async (code: string) => {
    const { displays } = await kernel.run(
      `import { stepThrough } from "bullseye-kit/notebook";\n${code}`,
    );
    return displays.map((data) => sentencesOf(traceOf(data[TRACE_TYPE] as { trace?: string })));
  };

  test("goes into earlier cells and into files, and makes its call once", async () => {
    save("triple.ts", "export function triple(n: number) {\n  return 3 * n;\n}");
    await kernel.run(
      'import { triple } from "./triple";\nlet tally = 1;\nfunction grow() {\n  tally = triple(tally);\n  console.log(tally);\n}',
    );
    expect((await said("stepThrough(() => grow());"))[0].slice(2, -2)).toEqual([
      "grow is called.",
      "Line 4 calls triple.",
      "triple is called, with n = 1.",
      "triple returns 3.",
      "Back at line 4, with 3. The line changes tally from 1 to 3.",
      "Line 5 prints 3.",
    ]);
    expect(await printed("tally")).toBe("3");
  });

  test("keeps two calls that wait apart", async () => {
    const all = await said(`async function slowly(n: number) {
  await new Promise((resolve) => setTimeout(resolve, 1));
  return n;
}
stepThrough(() => slowly(1));
stepThrough(() => slowly(2));`);
    expect(all.map((each) => each.filter((text) => text.startsWith("slowly returns")))).toEqual([
      ["slowly returns 1."],
      ["slowly returns 2."],
    ]);
  });

  test("stops a loop that never ends, and shows its first rounds", async () => {
    const [steps] = await said("stepThrough(() => {\n  for (let n = 0; n >= 0; ) n++;\n});");
    expect(steps.at(-1)).toContain("The run went on for very long");
  });

  test("costs a cell that nobody steps through no depth, and no error its line", async () => {
    const deep = "function deep(n: number): number {\n  return n ? deep(n - 1) + 1 : 0;\n}";
    expect(await printed(`${deep}\ndeep(9000)`)).toBe("9000");
    await kernel.run(`const first = (all: string[]) =>\n  all[0].trim();
function shout() {\n  const none: string[] = [];\n  return first(none);\n}`);
    const linesOf = async (code: string) => (await printed(code)).match(/line \d+/g);
    expect(await linesOf("shout();")).toEqual(["line 2", "line 5", "line 1"]);
    const drawing = 'import { show } from "bullseye-kit/notebook";\nshow(() => {\n  shout();\n});';
    expect(await linesOf(drawing)).toEqual(["line 2", "line 5", "line 3", "line 2"]);
  });

  test("says how to write the call", async () => {
    expect(await printed("stepThrough(triple(2));")).toContain('Put "() =>" before the call');
  });
});

test("a stub is not an error", async () => {
  expect(await kernel.run('import { Dart } from "./darts/Dart";\nnew Dart("red");')).toMatchObject({
    status: "ok",
    stderr: "",
    stdout: expect.stringMatching(
      /^Not yet: this needs Dart's constructor \(darts.Dart\.ts, line 15\)/,
    ),
  });
});

test("check needs no await, and an endless loop does not freeze the kernel", async () => {
  for (const { name, text } of answer("darts", { bodies: { "DartBoard.score": "for (;;) {}" } }))
    save(`darts/${name}`, text);
  const result = await kernel.run(
    'import { check } from "bullseye-kit/notebook";\ncheck("scoring")',
  );
  expect(result).toMatchObject({
    status: "ok",
    stdout: "",
    shown: expect.stringContaining("DartBoard.score did not finish"),
  });
  expect(await printed("1 + 1")).toBe("2");
});

describe("a beginner's slips", () => {
  const IMPORTS =
    'import { Dart } from "./darts/Dart";\nimport { DartBoard } from "./darts/DartBoard";\nimport { showEach } from "bullseye-kit/notebook";';
  const saveAnswer = (edit = {}) =>
    answer("darts", edit).forEach(({ name, text }) => save(`darts/${name}`, text));

  test.each([
    ["a type error", "return 0 as string;"],
    ["a missing brace", "if (x) { return 0;"],
  ])("%s in a file is reported by the cells that use it, and by no other", async (_slip, body) => {
    saveAnswer({ bodies: { "DartBoard.score": body } });
    const report = /^DartBoard\.ts does not compile.*\n {2}darts\/DartBoard\.ts, line \d+: /;
    expect(await printed(IMPORTS)).toMatch(report);
    expect(await kernel.run("new DartBoard(300, 70).score(150, 150)")).toMatchObject({
      status: "error",
      stdout: "",
      stderr: expect.stringMatching(report),
    });
    expect(await printed('[new Dart("red").getX(), typeof showEach].join()')).toBe("0,function");
    saveAnswer();
    expect(await printed("new DartBoard(300, 70).score(150, 150)")).toBe("50");
  });

  test("a file runs again once its error is mended in another file", async () => {
    const kindOfGame = "typeof playDarts.length";
    await printed('import { playDarts } from "./darts/DartsGame";');
    const dart = fs.readFileSync(path.join(work, "darts/Dart.ts"), "utf8");
    save("darts/Dart.ts", dart.replace("getX(", "getZ("));
    expect(await printed(kindOfGame)).toContain("DartsGame.ts");
    save("darts/Dart.ts", dart);
    expect(await printed(kindOfGame)).toBe("number");
  });

  test("a file may use built-ins that the grader has, and this Node may not", async () => {
    save("newer.ts", "export const kinds = Object.keys((Object as any).groupBy([1, 2], String));");
    expect(await printed('import { kinds } from "./newer"; kinds.length')).toBe("2");
  });

  test("a method in a cell is sent to its file", async () => {
    expect(
      await printed("public toss(maxX: number, maxY: number): void {\n  this.x = maxX;\n}"),
    ).toMatch(/^toss is a method.*darts\/Dart\.ts[^\n]*$/);
  });

  test.each([
    ["color: string;", /^color is a field/],
    ["private readonly size = 3;\npublic getY(): number { return 1; }\n}", /^getY is a method/],
    ["return this.y;", /^"return" works only inside/],
    ["Math.random() * maxX", /maxX as a parameter.* in darts\/Dart\.ts\.$/],
    ["class Snake { body: Cell[] = []; }", /^Snake belongs in snake\/Snake\.ts/],
    ["export class Toad { hops = 2; }\nnew Toad().hops", /^2$/],
    ["if (unheardOf) { console.log(1); }", /^Line 1: Nothing here is called "unheardOf"/],
    ["({ size: 3, get() { return this.size; } }).get()", /^3$/],
  ])("in a cell, %j gets %s", async (code, said) => expect(await printed(code)).toMatch(said));

  test("a class that hides an imported one is named, until the import is run again", async () => {
    const hiding = "hides the one in Dart.ts";
    expect(await printed("class Dart { getX() { return 9; } }")).toContain(hiding);
    expect(await printed("new Dart().getX()")).toContain(hiding);
    expect(await printed(IMPORTS)).toBe("");
    expect(await printed('new Dart("red").getX()')).toBe("0");
  });

  test("a renamed file is recognised", async () => {
    const [proper, renamed] = ["DartBoard.ts", "Board.ts"].map((name) =>
      path.join(work, "darts", name),
    );
    fs.renameSync(proper, renamed);
    const said = await printed(IMPORTS);
    fs.rmSync(renamed);
    const onceDeleted = await printed(IMPORTS);
    saveAnswer();
    expect(said).toMatch(/^Board\.ts seems to be DartBoard\.ts under another name[^\n]*$/);
    expect(onceDeleted).toMatch(/^darts\/DartBoard\.ts is missing.*Earlier versions[^\n]*$/);
  });

  test("an unknown name gets no guess from among the browser's", async () => {
    expect(await printed("curl.length")).toBe(
      'Line 1: Nothing here is called "curl". Check its spelling. If a cell above makes it, run that cell first.',
    );
  });

  test.each([
    ["the cell is compiled", "for (;;);"],
    ["its files are checked", `${IMPORTS}\nfor (;;);`],
  ])("the ■ button is heard while %s", async (_when, code) => {
    // A new kernel is slow at both.
    const fresh = await openKernel(lab.address);
    const { stderr } = await fresh.run(code, undefined, () => void fresh.interrupt());
    expect([stderr, (await fresh.run("1 + 1")).stdout]).toEqual(["Stopped.\n", "2\n"]);
    await fresh.close();
  });

  test("the ■ button stops an endless loop in a heat map's function, and what was queued behind it", async () => {
    const endless = `import { heatMap } from "bullseye-kit/notebook";
      heatMap([1, 2], [1], (x) => { if (x > 1) console.log("looping"); while (x > 1); return x; }, ["a", "b", "first"]);
      heatMap([1], [1], () => 1, ["a", "b", "behind"]);`;
    // The first output is the map, and the second comes from the function.
    let outputs = 0;
    const { stderr, shown } = await kernel.run(
      endless,
      () => void (++outputs === 2 && kernel.interrupt()),
    );
    expect([stderr, shown.match(/first|behind/g)]).toEqual(["Stopped.\n", ["first"]]);
    expect(await printed("1 + 1")).toBe("2");
  });

  test("the ■ button stops a cell that waits for ever", async () => {
    const waiting = 'console.log("waiting"); await new Promise(() => undefined);';
    const { stderr } = await kernel.run(waiting, () => void kernel.interrupt());
    expect([stderr, await printed("1 + 1")]).toEqual(["Stopped.\n", "2"]);
  });

  test("a file that the ■ button stopped half-way is not taken for loaded", async () => {
    const flag = "(globalThis as { isSecondTry?: boolean }).isSecondTry";
    save("slow.ts", `if (!${flag}) { console.log("looping"); for (;;); }\nexport const last = 3;`);
    const importing = 'import { last } from "./slow"; last';
    expect((await kernel.run(importing, () => void kernel.interrupt())).stderr).toBe("Stopped.\n");
    await printed(`${flag} = true;`);
    expect(await printed(importing)).toBe("3");
  });
});
