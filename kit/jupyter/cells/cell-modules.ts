// Loads what cells import, and sees to it that no cell runs an old version of a file.
import "./newer-built-ins";
import { awaitedAmong, ModuleLoader } from "../../../grader/modules";
import type { Exports, Require, RunningModule } from "../../../grader/modules";
import { ENTER } from "../../../grader/trace";
import { NOTEBOOK_MODULE } from "./compiled-cell";
import type { CellModule } from "./compiled-cell";
import { DoesNotCompile } from "./errors";
import { entranceFor } from "./following";
import { noteScript } from "./places";
import { brokenModule, retire } from "./stale-code";

/** How each kernel runs code. */
export interface Engine {
  /** @returns the expression's value, and what stack traces call its script */
  evaluate(expression: string): { script: string; value: unknown };
  /** The exports of "bullseye-kit/notebook". */
  helpers(): object;
  /** On the desktop. @returns undefined if no such package is installed */
  package?(name: string): unknown;
}

type ModuleScript = (exports: Exports, require: Require, module: RunningModule) => void;

/** The library's entries with the newest of the language. Code that names one's contents gets it. */
const OF_THE_LANGUAGE = ["<library>/language", "<library>/temporal"];
/** The sandbox's stand-in for what Node and browsers have themselves. */
const INTL = "<library>/intl";
const PROCESS = "<library>/process";

export class CellModules {
  private modules: Record<string, CellModule | undefined> = {};
  /** The ■ button can end a file's code in the middle, and leave it here. */
  private readonly unfinished = new Set<string>();
  private readonly loader = new ModuleLoader({
    resolve: (from, specifier): string => this.modules[from]?.imports[specifier] ?? specifier,
    run: (name, module, require): void => this.run(name, module, require),
  });

  public constructor(private readonly engine: Engine) {}

  /** Forgets the files that have changed, and all that import them. */
  public update(latest: Record<string, CellModule>): Promise<void> {
    const isStale = (name: string): boolean =>
      this.unfinished.delete(name) ||
      JSON.stringify(this.modules[name]) !== JSON.stringify(latest[name]);
    const stale = this.loader.withImporters(Object.keys(this.modules).filter(isStale));
    for (const [name, exports] of this.loader.forget(stale))
      if (this.modules[name]?.written) retire(exports);
    this.modules = latest;
    return this.loader.loadAwaited(awaitedAmong(Object.values(latest)));
  }

  public load(name: string): Exports {
    return this.loader.load(name);
  }

  /** @param file what the student knows it as */
  public runCode(code: CellModule, file: string, module: RunningModule, require: Require): void {
    for (const entry of OF_THE_LANGUAGE) if (entry in code.imports) this.load(entry);
    const { script, value } = this.engine.evaluate(
      `(process, ${ENTER}) => function (exports, require, module) {${code.code}\n}`,
    );
    if (code.written) noteScript(script, { file, ...code.written });
    const enter = code.written && entranceFor(file, code.written.text, code.written.sites);
    const run = (value as (...given: unknown[]) => ModuleScript)(this.processFor(code), enter);
    run.call(module.exports, module.exports, require, module);
  }

  /** A file gets the sandbox's, so that its paths mean what they do there, and `exit` does not end the kernel. */
  private processFor({ name }: CellModule): unknown {
    const ofSandbox = name !== PROCESS && PROCESS in this.modules && this.load(PROCESS);
    return (name in this.modules && ofSandbox) || Reflect.get(globalThis, "process");
  }

  private run(name: string, module: RunningModule, require: Require): void {
    const code = this.modules[name];
    if (name === INTL) return;
    if (!code) module.exports = this.ofTheKernel(name);
    else if (code.error) module.exports = brokenModule(new DoesNotCompile(code.error));
    else {
      this.unfinished.add(name);
      this.runCode(code, name, module, require);
      this.unfinished.delete(name);
    }
  }

  private ofTheKernel(name: string): Exports {
    const exports = name === NOTEBOOK_MODULE ? this.engine.helpers() : this.engine.package?.(name);
    if (exports) return exports as Exports;
    throw new Error(
      `There is no ${name} any more. If you have renamed it, give it that name again.`,
    );
  }
}
