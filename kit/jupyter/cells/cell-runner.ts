// Runs compiled cells, and keeps the names that they make.
import type { Exports, RunningModule } from "../../../grader/modules";
import type { NotebookHost } from "../lesson-helpers/host";
import {
  helpersFinished,
  isHelperPromise,
  stopHelpers,
  takeRefusals,
} from "../lesson-helpers/pending";
import { CellModules } from "./cell-modules";
import type { Engine } from "./cell-modules";
import { VALUE } from "./compiled-cell";
import type { Outcome, RunnableCell } from "./compiled-cell";
import { errorText, notYetText, Stopped } from "./errors";
import { stopFollowing } from "./following";

export interface CellEngine extends Engine, Pick<NotebookHost, "callStoppably"> {
  /** A value as `console.log` prints it. */
  format(value: unknown): string;
}

/** A module that was not written with `export` is its own default. */
function exportOf(exports: Exports, name: string | undefined): unknown {
  const isWhole = name === undefined || (name === "default" && !exports?.__esModule);
  return isWhole ? exports : exports[name];
}

function failureOf(error: unknown): Outcome {
  const notYet = notYetText(error);
  if (notYet) console.log(notYet);
  return { succeeded: false, trouble: notYet ? undefined : errorText(error) };
}

export class CellRunner {
  private readonly names = Object.create(null) as Exports;
  private readonly modules: CellModules;
  private stop?: (error: Stopped) => void;

  public constructor(private readonly engine: CellEngine) {
    this.modules = new CellModules(engine);
  }

  public async run(cell: RunnableCell, label: string): Promise<Outcome> {
    const before = Object.getOwnPropertyDescriptors(this.names);
    const stopped = new Promise<never>((_resolve, reject) => (this.stop = reject));
    const outcome = await Promise.race([stopped, this.execute(cell, label)]).catch(failureOf);
    // The compiler forgets a cell that failed, so its names get their old meanings back.
    for (const name of outcome.succeeded ? [] : cell.made)
      if (Object.hasOwn(before, name)) Object.defineProperty(this.names, name, before[name]);
    if (!(await helpersFinished())) outcome.trouble = new Stopped().message;
    const refused = takeRefusals();
    outcome.trouble ??= refused;
    stopFollowing();
    return outcome;
  }

  /** Ends whatever the cell is waiting for. */
  public interrupt(): void {
    this.stop?.(new Stopped());
    stopHelpers();
  }

  private async execute(runnable: RunnableCell, label: string): Promise<Outcome> {
    const { cell, made, imports } = runnable;
    const { names, modules, engine } = this;
    await engine.callStoppably(() => modules.update(runnable.modules));
    for (const name of [VALUE, ...made]) delete names[name];
    for (const [name, { module, exported }] of Object.entries(imports)) {
      const get = (): unknown => exportOf(modules.load(module), exported);
      Object.defineProperty(names, name, { get, configurable: true });
    }
    const module: RunningModule = { exports: names };
    const require = (specifier: string): Exports =>
      modules.load(cell.imports[specifier] ?? specifier);
    await engine.callStoppably(() => {
      modules.runCode(cell, label, module, require);
      return module.ready;
    });
    const value = names[VALUE];
    const isShown = value !== undefined && value !== null && !isHelperPromise(value);
    return { succeeded: true, value: isShown ? engine.format(value) : undefined };
  }
}
