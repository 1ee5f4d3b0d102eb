// A TypeScript program held in memory. It sees the sources and the standard libraries, and nothing else on the disk.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { inPackage } from "../../kit/base/paths";
import { parse } from "./members";
import { compilerOptions } from "./options";
import type { Source } from "./sources";

const LIBRARIES = "/libraries";
const CANVAS_TYPES = `${LIBRARIES}/canvas.d.ts`;
const CANVAS_PACKAGES = ["canvas", "@napi-rs/canvas"];

/** Libraries and given code are parsed once, and shared by every hand-in. */
const shared = new Map<string, ts.SourceFile>();

function libraryText(file: string): string | undefined {
  if (file === CANVAS_TYPES) return fs.readFileSync(inPackage("kit", "canvas", "node-canvas.d.ts"), "utf8");
  const real = path.join(path.dirname(require.resolve("typescript")), path.posix.basename(file));
  return path.posix.dirname(file) === LIBRARIES && fs.existsSync(real) ? fs.readFileSync(real, "utf8") : undefined;
}

/** Where a source stands in the program. A name may begin with "../", so each is kept in one flat folder. */
export function pathInProgram(name: string): string {
  return `/hand-in/${encodeURIComponent(name.replace(/\.ts$/i, ""))}.ts`;
}

export function createProgram(sources: Source[]): ts.Program {
  const byPath = new Map(sources.map((source) => [pathInProgram(source.name), source]));
  const resolve = (specifier: string, from: string): ts.ResolvedModuleFull | undefined => {
    if (CANVAS_PACKAGES.includes(specifier)) return { resolvedFileName: CANVAS_TYPES, extension: ts.Extension.Dts };
    const { imports = {} } = byPath.get(from) ?? {};
    return Object.hasOwn(imports, specifier) ? { resolvedFileName: pathInProgram(imports[specifier]), extension: ts.Extension.Ts } : undefined;
  };
  const getSourceFile = (file: string): ts.SourceFile | undefined => {
    const source = byPath.get(file);
    if (source && !source.isGiven) return parse(file, source.text);
    if (!shared.has(file)) {
      const text = source?.text ?? libraryText(file);
      if (text === undefined) return undefined;
      shared.set(file, ts.createSourceFile(file, text, { languageVersion: ts.ScriptTarget.ES2022, jsDocParsingMode: ts.JSDocParsingMode.ParseNone }));
    }
    return shared.get(file);
  };
  return ts.createProgram([...byPath.keys()], compilerOptions, {
    getSourceFile,
    resolveModuleNameLiterals: (literals, from) => literals.map(({ text }) => ({ resolvedModule: resolve(text, from) })),
    getDefaultLibFileName: () => `${LIBRARIES}/lib.d.ts`,
    getDefaultLibLocation: () => LIBRARIES,
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (file) => file,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    fileExists: (file) => byPath.has(file),
    readFile: () => undefined,
    writeFile: () => undefined,
  });
}
