// All that reaches into tslab's insides is here. test/full/kernel.test.ts has a test for each change.
import path from "node:path";
import type ts from "typescript";
import { currentCourse } from "../../common/current-course";
import { useCompiler } from "../cells/cell-syntax";
import type { CellDiagnostic } from "../cells/cell-trouble";
import { errorIn } from "./file-errors";
import { moduleTypes } from "./module-types";

type Compiler = typeof ts;

/** What tslab adds to TypeScript. */
interface ForkedCompiler {
  getPreEmitDiagnosticsOfFiles(program: ts.Program, files: ts.SourceFile[]): ts.Diagnostic[];
}

export interface Converter {
  convert(declarations: string, cell: string): { diagnostics: CellDiagnostic[]; output?: string };
}

export interface Executor {
  execute(cell: string): Promise<boolean>;
  interrupt(): void;
  complete(cell: string, offset: number): { start: number; end: number; candidates: string[] };
  inspect(cell: string, offset: number): ts.QuickInfo | undefined;
  /** The variables that cells have declared. */
  locals: Record<string, unknown>;
}

function replaceModule(name: string, changes: (original: never) => object): void {
  const file = require.resolve(name, { paths: [path.dirname(require.resolve("tslab"))] });
  const original = require(file) as never;
  (require.cache[file] as NodeJS.Module).exports = {
    ...(original as object),
    ...changes(original),
  };
}

const watchers = new Map<string, ts.FileWatcherCallback>();

function strictHost(
  compiler: Compiler,
  roots: string[],
  own: ts.CompilerOptions,
  ...rest: [ts.System]
): ts.WatchCompilerHost<ts.BuilderProgram> {
  // As strict as the grader. Only "use strict" stays out, which tslab's way of wrapping a cell cannot take.
  const options = {
    ...own,
    strict: true,
    alwaysStrict: false,
    lib: ["lib.es2023.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"],
    types: [],
    paths: moduleTypes(currentCourse()),
  };
  const host = compiler.createWatchCompilerHost(roots, options, ...rest);
  // Resolving afresh finds files that are new. Calling them libraries keeps tslab from loading them, wherever they lie: Node does that.
  host.resolveModuleNames = (names, from): (ts.ResolvedModule | undefined)[] =>
    names.map((name) => {
      const { resolvedModule } = compiler.resolveModuleName(
        name.replace(/^(\..*)\.ts$/, "$1"),
        from,
        options,
        host,
      );
      return resolvedModule && { ...resolvedModule, isExternalLibraryImport: true };
    });
  return host;
}

let compiler: Compiler;

replaceModule("@tslab/typescript-for-tslab", (original: Compiler) => {
  compiler = original;
  useCompiler(original);
  // Real watchers are late, and break tslab's fake timer when they fire between cells.
  original.sys.watchDirectory = (): ts.FileWatcher => ({ close: () => undefined });
  original.sys.watchFile = (file, onChange): ts.FileWatcher => {
    watchers.set(path.resolve(file), (_file, kind) => onChange(file, kind));
    return { close: () => void watchers.delete(path.resolve(file)) };
  };
  return {
    // The grader's errors in a file are reported when its code is used. Here they would fail the whole import.
    getPreEmitDiagnosticsOfFiles: (program: ts.Program, files: ts.SourceFile[]): ts.Diagnostic[] =>
      (original as unknown as ForkedCompiler).getPreEmitDiagnosticsOfFiles(
        program,
        files.filter(({ fileName }) => !errorIn(path.resolve(fileName))),
      ),
    createWatchCompilerHost: (
      ...args: [string[], ts.CompilerOptions, ts.System]
    ): ts.WatchCompilerHost<ts.BuilderProgram> => strictHost(original, ...args),
  };
});

/** tslab's own TypeScript, which is loaded anyway. */
export function cellCompiler(): Compiler {
  return compiler;
}

/** The files that the compiler has read, apart from libraries. */
export function compiledFiles(): string[] {
  return [...watchers.keys()].filter(
    (file) => !file.endsWith(".d.ts") && !file.includes("node_modules"),
  );
}

export function tellCompilerOfChange(file: string): void {
  watchers.get(file)?.(file, compiler.FileWatcherEventKind.Changed);
}

export const { createConverter, isCompleteCode } = require("tslab/dist/converter") as {
  createConverter(): Converter;
  isCompleteCode(code: string): { completed: boolean; indent?: string };
};

export const { createExecutor } = require("tslab/dist/executor") as {
  createExecutor(
    folder: string,
    converters: { node: Converter },
    console: Pick<Console, "log" | "error">,
  ): Executor;
};

export const { printQuickInfo } = require("tslab/dist/inspect") as {
  printQuickInfo(info: ts.QuickInfo): string;
};

/** Where tslab's `display` sends what it shows. */
export function sendDisplaysTo(send: (data: object, isUpdate: boolean) => void): void {
  Object.assign(require("tslab/dist/jupyter") as object, { lastWriteDisplayData: send });
}

export function publishDisplay(data: object, isUpdate: boolean): void {
  type Jupyter = { lastWriteDisplayData: typeof publishDisplay };
  (require("tslab/dist/jupyter") as Jupyter).lastWriteDisplayData(data, isUpdate);
}
