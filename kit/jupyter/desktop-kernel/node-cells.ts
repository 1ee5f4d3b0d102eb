// How the desktop compiles and runs cells: all in the kernel's own process.
import { createRequire } from "node:module";
import path from "node:path";
import { format } from "node:util";
import vm from "node:vm";
import { codeOf } from "../../../grader/base";
import { currentCourse } from "../../common/current-course";
import { cellQuestions } from "../cells/cell-compiler";
import { CellRunner } from "../cells/cell-runner";
import { CellSession } from "../cells/cell-session";
import type { Kernel } from "../cells/cell-session";
import { importableOnDisk, notebookFolder } from "./files-on-disk";
import { callStoppably } from "./interruption";
import { tslabForCells } from "./tslab";

const requireFromNotebook = createRequire(path.resolve("cell.js"));
let scripts = 0;

function evaluate(expression: string): { script: string; value: unknown } {
  const script = `script-${++scripts}`;
  return { script, value: vm.runInThisContext(`(${expression})`, script) };
}

function installedPackage(name: string): unknown {
  if (name === "tslab") return tslabForCells();
  try {
    return requireFromNotebook(name) as unknown;
  } catch (error) {
    if (codeOf(error) === "MODULE_NOT_FOUND") return undefined;
    throw error;
  }
}

export const runner = new CellRunner({
  evaluate,
  callStoppably,
  format,
  helpers: (): object => require("./lesson-helpers") as object,
  package: installedPackage,
});

const kernel: Kernel = {
  course: currentCourse().folder,
  folder: notebookFolder(),
  compiler: {
    ask: (stage, input): Promise<never> =>
      Promise.resolve(cellQuestions[stage](input as never) as never),
  },
  importable: (cells) => Promise.resolve(importableOnDisk(cells)),
  run: (cell, label) => runner.run(cell, label),
  warn: (text) => console.error(text),
};

export const session = new CellSession(kernel);
