import fs from "node:fs";
import { afterAll, describe, expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { inPackage } from "../../grader/node/paths";
import { CompilerProcess } from "../../grader/processes/compiler-process";
import { htmlReport } from "../../grader/report/html";
import { terminalReport } from "../../grader/report/terminal";
import { fileWith } from "../support/archives";
import { breakLinter, copyOfKit, inKit } from "../support/copy-of-kit";
import { answer, course, folderWith, gradeEdit, gradeFiles } from "../support/kit";

const compiler = new CompilerProcess();
afterAll(() => compiler.stop());

async function findings(rule: string, text: string, assignment = "darts"): Promise<string[]> {
  const loaded = loadAssignment(course, assignment);
  const lint = await compiler.ask("lint", {
    assignment: loaded,
    files: [{ name: Object.keys(loaded.files)[0], text }],
    notes: [],
  });
  expect(lint?.unreadable).toEqual([]);
  return (lint?.findings ?? [])
    .filter((finding) => finding.rule.endsWith(rule))
    .map(({ message }) => message);
}

const inScore = (body: string) =>
  `export class Board {\n  private size = 0;\n  score(far: number) {\n${body}\n  }\n}`;

/** For each rule: code that it must accept, then code in which it must find one thing. */
const CASES: Record<string, [fine: string[], flawed: string[]]> = {
  "meaningful-names": [
    [
      "const x = 0, y2 = 0, dx = 0, cy = 0, 半径 = 0, größe = 0;",
      "for (let i = 0; i < 2; i++) {}",
      "let i: number;\nfor (i = 0; i < 2; i++) {}",
      "for (const [i, ring] of [].entries()) {}",
      "[0].reduce((a, b) => a + b);",
      "[0].forEach((ring, i) => { ring + i; });",
    ],
    [
      "const r = 0;",
      "const i = 0;",
      "let temp2 = 0;",
      "class Board { private s = 0; }",
      "function draw(c: number) {}",
      "const aaa = 0;",
    ],
  ],
  "naming-convention": [
    [
      "const MAX_SIZE = 0, ringCount = 0, 半径 = 0;",
      "class Board { static readonly MIN = 0; }",
      "const make = ({ Speed }: { Speed: number }) => Speed, { Top } = { Top: 0 };",
    ],
    ["let ring_count = 0;", "class board {}", "function Draw() {}"],
  ],
  "named-constants": [
    [
      "const POINTS = [50, 25], GAPS = 4 - 1;",
      "class Board { private static readonly MIN = 40; }",
      inScore("const gaps = 3; return far / 2 - 1 + [0][3] * -1;"),
    ],
    [
      inScore("return far < 40 || far > 40;"),
      inScore("const radius = far / 3;"),
      "class Board { private size = 300; }",
      "let size = 300;",
    ],
  ],
  "indentation": [
    [
      "if (true)\n{\n\tlet x;\n}\nelse\n\tvoid 0;",
      "function go(\n        x: number,\n) {\n    switch (x) {\n    case 1:\n        return 1 +\n          2;\n    }\n}",
    ],
    [
      "if (true)\nvoid 0;",
      "function go() {\n  if (true) {\n      go();\n  }\n  go();\n}",
      "function go() {\n  go();\n  }",
      "  let x;",
    ],
  ],
  "consistent-taste": [
    ["let x = 'a'\nlet y = \"it's\"\nfor (let i = 0; i < 1; i++) {}"],
    ["let x = 'a';\nlet y = \"b\";", "let x;\nlet y\nlet dx;"],
  ],
  "no-settled-comparison": [
    [
      inScore("if (far <= 1) { this.size = 1; }\nif (far > 1 && far <= 2) { this.size = 2; }"),
      inScore("if (far < 1) return 1;\nif (far > 1) return 2;"),
    ],
    [
      inScore("if (far <= 1) return 1;\nif (1 < far && far <= 2) return 2;"),
      inScore(
        "if (far <= 1) { return 1; } else if (far <= 2) { return 2; } else if (far > 2) { return 0; }",
      ),
    ],
  ],
  "no-extra-assignment": [
    [
      inScore("this.size = far;\nif (far > 1) this.size = 1;"),
      inScore("this.size = far;\nthis.size = this.size + 1;"),
      inScore("this.size = 1;\nthis.score(0);\nthis.size = 2;"),
    ],
    [inScore("this.size = far;\nif (far > 1) { this.size = 1; } else { this.size = far; }")],
  ],
  "private-fields": [
    [
      "class Dart { #x = 0; static readonly MAX = 1; draw = () => 0; constructor(private y: number) {} }",
      "class Aim implements Rotation { readonly x = 0; constructor(public readonly range: number) {} }",
    ],
    [
      "class Dart { x = 0; }",
      "class Dart { constructor(readonly y: number) {} }",
      "class Aim implements Rotation { range = 0; }",
    ],
  ],
  "cascade": [
    [
      inScore("if (far < 1) return 1;\nif (far < 2) return 2;\nreturn 0;"),
      inScore("let points;\nif (far < 1) points = 1;\nelse if (far < 2) points = 2;"),
    ],
    [
      inScore("let points;\nif (far < 2) points = 2;\nif (far < 1) points = 1;"),
      inScore("return far < 1 ? 1 : 0;"),
    ],
  ],
  "file-header": [
    [
      "// Name: 山田\n// Date: 9 Oct 2026\n// Dart.ts\n// Purpose: 矢を描く",
      "/** @file Dart.ts - one dart. @author A. Sample @date 2026-10-09 */",
      'import "./Dart";\n/*\n Author: Sample\n Date: 10/9/26\n File name: Dart.ts\n Models a dart.\n*/\nlet x;',
    ],
    [
      "let x;",
      "/** @file Dart.ts one dart @author <your name> @date 2026-10-09 */",
      "/** @file Dart.ts one dart @author Sample @date YYYY-MM-DD */",
      "/** @file DartBoard.ts one dart @author Sample @date 2026 */",
      "/**\n * @file Dart.ts\n * @author Sample\n * @date 2026\n * TODO: say why\n */",
    ],
  ],
  "documented": [
    [
      "/** Adds.\n * @param {number} x - the start\n * @return the sum */\nexport const add = (x: number) => x + 1;",
      "// Adds one.\n// Param: x the start\n// Returns: the sum\nfunction add(x: number) { return x; }",
      "/** Returns the width. */\nfunction width() { return 0; }",
      "// Moves it no further than maxX across.\nfunction toss(maxX: number) {}",
    ],
    [
      "function go() {}",
      "/** Goes. @param x */\nfunction go(x: number) {}",
      "/** Measures. */\nfunction width(): number { return 0; }",
      "/** TODO: describe */\nfunction go() {}",
    ],
  ],
  "commented-parts": [
    [
      inScore(`// Count up.\n${"far++;\n".repeat(25)}`),
      inScore("if (far)\n{\nfar++;\n}\n".repeat(8)),
    ],
    [inScore("far++;\n".repeat(25))],
  ],
};

const ring = (radius: string) =>
  `ctx.fillStyle = "red";\nctx.beginPath();\nctx.arc(x, x, ${radius}, 0, 2 * Math.PI);\nctx.fill();\n`;

/** The same, for what a marker would object to, though no single line is wrong. */
const HABITS: typeof CASES = {
  "named-constants": [
    ["const ONE_SECOND = 1000, RING_1 = 5, TWO_PI = 6.28, HALF = 0.5;"],
    ["const FORTY = 40;", "const NUM_10 = 10;", "class Board { static readonly twentyFive = 25; }"],
  ],
  "file-header": [
    [
      "// Dart.ts\n// Ana Sample\n// 11/2/26\n// One dart.",
      "/*\n * Program: Dart.ts\n * Ana de la Sample, Nov 2, 2026\n * Models a dart\n */",
      "// Dart.ts | 山田 太郎 | 2026年11月2日\n// 矢を描きます。",
      "// Dart.ts\n// Ana Sample 4821\n// 2.11.2026\n// One dart.",
      "// Dart.ts\n// ana sample\n// 2026-11-02\n// one dart",
      "// Dart.ts\n// Written by Ana Sample on October 5, 2026\n// One dart.",
      "/** One dart.\n * Dart.ts, by Ana Sample, November 16th 2026 */",
      "// Datei: Dart.ts\n// Autor: Ana Sample\n// Datum: 2.11.2026\n// Zweck: Ein Pfeil.",
      "// 文件：Dart.ts\n// 作者：山田太郎\n// 日期：2026年11月2日\n// 用途：飞镖类",
      "// 파일: Dart.ts\n// 작성자: 김 샘플\n// 날짜: 2026년 11월 2일\n// 목적: 다트 하나",
      "/*\nDart.ts -- Une fléchette.\n\nAna Sample, 1er décembre 2026\n*/",
      "// This is Dart.ts. It models one dart.\n// Ana Sample\n// 11/2/26",
      "// Dart.ts - a dart\n// by Ana Sample\n// 2 November 2026",
    ],
    [
      "// Dart.ts\n// Ana Sample\n// 11/2/26",
      "// Dart.ts\n// 11/2/26\n// Models one dart.",
      "// Datei: Dart.ts\n// Verfasser: Ana Sample\n// Datum: 2.11.2026",
      "// Datei: MyDart.ts\n// Autor: Ana Sample\n// Datum: 2.11.2026\n// Zweck: Ein Pfeil.",
      "// Dart.ts\n// Ana Sample\n// 11/2/26\n// This is a file.",
    ],
  ],
  "documented": [
    [
      "/** Makes a dart.\n * @param color the color */\nfunction make(color: string) {}",
      "/** Halves it.\n * :param size: how wide it is\n * :returns: the radius */\nfunction half(size: number) { return size / 2; }",
      '/// <summary>Halves it.</summary>\n/// <param name="size">How wide it is.</param>\n/// <returns>The radius.</returns>\nfunction half(size: number) { return size / 2; }',
      "/** 矢を描く */\nfunction draw() {}",
      "/** Draws it. */\nfunction draw() {}",
    ],
    [
      "/** This is a method.\n * @param x the x */\nfunction go(x: number) {}",
      "// does stuff\nfunction go() {}",
    ],
  ],
  "no-leftovers": [
    [
      inScore(
        "// distance = sqrt(dx^2 + dy^2)\n// radius = size / 2\nreturn far; // e.g. score(3);",
      ),
      inScore("// Inside first; then the rest;\n\n// Todo el tablero\nreturn far;"),
      inScore("// For example:\n// board.score(1);\nreturn far;"),
      inScore('// TODO: write it\nthrow new Error("Not started: score");'),
    ],
    [
      inScore("// const old = far * 2;\nreturn far;"),
      inScore("// if (far > 1) {\n//   return 0;\n// }\nreturn far;"),
      inScore("/* console.log(far) */\nreturn far;"),
      inScore('// TODO (step "scoring"): give the points.\n// TODO: more\nreturn far;'),
      "let x;\nclass Dart {\n// TODO: add the fields\n}",
    ],
  ],
  "no-console": [[inScore('console.error("bad board");')], [inScore('console.log("here");')]],
  "no-pasted-blocks": [
    [
      inScore(["a", "b", "c"].map(ring).join("")),
      inScore("ctx.fillText(label, far + 1, far + 2);\n".repeat(12)),
    ],
    [inScore(["size", "size - gap", "size - 2 * gap", "size - 3 * gap"].map(ring).join(""))],
  ],
};

describe.each([...Object.entries(CASES), ...Object.entries(HABITS)])(
  "%s",
  (rule, [fine, flawed]) => {
    test.each(fine)("accepts %j", async (text) => expect(await findings(rule, text)).toEqual([]));
    test.each(flawed)("flags %j", async (text) =>
      expect(await findings(rule, text)).toHaveLength(1),
    );
  },
);

test.each([
  [
    "documented",
    "export class Snake {\n/** Grows. */\npublic grow() { this.owed++; }\nprivate owed = 0; }",
    "@changes",
  ],
  [
    "documented",
    "export class Snake {\n/** Moves. */\npublic move() { this.body.pop(); }\nprivate body = [0]; }",
    "@changes",
  ],
  [
    "initialized-fields",
    "export class Snake { private body!: number[]; private owed: number; public constructor() { this.owed = 0; } }",
    '"body" has no first value',
  ],
  [
    "explicit-member-accessibility",
    "export class Snake { move() {} }",
    "Say whether move is public or private",
  ],
])("from Snake onward, %s asks more", async (rule, text, words) => {
  expect(await findings(rule, text, "snake")).toEqual([expect.stringContaining(words)]);
  expect(await findings(rule, text, "darts")).toEqual([]);
});

test.each<[string, (text: string) => string]>([
  ["tabs", (text) => text.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2))],
  ["four spaces", (text) => text.replace(/^( {2})+/gm, "$&$&")],
  ["single quotes and no semicolons", (text) => text.replaceAll('"', "'").replace(/;$/gm, "")],
  [
    "braces on their own lines",
    (text) => text.replace(/^( *)\} else/gm, "$1}\n$1else").replace(/^( *)(.*) \{$/gm, "$1$2\n$1{"),
  ],
])("taste is free: %s", async (_taste, restyle) => {
  const result = await gradeFiles(
    "darts",
    answer("darts").map(({ name, text }) => ({ name, text: restyle(text) })),
  );
  expect(result.style.findings).toEqual([]);
  expect(result.score).toBe(100);
});

