import { LIBRARY_PREFIX, OUTSIDE_MODULE } from "../../library/catalogue";
import type { Outline, Outside, Thrown } from "./protocol";

type Exports = Record<string, unknown>;

/** Something that the assignment asks for is not there. */
export class Missing extends Error {
  public constructor(public readonly missing: NonNullable<Thrown["missing"]>) {
    super(`${missing.member ?? missing.file} is missing`);
  }
}

/** Loads the hand-in's files, each when it is first needed. */
export class Modules {
  /** The file that failed to load, and how. */
  public failure: { file: string; error: unknown } | undefined;
  private readonly loaded = new Map<string, { exports: Exports; ready?: Promise<void> }>();
  /** What each file with `await` at its top ended with, if it failed. */
  private readonly rejections = new Map<string, unknown>();

  public constructor(
    private readonly outside: Outside,
    private readonly outline: Outline,
  ) {}

  /** @returns the exports of each entry */
  public loadLibrary(): Exports[] {
    return this.outline.library.map((name) => this.load(name));
  }

  /** An import cannot wait, so the files that do are loaded before any is imported. */
  public async loadAwaited(): Promise<void> {
    for (const name of this.outline.awaited) {
      try {
        this.load(name);
        await this.loaded.get(name)?.ready;
      } catch (error) {
        this.rejections.set(name, error);
      }
    }
  }

  public load(name: string): Exports {
    if (this.rejections.has(name)) {
      this.failure = { file: name, error: this.rejections.get(name) };
      throw this.failure.error;
    }
    const known = this.loaded.get(name);
    if (known) return known.exports;
    if (!this.outside.resolve("", name)) throw new Missing({ file: name });
    const module = { exports: {} };
    this.loaded.set(name, module);
    try {
      const require = (specifier: string): Exports => this.require(name, specifier);
      // No file is the main program.
      require.main = undefined;
      this.outside.compile(name)(module.exports, require, module);
    } catch (error) {
      this.loaded.delete(name);
      if (this.failure?.error !== error) this.failure = { file: name, error };
      throw error;
    }
    this.standInForMissingMethods(name, module.exports);
    return module.exports;
  }

  /** The exports that hold a name of the assignment or of the given code. */
  public exporterOf(name: string): Exports {
    const file = Object.keys(this.outline.files).find((candidate) =>
      this.outline.files[candidate].includes(name),
    );
    if (file === undefined)
      return (
        this.outline.given.map((module) => this.load(module)).find((exports) => name in exports) ??
        {}
      );
    const exports = this.load(file);
    if (exports[name] === undefined)
      throw new Missing({ file, member: name, isDefault: exports.default !== undefined });
    return exports;
  }

  private require(from: string, specifier: string): Exports {
    if (from.startsWith(LIBRARY_PREFIX) && specifier === OUTSIDE_MODULE)
      return { intl: this.outside.intl };
    const name = this.outside.resolve(from, String(specifier));
    if (name) return this.load(name);
    const required = Object.keys(this.outline.files).find(
      (file) => `./${file}` === `${String(specifier).replace(/\.[jt]s$/, "")}.ts`,
    );
    throw required
      ? new Missing({ file: required })
      : new Error(`"${specifier}" is not part of the hand-in, so it cannot be imported`);
  }

  /** So that calling one, from wherever, names it instead of saying "not a function". */
  private standInForMissingMethods(file: string, exports: Exports): void {
    for (const member of this.outline.methods) {
      const [owner, method] = member.split(".");
      const prototype = this.outline.files[file]?.includes(owner)
        ? (exports[owner] as { prototype?: Exports } | undefined)?.prototype
        : undefined;
      if (!prototype || method in prototype) continue;
      const value = (): never => {
        throw new Missing({ file, member });
      };
      Reflect.defineProperty(prototype, method, { value, writable: true, configurable: true });
    }
  }
}
