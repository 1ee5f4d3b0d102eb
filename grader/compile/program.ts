// A TypeScript program held in memory. It sees the sources and the standard libraries, and nothing else on the disk.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { inPackage } from "../node/paths";
import { abridgedDom } from "./abridged-dom";
import { parse } from "./members";
import { compilerOptions } from "./options";
import type { Source } from "./sources";

/** The linter's parser holds paths against the system's rules, so on Windows they begin with a drive. */
export const PROGRAM_ROOT = process.platform === "win32" ? "C:/" : "/";
export const HAND_IN_FOLDER = `${PROGRAM_ROOT}hand-in/`;

const LIBRARIES = `${PROGRAM_ROOT}libraries`;
const CANVAS_TYPES = `${LIBRARIES}/canvas.d.ts`;
const DOM = `${LIBRARIES}/lib.dom.d.ts`;
const ABRIDGED_DOM = `${LIBRARIES}/lib.dom.abridged.d.ts`;
const CANVAS_PACKAGES = ["canvas", "@napi-rs/canvas"];

/** Libraries and given code are parsed once, and shared by every hand-in. */
const shared = new Map<string, ts.SourceFile>();

function libraryText(file: string): string | undefined {
  if (file === CANVAS_TYPES)
    return fs.readFileSync(inPackage("kit", "canvas", "node-canvas.d.ts"), "utf8");
  if (file === ABRIDGED_DOM) return abridgedDom(libraryText(DOM) ?? "");
  const real = path.join(path.dirname(require.resolve("typescript")), path.posix.basename(file));
  return path.posix.dirname(file) === LIBRARIES && fs.existsSync(real)
    ? fs.readFileSync(real, "latin1")
    : undefined;
}

/** Where a source stands in the program. A name may begin with "../", so each is kept in one flat folder. */
export function pathInProgram(name: string): string {
  return `${HAND_IN_FOLDER}${encodeURIComponent(name.replace(/\.ts$/i, ""))}.ts`;
}

export function createProgram(sources: Source[], dom: "whole" | "abridged"): ts.Program {
  const byPath = new Map(sources.map((source) => [pathInProgram(source.name), source]));
  const resolve = (specifier: string, from: string): ts.ResolvedModuleFull | undefined => {
    if (CANVAS_PACKAGES.includes(specifier))
      return { resolvedFileName: CANVAS_TYPES, extension: ts.Extension.Dts };
    const { imports = {} } = byPath.get(from) ?? {};
    return Object.hasOwn(imports, specifier)
      ? { resolvedFileName: pathInProgram(imports[specifier]), extension: ts.Extension.Ts }
      : undefined;
  };
  const getSourceFile = (file: string): ts.SourceFile | undefined => {
    const source = byPath.get(file);
    if (source && !source.isGiven) return parse(file, source.text);
    const key = file === DOM && dom === "abridged" ? ABRIDGED_DOM : file;
    if (!shared.has(key)) {
      const text = source?.text ?? libraryText(key);
      if (text === undefined) return undefined;
      shared.set(
        key,
        ts.createSourceFile(file, text, {
          languageVersion: ts.ScriptTarget.ES2022,
          jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
        }),
      );
    }
    return shared.get(key);
  };
  return ts.createProgram([...byPath.keys()], compilerOptions, {
    getSourceFile,
    resolveModuleNameLiterals: (literals, from) =>
      literals.map(({ text }) => ({ resolvedModule: resolve(text, from) })),
    getDefaultLibFileName: () => `${LIBRARIES}/lib.d.ts`,
    getDefaultLibLocation: () => LIBRARIES,
    getCurrentDirectory: () => PROGRAM_ROOT,
    getCanonicalFileName: (file) => file,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    fileExists: (file) => byPath.has(file),
    readFile: () => undefined,
    writeFile: () => undefined,
  });
}

/**
 * Tries the abridged browser library first. It can only confirm that all is well: whatever it finds fault with,
 * and whatever declares globals that could clash with the browser's, is judged with the whole one.
 */
export function programFor(sources: Source[]): ts.Program {
  const quick = createProgram(sources, "abridged");
  const own = sources
    .filter(({ isGiven }) => !isGiven)
    .flatMap(({ name }) => quick.getSourceFile(pathInProgram(name)) ?? []);
  const isPlain = (file: ts.SourceFile): boolean =>
    ts.isExternalModule(file) &&
    !/\bdeclare\b/.test(file.text) &&
    quick.getSyntacticDiagnostics(file).length === 0;
  return own.every(isPlain) && own.every((file) => quick.getSemanticDiagnostics(file).length === 0)
    ? quick
    : createProgram(sources, "whole");
}
