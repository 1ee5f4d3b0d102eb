// One notebook's cells, in either kernel: has each compiled and run, and answers Jupyter's questions about it.
import { messageOf } from "../../../grader/base";
import { isBulk, isClutter } from "../../../grader";
import type { CompilerProcess } from "../../../grader";
import { mayHoldCode } from "../../workspace/lost-files";
import type { cellQuestions } from "./cell-compiler";
import { capped } from "./cell-output";
import type { CellMemory, CellQuestion, Importable, Outcome, RunnableCell } from "./compiled-cell";
import { cellLabel } from "./places";

/** What each kernel does in its own way. */
export interface Kernel extends Pick<CellQuestion, "course" | "folder"> {
  compiler: Pick<CompilerProcess<typeof cellQuestions>, "ask">;
  /** @param cells the code of this cell, and of those that have run */
  importable(cells: string[]): Promise<Importable>;
  run(cell: RunnableCell, label: string): Promise<Outcome>;
  warn(text: string): void;
}

/** Jupyter counts a place in whole characters, and JavaScript counts an emoji as two. */
export interface Asked {
  code: string;
  cursor_pos: number;
}

// The rest are parts of Jupyter's messages.
type Shown = { data: Record<string, string>; metadata: Record<string, never> };
type Inspection = Shown & { status: "ok"; found: boolean };
type Completion = Pick<Shown, "metadata"> &
  Record<"cursor_start" | "cursor_end", number> & { status: "ok"; matches: string[] };
interface Execution {
  value?: Shown;
  error?: { ename: string; evalue: string; traceback: string[] };
}

/** Whether a cell may need this file of the student's. */
export function isForCells(file: string): boolean {
  return mayHoldCode(file) || (/\.json$/i.test(file) && !isClutter(file) && !isBulk(file));
}

function textBefore({ code, cursor_pos }: Asked): string {
  return [...code].slice(0, cursor_pos).join("");
}

function shown(text: string | undefined): Shown {
  return { data: text === undefined ? {} : { "text/plain": capped(text) }, metadata: {} };
}

export class CellSession {
  private memory: CellMemory = { cells: [], names: {} };
  private reject?: (error: Error) => void;

  public constructor(private readonly kernel: Kernel) {}

  public async warmUp(): Promise<void> {
    const question = { ...(await this.question("0")), notebookCells: [] };
    await this.kernel.compiler.ask("compileCell", question);
  }

  /**
   * @param count the number that the notebook shows beside it
   * @param notebookCells all the code cells of its notebook
   */
  public async execute(code: string, count: number, notebookCells: string[]): Promise<Execution> {
    const abandoned = new Promise<never>((_resolve, reject) => (this.reject = reject));
    const unlessAbandoned = <Value>(work: Promise<Value>): Promise<Value> =>
      Promise.race([abandoned, work]);
    const { compiler, run, warn } = this.kernel;
    const troubles: string[] = [];
    let value: string | undefined;
    try {
      for (const part of await unlessAbandoned(compiler.ask("cellParts", code))) {
        const question = { ...(await unlessAbandoned(this.question(part))), notebookCells };
        const compiled = await unlessAbandoned(compiler.ask("compileCell", question));
        const { warnings, brokenFiles, runnable, memory = this.memory } = compiled;
        const outcome = runnable && (await unlessAbandoned(run(runnable, cellLabel(count))));
        for (const remark of [...warnings, ...(outcome?.succeeded ? brokenFiles : [])])
          warn(remark);
        if (outcome?.succeeded) [this.memory, value] = [memory, outcome.value];
        // Whatever else this code meets may be an echo of a file that is lost, or does not compile.
        if (!outcome?.succeeded && brokenFiles.length > 0) troubles.push(...brokenFiles);
        else troubles.push(...compiled.troubles, outcome?.trouble ?? "");
      }
    } catch (error) {
      troubles.push(messageOf(error));
    }
    const trouble = [...new Set(troubles)].filter(Boolean).join("\n");
    if (!trouble) return { value: value === undefined ? undefined : shown(value) };
    const traceback = capped(trouble).split("\n");
    return { error: { ename: "Error", evalue: traceback[0], traceback } };
  }

  public async complete(asked: Asked): Promise<Completion> {
    const before = textBefore(asked);
    const [word] = /[\p{ID_Continue}$]*$/u.exec(before) as string[];
    const question = { ...(await this.question(asked.code)), offset: before.length };
    const found = await this.kernel.compiler.ask("cellSuggestions", question);
    const names = [
      ...found.map(({ name }) => name),
      ...(before.endsWith(`.${word}`) ? [] : Object.keys(this.memory.names)),
    ];
    return {
      status: "ok",
      matches: [...new Set(names)].filter((name) => name.startsWith(word)),
      cursor_start: asked.cursor_pos - [...word].length,
      cursor_end: asked.cursor_pos,
      metadata: {},
    };
  }

  public async inspect(asked: Asked): Promise<Inspection> {
    const question = { ...(await this.question(asked.code)), offset: textBefore(asked).length };
    const help = await this.kernel.compiler.ask("cellHelp", question);
    const text = help && `${help.signature}\n\n${help.comment}`.trim();
    return { status: "ok", found: Boolean(help), ...shown(text) };
  }

  /** Ends the cell that is under way with this error, without waiting for it. */
  public abandon(error: Error): void {
    this.reject?.(error);
  }

  /** For when the cells' values are lost. @returns whether there was anything to forget */
  public forgetAllButImports(): boolean {
    const names = Object.entries(this.memory.names);
    const imports = names.filter(([, { imported }]) => imported);
    this.memory = { ...this.memory, names: Object.fromEntries(imports) };
    return imports.length < names.length;
  }

  private async question(code: string): Promise<CellQuestion> {
    const { course, folder, importable } = this.kernel;
    const { memory } = this;
    const cells = [code, ...memory.cells.map(({ text }) => text)];
    return { code, course, folder, memory, ...(await importable(cells)) };
  }
}
