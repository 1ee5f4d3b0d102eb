// What makes grading quick must never change a grade.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import ts from "typescript";
import { createProgram, programFor } from "../../grader/compile/program";
import { reachableSources } from "../../grader/compile/sources";
import { typeCheck } from "../../grader/compile/type-check";
import { loadAssignment } from "../../grader/course/assignment";
import { filesUnder } from "../../grader/node/paths";
import type { SourceFile } from "../../grader/result";
import { copyOfKit, inKit } from "../support/copy-of-kit";
import { answer, course, filesOf, gradeEdit, gradeFiles } from "../support/kit";
import { SUMS } from "../support/own-course";

const sourcesOf = (name: string, files: SourceFile[]) =>
  reachableSources({ assignment: loadAssignment(course, name), files, notes: [] });

describe("the abridged libraries", () => {
  // A type that is missing from given code or from a library would silently become `any`.
  test.each(course.assignmentNames)(
    "are all that %s needs, given code and node-canvas's names included",
    (name) => {
      const files = answer(name).map((file) =>
        file.name.endsWith(".ts")
          ? { ...file, text: `import type {} from "canvas";\n${file.text}` }
          : file,
      );
      const program = createProgram(course.folder, sourcesOf(name, files), {
        wholeDom: false,
        rawMemory: true,
      });
      program.getCompilerOptions().skipLibCheck = false;
      try {
        const ours = program
          .getSourceFiles()
          .filter(({ fileName }) => !fileName.includes("/lib.es"));
        expect(
          ours
            .flatMap((file) => program.getSemanticDiagnostics(file))
            .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " ")),
        ).toEqual([]);
      } finally {
        program.getCompilerOptions().skipLibCheck = true;
      }
    },
  );

  test.each<[string, number]>([
    ["export const width = (ctx: CanvasRenderingContext2D): number => ctx.canvas.width;", 0],
    ["export const frame = (): number => requestAnimationFrame(() => document.title);", 0],
    ["export const wrong = (ctx: CanvasRenderingContext2D): string => ctx.canvas.width;", 1],
    ["export const wrong = (ctx: CanvasRenderingContext2D): void => ctx.drawImage({}, 0, 0);", 1],
    ["export const wrong = (ctx: CanvasRenderingContext2D): void => ctx.fillrect(0, 0, 1, 1);", 1],
    ["export const wrong: HTMLCanvasElement = {};", 1],
    ["export const wrong = (): number => name.length;", 1],
    ["export const frame = (): number => globalThis.innerWidth + window.innerHeight;", 0],
    ["export const isKey = (event: Event): boolean => event instanceof KeyboardEvent;", 0],
    ["export const wrong = (): number => { return 'a'; };", 1],
    ["export const wrong = (): number => missingEntirely;", 1],
    ["export function wrong(): string { return document.title;", 1],
    ["export const bytes = new Uint8Array(4).fill(1).length + Atomics.toString().length;", 0],
    [
      "export const wrong = (ctx: CanvasRenderingContext2D): string => ctx.getImageData(0, 0, 1, 1).data[0];",
      1,
    ],
    [
      "export const wrong = (ctx: CanvasRenderingContext2D): string => ctx.getTransform().toFloat32Array();",
      1,
    ],
    ["export const wrong = (): number => new Uint8Aray(4).length;", 1],
    ["const name: string = 'a script, not a module';", 1],
    ["export {};\ndeclare global { const status: number; }", 1],
  ])("give the whole ones' verdict on: %s", (text, count) => {
    const sources = sourcesOf("darts", [{ name: "Dart.ts", text }]);
    const errors = typeCheck(programFor(course.folder, sources), sources, []);
    expect(errors).toEqual(
      typeCheck(
        createProgram(course.folder, sources, { wholeDom: true, rawMemory: true }),
        sources,
        [],
      ),
    );
    expect(errors).toHaveLength(count);
  });
});

test("a hand-in's result does not depend on those graded before it", async () => {
  const sample = () =>
    gradeFiles("darts", filesOf("spec", "darts", "sample"), { illustrated: true });
  const first = await sample();
  await gradeEdit("darts", { replace: { "    return 0;": "    return 5;" } });
  await gradeEdit("snake");
  expect(await sample()).toEqual(first);
});

describe("a cache that is there, is damaged, or cannot be written changes only the time", () => {
  const kit = copyOfKit({
    "starter/sums/sums.ts": SUMS.stub,
    "spec/sums/sums.test.ts": SUMS.tests,
    // Where a loop is stopped, and what chance gives, both depend on the sandbox's state.
    "answer/sums.ts": `export function add(a: number, b: number): number {
      for (let turns = 0; a === 0; turns++) if (turns % 1e5 === 0) console.log(turns, Math.random());
      return a + b;
    }`,
  });

  test.each([
    ["compiled code", "code", [], 93, 2],
    ["the tests' sandbox and the compiler's snapshot", "made", ["answer"], 50, 2],
  ])("%s", (_what, name, args, score, count) => {
    const cache = path.join(kit, ".bullseye", name);
    const grade = () => inKit(kit, ["grade", ...args, "--json"]).stdout;
    const expected = grade();
    const files = filesUnder(cache).map((file) => path.join(cache, file));
    expect([JSON.parse(expected).score, files.length]).toEqual([score, count]);
    const times = () => files.map((file) => fs.statSync(file).mtimeMs);
    const written = times();
    expect([grade(), times()]).toEqual([expected, written]);
    for (const file of files) {
      const bytes = fs.readFileSync(file);
      for (let index = 4999; index < bytes.length; index += 5000) bytes[index] ^= 0xff;
      fs.writeFileSync(file, bytes);
    }
    expect(grade()).toBe(expected);
    fs.rmSync(cache, { recursive: true });
    fs.writeFileSync(cache, "a file where the folder should be");
    expect(grade()).toBe(expected);
    fs.rmSync(cache);
  });

  test("a snapshot that Node refuses, as from another kind of processor, is thrown away", () => {
    const name = `compiler-${process.version}-${process.arch}`;
    const spoil = `require("./dist/grader/node").cache.write("${name}", Buffer.alloc(100))`;
    execFileSync(process.execPath, ["-e", spoil], { cwd: kit });
    const isThere = () =>
      filesUnder(path.join(kit, ".bullseye/made")).some((file) => file.endsWith(name));
    expect(isThere()).toBe(true);
    const { score } = JSON.parse(inKit(kit, ["grade", "answer", "--json"]).stdout);
    expect([score, isThere()]).toEqual([50, false]);
  });
});
