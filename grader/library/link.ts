// Gives compiled code the entries of the library that it needs, and no others.
import { kitFile, readText } from "../base/files";
import type { Module } from "../compile/translation";
import {
  GLOBALS_OF,
  hasModule,
  isNodeModule,
  LIBRARY_PREFIX,
  MEMBERS_OF,
  MODULES,
  NODE_ONLY_ENTRIES,
  withoutScheme,
} from "./catalogue";

const ABSENT_PREFIX = `${LIBRARY_PREFIX}absent/`;

const ENTRY_OF_WORD = new Map(
  [...Object.entries(GLOBALS_OF), ...Object.entries(MEMBERS_OF)].flatMap(([entry, names]) =>
    names.map((name) => [name, entry] as const),
  ),
);

const entries = new Map<string, Module>();

/** The module that stands for one of Node's. One that the sandbox lacks can be imported, and fails when it is used. */
export function moduleFor(specifier: string, hasFiles: boolean): string {
  const name = withoutScheme(specifier);
  return hasModule(name, hasFiles) ? LIBRARY_PREFIX + MODULES[name] : ABSENT_PREFIX + name;
}

function read(name: string): Module {
  if (!name.startsWith(ABSENT_PREFIX))
    return JSON.parse(
      readText(kitFile(`dist/library/${name.slice(LIBRARY_PREFIX.length)}.json`)),
    ) as Module;
  return absentModule(name, name.slice(ABSENT_PREFIX.length));
}

/** A module that can be imported, and that fails under this title when it is used. */
export function absentModule(name: string, title: string): Module {
  return {
    name,
    code: `module.exports = require("absent").standInFor(${JSON.stringify(title)});`,
    imports: { absent: `${LIBRARY_PREFIX}absent` },
  };
}

/** The same module, with imports of the entries that it asks for or names. A name that means something else costs only time. */
export function linked<Linked extends Module>(module: Linked, hasFiles: boolean = false): Linked {
  const imports = { ...module.imports };
  for (const [, , specifier] of module.code.matchAll(/\brequire\((["'`])([\w:/]+)\1\)/g))
    if (isNodeModule(specifier)) imports[specifier] = moduleFor(specifier, hasFiles);
  const named = new Set(
    module.code.match(/\w+/g)?.flatMap((word) => ENTRY_OF_WORD.get(word) ?? []),
  );
  for (const entry of named) imports[LIBRARY_PREFIX + entry] = LIBRARY_PREFIX + entry;
  // A page loads only what is asked for. All goes on the first line, so that line numbers stay true.
  const requests = NODE_ONLY_ENTRIES.filter((entry) => named.has(entry))
    .map((entry) => `require("${LIBRARY_PREFIX}${entry}");`)
    .join("");
  const code = module.code.replace(/^("use strict";)?/, (strict) => strict + requests);
  return { ...module, imports, code };
}

export function isOfLibrary({ name }: Pick<Module, "name">): boolean {
  return name.startsWith(LIBRARY_PREFIX);
}

/** The library's modules that these lead to. */
export function libraryFor(modules: Pick<Module, "imports">[]): Module[] {
  const importsOf = ({ imports }: Pick<Module, "imports">): string[] =>
    Object.values(imports).filter((name) => isOfLibrary({ name }));
  const names = new Set(modules.flatMap(importsOf));
  const library: Module[] = [];
  for (const name of names) {
    const module = entries.get(name) ?? read(name);
    entries.set(name, module);
    library.push(module);
    importsOf(module).forEach((each) => names.add(each));
  }
  return library;
}