test("a repeated slip costs no more than its category's cap", async () => {
  const result = await gradeFiles(
    "darts",
    answer("darts").map(({ name, text }) => ({ name, text: text.replaceAll(" = ", "=") })),
  );
  expect(result.style.findings.length).toBeGreaterThan(20);
  expect(result.style.score).toBe(17);
});

test("where style has no points, it is neither judged nor shown", async () => {
  const rubric = fileWith(
    "rubric.json",
    fs
      .readFileSync(inPackage("spec/darts/rubric.json"), "utf8")
      .replace('"points": 20', '"points": 0'),
  );
  const result = await gradeEdit(
    "darts",
    { replace: { "private x = 0": "public x=0" } },
    { rubric },
  );
  expect(result).toMatchObject({
    score: 80,
    maxScore: 80,
    next: expect.stringContaining("Hand it in"),
  });
  expect(
    terminalReport(result, { colour: false }) + htmlReport(result).split("</style>")[1],
  ).not.toMatch(/style \d|Style|Tidy/);
});

test("a linter that fails on code that compiles is our error", () => {
  const kit = copyOfKit();
  breakLinter(kit);
  const { status, stdout } = inKit(kit, ["grade", "solution/darts", "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    3,
    {
      status: "error",
      score: null,
      message: expect.stringContaining("The linter could not read Dart.ts"),
    },
  ]);
});

