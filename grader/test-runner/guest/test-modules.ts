// What the loader does beside that for a hand-in: it runs the tests' own files, with what only they may have.
import { LIBRARY_PREFIX } from "../../library/catalogue";
import type { Exports, Require, RunningModule } from "../../modules/loader";
import { isOfPackage, specifierOf, TEST_PACKAGE_PREFIX } from "../../packages/names";
import { HandInModules, Missing } from "../../sandbox/guest/hand-in-modules";
import type { Outside } from "../../sandbox/guest/protocol";
import { isOfRunner, TEST_PREFIX } from "../protocol";
import type { Failure, Start } from "../protocol";
import { dom } from "./dom";
import { guardedChai } from "./guarded-chai";
import { ModuleMocks } from "./module-mocks";
import { throughDoor } from "./replaced-built-ins";
import { realGlobal } from "./secrets";
import { standIn } from "./stand-in";
import { TestScope } from "./test-scope";

type Body = (scope: object) => () => void;

function isOfTests(name: string): boolean {
  return name.startsWith(TEST_PREFIX) || name.startsWith(TEST_PACKAGE_PREFIX);
}

/** The global object on which tests replace timers. Without what cannot be faked, as it is locked. */
function testsGlobal(): object {
  return new Proxy(throughDoor(realGlobal, "setTimeout"), {
    get: (global, key): unknown =>
      key === "process" || key === "Temporal" ? undefined : Reflect.get(global, key),
  });
}

export class TestModules extends HandInModules {
  private readonly scope: TestScope;
  private isPrepared = false;

  public constructor(
    outside: Outside,
    private readonly start: Start,
  ) {
    super(outside, start);
    const isKept = (name: string): boolean =>
      name.startsWith(LIBRARY_PREFIX) ||
      name === start.file ||
      name.startsWith(TEST_PACKAGE_PREFIX);
    this.scope = new TestScope(
      start.project,
      this.loader,
      new ModuleMocks(this.loader, this, isKept),
    );
  }

  /** Sets up the runner, which a head start does for all its runs. */
  public prepare(): void {
    if (!this.isPrepared) this.scope.prepare();
    this.isPrepared = true;
  }

  /** Runs the set-up files and then the test file, which declares its tests. */
  public async loadTests(): Promise<void> {
    const { setup, awaited, awaitedOfTests, file } = this.start;
    this.prepare();
    await this.loader.loadAwaited(awaited);
    await this.loader.loadAwaited([...setup, ...awaitedOfTests]);
    for (const name of [...setup, file]) this.loader.load(name);
  }

  public override loadingAt(error: unknown): string | undefined {
    const name = super.loadingAt(error);
    return name === undefined || isOfTests(name) || isOfPackage(name) ? undefined : name;
  }

  /** Of the files that have been loaded. */
  public absentExports(): Failure["absent"] {
    const loaded = Object.entries(this.start.files).filter(([file]) =>
      this.loader.names.includes(file),
    );
    return loaded
      .flatMap(([, names]) => names)
      .flatMap((name) => {
        try {
          this.exporterOf(name);
          return [];
        } catch (error) {
          return error instanceof Missing ? [error.missing] : [];
        }
      });
  }

  public override run(name: string, module: RunningModule, require: Require): void {
    if (name.startsWith(TEST_PACKAGE_PREFIX)) Object.assign(module, { testsGlobal: testsGlobal() });
    const ofPages = name.startsWith(TEST_PACKAGE_PREFIX) && dom.pages?.moduleFor(specifierOf(name));
    if (ofPages) module.exports = ofPages as Exports;
    else if (this.start.standIns.includes(name)) module.exports = standIn(name) as Exports;
    else if (name.startsWith(TEST_PREFIX)) this.runAsTest(name, module, require);
    else super.run(name, module, require);
    if (name === `${TEST_PACKAGE_PREFIX}chai`) module.exports = guardedChai(module.exports);
  }

  protected override probe(): Exports {
    return { ...super.probe(), named: dom.pages?.named };
  }

  private runAsTest(name: string, module: RunningModule, ordinary: Require): void {
    const forget = (_cache: object, other: string): boolean => (this.loader.forget([other]), true);
    const require = Object.assign(
      (specifier: string) =>
        isOfRunner(specifier) ? this.scope.runnerModule(specifier, name) : ordinary(specifier),
      // Mocha's tests load a file afresh with `delete require.cache[require.resolve(file)]`.
      {
        resolve: (specifier: string) => this.resolve(name, specifier),
        cache: new Proxy({}, { deleteProperty: forget }),
      },
    );
    const body = this.outside.compile(name)(module.exports, require, module) as unknown as Body;
    body(this.scope.globalsFor(name)).call(module.exports);
  }
}
