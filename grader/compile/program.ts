// A TypeScript program held in memory. It sees the sources and the standard libraries, and nothing else on the disk.
import ts from "typescript";
import { kitFile, readText } from "../base/files";
import { isJavaScript, isJson } from "../course/project/file-kinds";
import { host } from "../host";
import {
  abridgedDom,
  mayNeedRawMemory,
  mayNeedWholeDom,
  withoutRawMemory,
} from "./abridged-libraries";
import { parse, PARSING } from "./members";
import { isInUnusedImport, mentionsNode, NODE_TYPES, nodeTypesText } from "./node-types";
import { compilerOptions } from "./options";
import type { Source } from "./sources";

const CANVAS_PACKAGES = ["canvas", "@napi-rs/canvas"];
const [CANVAS_TYPES, DOM] = ["canvas.d.ts", "lib.dom.d.ts"];

/** Which of the libraries are read in full. */
export interface Libraries {
  wholeDom: boolean;
  rawMemory: boolean;
  node?: boolean;
}

/** The linter's parser holds paths against the system's rules, so they begin with its root. */
function handInFolder(): string {
  return `${host().rootFolder}hand-in/`;
}

/** Libraries and given code are parsed once, and shared by every hand-in. */
const shared = new Map<string, ts.SourceFile>();

let domText: string | undefined;

function wholeDomText(): string {
  return (domText ??= host().typeScriptLibrary(DOM) ?? "");
}

export function libraryText(name: string, { wholeDom, rawMemory }: Libraries): string | undefined {
  if (name === CANVAS_TYPES) return readText(kitFile("grader/canvas/node-canvas.d.ts"));
  if (name.startsWith(NODE_TYPES)) return nodeTypesText(name);
  if (name === DOM) return wholeDom ? wholeDomText() : abridgedDom(wholeDomText());
  const text = host().typeScriptLibrary(name);
  return text && !rawMemory ? withoutRawMemory(text) : text;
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
  return handInFolder() + encodeURIComponent(name.replace(/\.(ts|js|json)$/i, "")) + endingOf(name);
}

/** The compiler's words, with each file called by its own name and not by its path in the program. */
export function withOwnNames(text: string): string {
  const path = new RegExp(`${handInFolder()}([\\w%.~-]*)`, "g");
  // Unlike decodeURIComponent, this takes a name that the compiler has cut short.
  return text.replace(path, (_path, name) => new URLSearchParams(`name=${name}`).get("name") ?? "");
}

/** Whether a file is a module is ours to say, so the compiler is not told of ".mjs" and its like. */
export function endingOf(name: string): ts.Extension {
  if (isJson(name)) return ts.Extension.Json;
  return isJavaScript(name) ? ts.Extension.Js : ts.Extension.Ts;
}

export function isTypeScript({ name }: Source): boolean {
  return endingOf(name) === ts.Extension.Ts;
}

export function libraryFolder(): string {
  return `${host().rootFolder}libraries`;
}

/** The library that a path in the program stands for, if any. */
export function libraryAt(file: string): string | undefined {
  const folder = `${libraryFolder()}/`;
  return file.startsWith(folder) ? file.slice(folder.length) : undefined;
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
    const name = Object.hasOwn(imports, specifier) ? imports[specifier] : "";
    const resolvedFileName = pathInProgram(name);
    return byPath.has(resolvedFileName)
      ? { resolvedFileName, extension: endingOf(name) }
      : undefined;
  };
  return (literals, from) => literals.map(({ text }) => ({ resolvedModule: resolve(text, from) }));
}

/** Without libraries, the program can only be asked about syntax. */
export function createProgram(
  course: string,
  sources: Source[],
  libraries?: Libraries,
): ts.Program {
  const byPath = new Map(sources.map((source) => [pathInProgram(source.name), source]));
  const getSourceFile = (file: string): ts.SourceFile | undefined => {
    const source = byPath.get(file);
    if (source?.isGiven) return parsedOnce(`${course} ${file}`, file, () => source.text);
    if (source) return parse(file, source.text);
    const name = libraryAt(file);
    if (name === undefined || !libraries) return undefined;
    const isWhole = name === DOM ? libraries.wholeDom : libraries.rawMemory;
    return parsedOnce(`${name} ${isWhole}`, file, () => libraryText(name, libraries));
  };
  const ofNode = libraries?.node ? [`${libraryFolder()}/${NODE_TYPES}index.d.ts`] : [];
  return ts.createProgram([...byPath.keys(), ...ofNode], compilerOptions(course), {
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
 * Tries the abridged libraries first. A hand-in is judged with the whole ones if an error may come
 * from what was left out, or if it declares globals that could clash with the browser's.
 */
export function programFor(course: string, sources: Source[]): ts.Program {
  const rawMemory = sources.some(({ text }) => mayNeedRawMemory(text));
  const wholeDom = sources.some(
    (source) => !source.isGiven && isTypeScript(source) && /\bdocument\.\w/.test(source.text),
  );
  const quick = createProgram(course, sources, { wholeDom, rawMemory: rawMemory || wholeDom });
  const own = sources
    .filter((source) => !source.isGiven && isTypeScript(source))
    .flatMap(({ name }) => quick.getSourceFile(pathInProgram(name)) ?? []);
  const errorsIn = (file: ts.SourceFile): ts.Diagnostic[] =>
    quick.getSemanticDiagnostics(file).filter((error) => !isInUnusedImport(error));
  const needsNode = (file: ts.SourceFile): boolean =>
    errorsIn(file).some(({ start = 0 }) =>
      mentionsNode(file.text.split("\n")[file.getLineAndCharacterOfPosition(start).line]),
    );
  const needsWhole = (file: ts.SourceFile): boolean =>
    !ts.isExternalModule(file) ||
    /\bdeclare\b/.test(file.text) ||
    errorsIn(file).some(({ start = 0, length = 0, messageText }) =>
      mayNeedWholeDom(
        wholeDomText(),
        file.text.slice(start, start + length),
        ts.flattenDiagnosticMessageText(messageText, " "),
      ),
    );
  const node =
    own.some(needsNode) ||
    sources.some(({ name, text }) => isJavaScript(name) && /\bprocess\./.test(text));
  if (!node && !own.some(needsWhole)) return quick;
  return createProgram(course, sources, { wholeDom: true, rawMemory: true, node });
}