test("comments cannot switch off the compiler or the linter", async () => {
  const result = await gradeEdit("darts", {
    replace: {
      "/**\n * @file Dart.ts": "// @ts-nocheck\n/* eslint-disable */\n/**\n * @file Dart.ts",
      "private x = 0;": "// @ts-ignore\n  public x: number = String(0); // eslint-disable-line",
    },
  });
  expect(result.deduction?.reason).toBe("does-not-compile");
  expect(result.style.findings.map(({ rule }) => rule)).toEqual(["bullseye/private-fields"]);
});

test("given code can name numbers, for the assignments that have it", async () => {
  const text =
    "function part() { return { Range: numberField('pixels', 150, { max: 900 }), Turn: signedField('degrees', 150) }; }";
  expect(await findings("named-constants", text, "tower-defense")).toEqual([]);
  expect(await findings("named-constants", text, "darts")).toHaveLength(1);
});

test("a course's own settings of the naming rule are validated", async () => {
  const rules = { "@typescript-eslint/naming-convention": ["error", { selector: "varible" }] };
  const folder = folderWith({
    "course.json": '{ "formatVersion": 1, "title": "Dates" }',
    "starter/leap/leap.ts": "export const first = 1582;",
    "spec/leap/leap.test.ts": 'it("works", () => expect(1).toBe(1));',
    "spec/leap/style.json": JSON.stringify({ rules }),
  });
  const assignment = loadAssignment(loadCourse(folder), "leap");
  const linted = compiler.ask("lint", { assignment, files: assignment.starter, notes: [] });
  await expect(linted).rejects.toThrow(/naming-convention.*"varible"/s);
});
