// The one module loader: for the sandbox, the kernels and a game's page. It knows nothing of where it runs.
export type Exports = Record<string, unknown>;
export type Require = (specifier: string) => Exports;

/** What a module knows as `module`. */
export interface RunningModule {
  exports: Exports;
  /** Set by a module that has `await` at its top, and settled when it has run. */
  ready?: Promise<void>;
}

/** What differs from one place to another. */
export interface ModuleSystem {
  /** The name of the module that an import means. @throws if there is none */
  resolve(from: string, specifier: string): string;
  /** Runs a module's code, which is CommonJS. @throws if there is no such module */
  run(name: string, module: RunningModule, require: Require): void;
}

/** As much of a translated module as decides the order of loading. */
interface Linked {
  name: string;
  imports: Record<string, string>;
  isAsync?: boolean;
}

/** The modules with `await` at their top, each after those that it imports. */
export function awaitedAmong(modules: Linked[]): string[] {
  const [seen, awaited] = [new Set<Linked>(), [] as string[]];
  const visit = (module: Linked): void => {
    if (seen.has(module)) return;
    seen.add(module);
    const imported = Object.values(module.imports);
    modules.filter(({ name }) => imported.includes(name)).forEach(visit);
    if (module.isAsync) awaited.push(module.name);
  };
  modules.filter(({ isAsync }) => isAsync).forEach(visit);
  return awaited;
}

/** Runs each module once, when it is first needed. */
export class ModuleLoader {
  /** The innermost module that last failed to load, and how. */
  public failure: { name: string; error: unknown } | undefined;
  /** What an import gets in place of a module, by the module's name. */
  public readonly replacements = new Map<string, () => Exports>();
  private readonly loaded = new Map<string, RunningModule>();
  private readonly importers = new Map<string, Set<string>>();
  /** What each module with `await` at its top ended with, if it failed. */
  private readonly rejections = new Map<string, unknown>();

  public constructor(private readonly system: ModuleSystem) {}

  /** The names of the modules that have run, or are running. */
  public get names(): string[] {
    return [...this.loaded.keys()];
  }

  /** What an import in the module `from` gives. */
  public require(from: string, specifier: string): Exports {
    const name = this.system.resolve(from, String(specifier));
    this.importers.set(name, (this.importers.get(name) ?? new Set<string>()).add(from));
    const replacement = this.replacements.get(name);
    return replacement ? replacement() : this.load(name);
  }

  /** The module itself, even if it has a replacement. */
  public load(name: string): Exports {
    if (this.rejections.has(name)) this.fail(name, this.rejections.get(name));
    const known = this.loaded.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    this.loaded.set(name, module);
    try {
      this.system.run(name, module, (specifier) => this.require(name, specifier));
    } catch (error) {
      this.loaded.delete(name);
      this.fail(name, error);
    }
    return module.exports;
  }

  /**
   * An import cannot wait, so the modules that do are loaded before any is imported.
   * One that fails throws its error at whoever imports it.
   * @param names as `awaitedAmong` gives them
   */
  public async loadAwaited(names: string[]): Promise<void> {
    for (const name of names) {
      try {
        this.load(name);
        await this.loaded.get(name)?.ready;
      } catch (error) {
        this.rejections.set(name, error);
      }
    }
  }

  /** These modules, and all that have imported them, directly or not. */
  public withImporters(names: string[]): string[] {
    const all = new Set(names);
    for (const name of all) this.importers.get(name)?.forEach((importer) => all.add(importer));
    return [...all];
  }

  /** The next import runs these modules again. @returns the old exports of those that had run, by name */
  public forget(names: string[]): Map<string, Exports> {
    const forgotten = new Map<string, Exports>();
    for (const name of names) {
      const module = this.loaded.get(name);
      if (module) forgotten.set(name, module.exports);
      this.loaded.delete(name);
      this.rejections.delete(name);
    }
    return forgotten;
  }

  /** Does some work for which modules run anew, and then brings back those that had run before. */
  public apart(isKept: (name: string) => boolean, work: () => void): void {
    const others = (): string[] => this.names.filter((name) => !isKept(name));
    const before = this.forget(others());
    try {
      work();
    } finally {
      this.forget(others());
      before.forEach((exports, name) => this.loaded.set(name, { exports }));
    }
  }

  private fail(name: string, error: unknown): never {
    if (!this.failure || this.failure.error !== error) this.failure = { name, error };
    throw error;
  }
}
