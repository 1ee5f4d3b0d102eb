// How the loader finds and runs a hand-in's files inside the sandbox, and how it names what they lack.
import { LIBRARY_PREFIX, OUTSIDE_MODULE } from "../../library/catalogue";
import { ModuleLoader } from "../../modules/loader";
import type { Exports, ModuleSystem, Require, RunningModule } from "../../modules/loader";
import { PROBE_MODULE } from "./protocol";
import type { Outline, Outside, Thrown } from "./protocol";

/** Something that the assignment asks for is not there. */
export class Missing extends Error {
  public constructor(public readonly missing: NonNullable<Thrown["missing"]>) {
    super(`${missing.member ?? missing.file} is missing`);
  }
}

export class HandInModules implements ModuleSystem {
  public readonly loader = new ModuleLoader(this);

  public constructor(
    protected readonly outside: Outside,
    private readonly outline: Outline,
  ) {}

  /** @returns the exports of each entry, by its name */
  public loadLibrary(): Map<string, Exports> {
    return new Map(this.outline.library.map((name) => [name, this.loader.load(name)]));
  }

  /** The file that an error came from as it loaded, if any. */
  public loadingAt(error: unknown): string | undefined {
    const { failure } = this.loader;
    return failure && failure.error === error ? failure.name : undefined;
  }

  /** The exports that hold a name of the assignment or of the given code. */
  public exporterOf(name: string): Exports {
    const { files, given } = this.outline;
    const file = Object.keys(files).find((candidate) => files[candidate].includes(name));
    if (file === undefined)
      return given.map((each) => this.loader.load(each)).find((exports) => name in exports) ?? {};
    const exports = this.loader.load(file);
    if (exports[name] === undefined)
      throw new Missing({ file, member: name, isDefault: exports.default !== undefined });
    return exports;
  }

  public resolve(from: string, specifier: string): string {
    if (from.startsWith(LIBRARY_PREFIX) && specifier === OUTSIDE_MODULE) return specifier;
    if (specifier === PROBE_MODULE) return specifier;
    const name = this.outside.resolve(from, specifier);
    if (name) return name;
    throw Object.assign(
      new Error(`"${specifier}" is not part of the hand-in, so it cannot be imported`),
      { code: "MODULE_NOT_FOUND" },
    );
  }

  public run(name: string, module: RunningModule, require: Require): void {
    const { outside } = this;
    if (name === OUTSIDE_MODULE)
      return void (module.exports = { intl: outside.intl, file: outside.file });
    if (name === PROBE_MODULE) return void (module.exports = this.probe());
    if (!outside.resolve("", name)) throw new Missing({ file: name });
    Object.assign(require, { main: this.mainModule() });
    outside.compile(name).call(module.exports, module.exports, require, module);
    this.standInForMissingMethods(name, module.exports);
  }

  /** What code that is being watched tells its values to. */
  protected probe(): Exports {
    return { tell: this.outside.probe };
  }

  /** Under tests and checks, no file is the main program. */
  protected mainModule(): RunningModule | undefined {
    return undefined;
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
