// What passes between the cells' compiler and whatever runs them. On the site, each has a worker.
import type { SourceFile } from "../../../grader";
import type { Source } from "../../../grader/compile";
import type { Site } from "../../../grader/trace";

/** A name that a cell has made. */
export interface Known {
  /** The file that stands for that cell. */
  cell: string;
  isVariable: boolean;
  /** Whether the cell only said, with `declare`, that there is a global of this name. */
  isGlobal: boolean;
  imported?: { module: string; exported?: string };
  /** The file whose export it has taken the name of. */
  hides?: string;
}

/** What the compiler must know of the cells that have run. */
export interface CellMemory {
  cells: SourceFile[];
  names: Record<string, Known>;
}

/** What a cell may import. */
export interface Importable {
  /** All the student's source files. */
  files: SourceFile[];
  /** On the desktop: the files of packages' types, and the one that each import means. */
  packages?: { sources: Source[]; imports: Record<string, string> };
}

export interface CellQuestion extends Importable {
  code: string;
  /** The course's folder. */
  course: string;
  /** Of the notebook, in work/. */
  folder: string;
  memory: CellMemory;
}

export interface CellModule {
  name: string;
  code: string;
  imports: Record<string, string>;
  isAsync?: boolean;
  /** Of a cell, or of a student's own file: what they wrote, its line behind each line of the code, and where the code takes steps. */
  written?: { text: string; lines: number[]; sites: Site[] };
  /** Why it must not run. */
  error?: string;
}

export interface RunnableCell {
  /** Its `exports` hold the names of all cells, and its value as `VALUE`. */
  cell: CellModule;
  /** The names that it makes or imports. */
  made: string[];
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

export interface Outcome {
  succeeded: boolean;
  /** Of its last expression. */
  value?: string;
  trouble?: string;
}

export const VALUE = "__value";
export const NOTEBOOK_MODULE = "bullseye-kit/notebook/index.ts";
