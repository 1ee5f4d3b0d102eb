// Runs scripts in the kernel's worker, and sees to it that no cell runs an old version of a file.
import { DoesNotCompile } from "../../cells/errors";
import { noteScript } from "../../cells/places";
import { brokenModule, retire } from "../../cells/stale-code";
import { NOTEBOOK_MODULE } from "./protocol";
import type { CellModule } from "./protocol";

type Exports = Record<string, unknown>;
type Module = { exports: Exports };
type ModuleScript = (
  module: Module,
  exports: Exports,
  require: (specifier: string) => Exports,
) => void;

declare function importScripts(url: string): void;

/** Every browser names such a script in a stack trace, which is not so for `eval`. */
export function evaluate<Value>(
  expression: string,
  origin?: { file: string; text: string },
): Value {
  const url = URL.createObjectURL(
    new Blob([`self.evaluated = ${expression}`], { type: "text/javascript" }),
  );
  if (origin) noteScript(url, expression, origin.file, origin.text);
  try {
    importScripts(url);
  } finally {
    URL.revokeObjectURL(url);
  }
  return (self as unknown as { evaluated: Value }).evaluated;
}

export class CellModules {
  private modules: Record<string, CellModule> = {};
  private readonly loaded = new Map<string, Module>();

  public constructor(private readonly helpers: object) {}

  /** Forgets the files that have changed, and all that import them. */
  public update(latest: Record<string, CellModule>): void {
    const names = [...this.loaded.keys()];
    const stale = new Set(
      names.filter((name) => JSON.stringify(this.modules[name]) !== JSON.stringify(latest[name])),
    );
    for (const name of stale) {
      if (!this.modules[name].error) retire(this.loaded.get(name)?.exports);
      this.loaded.delete(name);
      for (const user of names)
        if (Object.values(this.modules[user].imports).includes(name)) stale.add(user);
    }
    this.modules = latest;
  }

  public require(name: string): Exports {
    if (name === NOTEBOOK_MODULE) return this.helpers as Exports;
    if (!this.modules[name])
      throw new Error(
        `There is no ${name} any more. If you have renamed it, give it that name again.`,
      );
    return (this.loaded.get(name) ?? this.load(name)).exports;
  }

  private load(name: string): Module {
    const { code, imports, text, error } = this.modules[name];
    const module = { exports: (error ? brokenModule(new DoesNotCompile(error)) : {}) as Exports };
    this.loaded.set(name, module);
    if (error) return module;
    try {
      const origin = text === undefined ? undefined : { file: name, text };
      const run = evaluate<ModuleScript>(`function (module, exports, require) {${code}\n}`, origin);
      run(module, module.exports, (specifier) => this.require(imports[specifier] ?? specifier));
      return module;
    } catch (failure) {
      this.loaded.delete(name);
      throw failure;
    }
  }
}
