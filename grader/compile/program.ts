// A TypeScript program held in memory. It sees the sources and the standard libraries, and nothing else on the disk.
import path from "path-browserify";
import ts from "typescript";
import { kitFile, readText } from "../base/files";
import { host } from "../host";
import { abridgedDom, mayNeedWholeDom } from "./abridged-dom";
import { parse, PARSING } from "./members";
import { compilerOptions } from "./options";
import type { Source } from "./sources";

const CANVAS_PACKAGES = ["canvas", "@napi-rs/canvas"];
const [CANVAS_TYPES, DOM, ABRIDGED_DOM] = ["canvas.d.ts", "lib.dom.d.ts", "lib.dom.abridged.d.ts"];

/** The linter's parser holds paths against the system's rules, so they begin with its root. */
export function handInFolder(): string {
  return `${host().rootFolder}hand-in/`;
}

/** Libraries and given code are parsed once, and shared by every hand-in. */
const shared = new Map<string, ts.SourceFile>();

export function libraryText(name: string): string | undefined {
  if (name === CANVAS_TYPES) return readText(kitFile("grader/canvas/node-canvas.d.ts"));
  if (name === ABRIDGED_DOM) return abridgedDom(libraryText(DOM) ?? "");
  return host().typeScriptLibrary(name);
}

/** @param key what tells this text from all others */
function parsedOnce(
  key: string,
  file: string,
  read: () => string | undefined,
): ts.SourceFile | undefined {
  const text = shared.has(key) ? undefined : read();
  if (text !== undefined) shared.set(key, ts.createSourceFile(file, text, PARSING));
  return shared.get(key);
}

/** Where a source stands in the program. A name may begin with "../", so each is kept in one flat folder. */
export function pathInProgram(name: string): string {
  return `${handInFolder()}${encodeURIComponent(name.replace(/\.ts$/i, ""))}.ts`;
}

export function libraryFolder(): string {
  return `${host().rootFolder}libraries`;
}

/** The library that a path in the program stands for, if any. */
export function libraryAt(file: string, dom: "whole" | "abridged"): string | undefined {
  if (path.dirname(file) !== libraryFolder()) return undefined;
  const wanted = path.basename(file);
  return wanted === DOM && dom === "abridged" ? ABRIDGED_DOM : wanted;
}

export function importResolver(
  byPath: Map<string, Source>,
): NonNullable<ts.CompilerHost["resolveModuleNameLiterals"]> {
  const resolve = (specifier: string, from: string): ts.ResolvedModuleFull | undefined => {
    if (CANVAS_PACKAGES.includes(specifier))
      return {
        resolvedFileName: `${libraryFolder()}/${CANVAS_TYPES}`,
        extension: ts.Extension.Dts,
      };
    const { imports = {} } = byPath.get(from) ?? {};
    return Object.hasOwn(imports, specifier)
      ? { resolvedFileName: pathInProgram(imports[specifier]), extension: ts.Extension.Ts }
      : undefined;
  };
  return (literals, from) => literals.map(({ text }) => ({ resolvedModule: resolve(text, from) }));
}

export function createProgram(
  course: string,
  sources: Source[],
  dom: "whole" | "abridged",
): ts.Program {
  const byPath = new Map(sources.map((source) => [pathInProgram(source.name), source]));
  const getSourceFile = (file: string): ts.SourceFile | undefined => {
    const source = byPath.get(file);
    if (source?.isGiven) return parsedOnce(`${course} ${file}`, file, () => source.text);
    if (source) return parse(file, source.text);
    const name = libraryAt(file, dom);
    return name === undefined ? undefined : parsedOnce(name, file, () => libraryText(name));
  };
  return ts.createProgram([...byPath.keys()], compilerOptions(course), {
    getSourceFile,
    resolveModuleNameLiterals: importResolver(byPath),
    getDefaultLibFileName: () => `${libraryFolder()}/lib.d.ts`,
    getDefaultLibLocation: libraryFolder,
    getCurrentDirectory: () => host().rootFolder,
    getCanonicalFileName: (file) => file,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    fileExists: (file) => byPath.has(file),
    readFile: () => undefined,
    writeFile: () => undefined,
  });
}

/**
 * Tries the abridged browser library first. A hand-in is judged with the whole one if an error may come
 * from what was left out, or if it declares globals that could clash with the browser's.
 */
export function programFor(course: string, sources: Source[]): ts.Program {
  const quick = createProgram(course, sources, "abridged");
  const own = sources
    .filter(({ isGiven }) => !isGiven)
    .flatMap(({ name }) => quick.getSourceFile(pathInProgram(name)) ?? []);
  const needsWhole = (file: ts.SourceFile): boolean =>
    !ts.isExternalModule(file) ||
    /\bdeclare\b/.test(file.text) ||
    quick
      .getSemanticDiagnostics(file)
      .some(({ start = 0, length = 0, messageText }) =>
        mayNeedWholeDom(
          libraryText(DOM) ?? "",
          file.text.slice(start, start + length),
          ts.flattenDiagnosticMessageText(messageText, " "),
        ),
      );
  return own.some(needsWhole) ? createProgram(course, sources, "whole") : quick;
}
