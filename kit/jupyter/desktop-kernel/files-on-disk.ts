// What the cells' compiler is shown of the disk: all of work/, and whatever else imports lead to.
import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import ts from "typescript";
import { cellTexts, readText } from "../../../grader/base";
import type { Source } from "../../../grader/compile";
import { realPath } from "../../../grader/node";
import { isClutter, LIMITS } from "../../../grader";
import { workFolder } from "../../common/current-course";
import { isForCells } from "../cells/cell-session";
import type { Importable } from "../cells/compiled-cell";

const RESOLVING = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};
/** The compiler has the types of these already. */
const OF_THE_KIT = /^(bullseye-kit\/|(@napi-rs\/)?canvas$)/;

const work = realPath(workFolder());
/** Each file of a package's types is read once. */
const typeFiles = new Map<string, Source>();

function nameInWork(file: string): string {
  return path.relative(work, file).replaceAll(path.sep, "/");
}

export function notebookFolder(): string {
  return nameInWork(process.cwd());
}

/** Those of the notebook that this kernel was started for, as last saved. */
export function notebookCells(): string[] {
  const notebook = path.basename(process.env.JPY_SESSION_NAME ?? "");
  const isThere = fs.statSync(notebook || ".", { throwIfNoEntry: false })?.isFile();
  return isThere ? cellTexts(readText(notebook), "code") : [];
}

/** It stays out of node_modules and .git, which are large. */
function filesInWork(folder: string): string[] {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return isClutter(`${entry.name}/file`) ? [] : filesInWork(file);
    const isWanted = entry.isFile() && isForCells(entry.name);
    return isWanted && fs.statSync(file).size <= LIMITS.sourceBytes ? [file] : [];
  });
}

/** The file that each import of a text means. */
function importsOf(text: string, from: string): [specifier: string, file: string][] {
  return ts.preProcessFile(text, true, true).importedFiles.flatMap(({ fileName: specifier }) => {
    if (OF_THE_KIT.test(specifier) || isBuiltin(specifier)) return [];
    const importer = specifier === "tslab" ? __filename : from;
    const { resolvedModule } = ts.resolveModuleName(specifier, importer, RESOLVING, ts.sys);
    return resolvedModule ? [[specifier, path.resolve(resolvedModule.resolvedFileName)]] : [];
  });
}

/** These files of types, and all that they import. */
function typesFrom(entries: string[]): Source[] {
  const files = new Set(entries);
  for (const name of files) {
    if (!typeFiles.has(name)) {
      const text = readText(name);
      const imports = Object.fromEntries(importsOf(text, name));
      typeFiles.set(name, { name, text, imports, isGiven: true });
    }
    for (const file of Object.values(typeFiles.get(name)?.imports ?? {})) files.add(file);
  }
  return [...files].flatMap((name) => typeFiles.get(name) ?? []);
}

export function importableOnDisk(cells: string[]): Importable {
  const imported = new Map([[path.resolve("cell.ts"), cells.join("\n;")]]);
  const packages: Record<string, string> = {};
  for (const [from, text] of imported) {
    for (const [specifier, file] of importsOf(text, from)) {
      if (!specifier.startsWith(".")) packages[specifier] = file;
      else if (!imported.has(file)) imported.set(file, readText(file));
    }
  }
  const [, ...reached] = imported.keys();
  const files = [...new Set([...filesInWork(work), ...reached])];
  return {
    files: files.map((file) => ({ name: nameInWork(file), text: readText(file) })),
    packages: { imports: packages, sources: typesFrom(Object.values(packages)) },
  };
}
