// The pipelines that the kit is measured against. Each is a compiler, a test runner and a linter, as three fresh processes with packages of their own.
import fs from "node:fs";
import path from "node:path";
import { writeWhole } from "../../grader/node";
import { userCacheFolder } from "../../grader/node/places.js";
import type { SourceFile } from "../../grader";
import { npm, SetupError } from "../../kit/setup/programs.js";
import { measure, writeAnswer } from "./measure";

export interface Pipeline {
  name: string;
  dependencies: Record<string, string>;
  /** Each is a script in node_modules, and its arguments. The last is the linter. */
  commands: string[][];
}

const TYPES = { "@types/jest": "30.0.0", "@types/node": "20.19.43" };

/** What most courses use. */
export const STOCK: Pipeline = {
  name: "stock",
  dependencies: {
    ...TYPES,
    "@stylistic/eslint-plugin": "6.1.0",
    "eslint": "10.9.1",
    "eslint-plugin-jsdoc": "62.9.0",
    "jest": "30.5.2",
    "ts-jest": "29.4.15",
    "typescript": "6.0.3",
    "typescript-eslint": "8.77.0",
  },
  commands: [
    ["typescript/bin/tsc", "--noEmit"],
    ["jest/bin/jest.js"],
    ["eslint/bin/eslint.js", "answer"],
  ],
};

/** The fastest tool of each kind. Its linter has no rules that need types. */
export const NATIVE: Pipeline = {
  name: "native",
  dependencies: { ...TYPES, oxlint: "1.100.0", typescript: "7.1.2", vitest: "4.1.12" },
  commands: [
    ["typescript/bin/tsc", "--noEmit"],
    ["vitest/vitest.mjs", "run", "--globals"],
    ["oxlint/bin/oxlint", "answer"],
  ],
};

const TSCONFIG = {
  include: ["answer", "checks"],
  compilerOptions: {
    strict: true,
    skipLibCheck: true,
    rootDir: ".",
    module: "commonjs",
    target: "es2022",
    lib: ["es2022", "dom"],
    types: ["jest", "node"],
  },
};

const LINT_RULES = `
const { configs } = require("typescript-eslint");
const jsdoc = require("eslint-plugin-jsdoc");
const stylistic = require("@stylistic/eslint-plugin");
module.exports = configs.recommendedTypeChecked.concat(jsdoc.configs["flat/recommended-typescript"], {
  languageOptions: { parserOptions: { projectService: true } },
  plugins: { stylistic: stylistic.default ?? stylistic },
  rules: { "stylistic/indent": ["warn", 2], "stylistic/space-infix-ops": "warn" },
});`;

/** 39 small tests, with no sandbox and no pixels. */
const CHECKS = `
import { Dart } from "../answer/Dart";
import { DartBoard } from "../answer/DartBoard";
import { playDarts } from "../answer/DartsGame";

const blindCanvas = new Proxy({}, { get: () => () => {} }) as CanvasRenderingContext2D;
for (let size = 300; size <= 420; size += 10) {
  test("a toss stays within " + size, () => {
    const dart = new Dart("red");
    dart.toss(size, size);
    expect(dart.getX()).toBeLessThanOrEqual(size);
  });
  test("the middle of " + size + " scores 50", () => expect(new DartBoard(size, 80).score(size / 2, size / 2)).toBe(50));
  test("a game on " + size + " has a total", () => expect(playDarts(blindCanvas, size, 70)).toBeLessThanOrEqual(150));
}`;

function homeOf({ name }: Pipeline): string {
  return path.join(userCacheFolder, `${name}-pipeline`);
}

export function install(pipeline: Pipeline): void {
  const { name, dependencies } = pipeline;
  const home = homeOf(pipeline);
  const jest = { preset: "ts-jest", roots: ["checks"] };
  const files = {
    "package.json": JSON.stringify({ dependencies, jest }),
    "tsconfig.json": JSON.stringify(TSCONFIG),
    "eslint.config.js": LINT_RULES,
    "checks/darts.spec.ts": CHECKS,
  };
  for (const [file, text] of Object.entries(files)) writeWhole(path.join(home, file), text);
  if (!npm(["install", "--ignore-scripts", "--prefix", "."], { cwd: home }))
    throw new SetupError(`The ${name} pipeline's packages could not be installed.`);
}

export async function pipelineSeconds(pipeline: Pipeline, answer: SourceFile[]): Promise<number> {
  const home = homeOf(pipeline);
  fs.rmSync(path.join(home, "answer"), { recursive: true, force: true });
  writeAnswer(path.join(home, "answer"), answer);
  let seconds = 0;
  for (const command of pipeline.commands) {
    const [script, ...args] = command;
    // Status 1 from a linter means findings.
    const isRight = (status: number | null): boolean =>
      status === 0 || (status === 1 && command === pipeline.commands.at(-1));
    const program = path.join(home, "node_modules", script);
    seconds += (await measure(process.execPath, [program, ...args], home, isRight)).seconds;
  }
  return seconds;
}
