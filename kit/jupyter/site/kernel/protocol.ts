// What passes between the browser's kernel, the compiler's worker, and the worker that runs cells.
import type { SourceFile } from "../../../../grader";

/** A name that a cell has made. */
export interface Known {
  /** The file that stands for that cell. */
  cell: string;
  isVariable: boolean;
  imported?: { module: string; exported?: string };
  /** The file whose export it has taken the name of. */
  hides?: string;
}

/** What the compiler must know of the cells that have run. */
export interface CellMemory {
  cells: SourceFile[];
  names: Record<string, Known>;
}

export interface CellQuestion {
  code: string;
  /** Of the notebook, in work/. */
  folder: string;
  memory: CellMemory;
  /** All the student's source files. */
  files: SourceFile[];
}

export interface CellModule {
  code: string;
  imports: Record<string, string>;
  /** Of a student's own file. */
  text?: string;
  /** Why it must not run. */
  error?: string;
}

export interface RunnableCell {
  text: string;
  /** The body of an async function, which hands its value and its names to `CELL`. */
  code: string;
  /** Those of earlier cells too. */
  imports: Record<string, NonNullable<Known["imported"]>>;
  modules: Record<string, CellModule>;
}

export interface CompiledCell {
  warnings: string[];
  /** What is wrong with the files whose names it uses. */
  brokenFiles: string[];
  troubles: string[];
  /** These two are absent if there are troubles. */
  runnable?: RunnableCell;
  memory?: CellMemory;
}

export const CELL = "__cell";
export const NOTEBOOK_MODULE = "bullseye-kit/notebook/index.ts";
