// The methods of `jest` and `vi` that are about modules. Each file of the tests has its own, as imports are relative.
import type { Exports, ModuleLoader, ModuleSystem } from "../../modules/loader";
import { MANUAL_MOCK } from "../protocol";
import { automock } from "./automock";

type Factory = (importOriginal: () => Promise<Exports>) => unknown;

export class ModuleMocks {
  /** What each mocked module has been made into. */
  private readonly made = new Map<string, Exports>();
  /** The factories that give a promise, until they have been waited for. */
  private readonly unready = new Map<string, () => Promise<Exports>>();

  /** @param isKept whether a module outlasts `resetModules` */
  public constructor(
    private readonly loader: ModuleLoader,
    private readonly system: ModuleSystem,
    private readonly isKept: (name: string) => boolean,
  ) {}

  /** An import cannot wait, so a file waits for these before its imports. */
  public async makeReady(): Promise<void> {
    for (const [name, make] of this.unready) {
      this.unready.delete(name);
      const exports = await make();
      this.loader.replacements.set(name, () => exports);
    }
  }

  /** @param givesModules whether a factory gives an ES module's exports, as in vitest */
  public methodsFor(
    from: string,
    givesModules: boolean,
  ): Record<string, (...args: never[]) => unknown> {
    const nameOf = (specifier: string): string => this.system.resolve(from, specifier);
    const actual = (specifier: string): Exports => this.loader.load(nameOf(specifier));
    const automatic = (specifier: string): Exports => automock(actual(specifier)) as Exports;
    const usual = (specifier: string): Exports => {
      const manual = this.manualMockOf(from, specifier);
      return manual ? this.loader.load(manual) : automatic(specifier);
    };
    const mocking =
      (isModule: boolean) =>
      (specifier: string, factory?: Factory): void => {
        if (typeof factory !== "function")
          return this.replace(nameOf(specifier), () => usual(specifier));
        const make = (): unknown => factory(() => Promise.resolve(actual(specifier)));
        const shaped = (exports: unknown): Exports =>
          (isModule ? { ...(exports as object), __esModule: true } : exports) as Exports;
        if (isModule && factory.constructor.name === "AsyncFunction")
          this.unready.set(nameOf(specifier), async () => shaped(await make()));
        else this.replace(nameOf(specifier), () => shaped(make()));
      };
    const unmock = (specifier: string): void =>
      void this.loader.replacements.delete(nameOf(specifier));
    const mocked = (specifier: string): Exports =>
      this.loader.replacements.get(nameOf(specifier))?.() ?? usual(specifier);
    const reset = (): void => this.reset();
    return {
      ...{
        mock: mocking(givesModules),
        doMock: mocking(givesModules),
        unstable_mockModule: mocking(true),
      },
      ...{ unmock, dontMock: unmock, doUnmock: unmock },
      ...{ requireActual: actual, requireMock: mocked, createMockFromModule: automatic },
      importActual: (specifier: string) => Promise.resolve(actual(specifier)),
      importMock: (specifier: string) => Promise.resolve(mocked(specifier)),
      resetModules: reset,
      isolateModules: (work: () => void) => this.loader.apart(this.isKept, work),
      isolateModulesAsync: (work: () => Promise<void>) => (reset(), work().finally(reset)),
    };
  }

  private manualMockOf(from: string, specifier: string): string | undefined {
    try {
      return this.system.resolve(from, MANUAL_MOCK + specifier);
    } catch {
      return undefined;
    }
  }

  private replace(name: string, make: () => Exports): void {
    this.made.delete(name);
    this.loader.replacements.set(name, () => {
      if (!this.made.has(name)) this.made.set(name, make());
      return this.made.get(name) as Exports;
    });
  }

  private reset(): void {
    this.loader.forget(this.loader.names.filter((name) => !this.isKept(name)));
    this.made.clear();
  }
}
