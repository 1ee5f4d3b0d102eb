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
  private readonly loaded = new Map<string, { exports: Exports }>();

  public constructor(
    private readonly outside: Outside,
    private readonly outline: Outline,
  ) {}

  public load(name: string): Exports {
    const known = this.loaded.get(name);
    if (known) return known.exports;
    if (!this.outside.resolve("", name)) throw new Missing({ file: name });
    const module = { exports: {} };
    this.loaded.set(name, module);
    try {
      this.outside.compile(name)(
        module.exports,
        (specifier) => this.require(name, specifier),
        module,
      );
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
