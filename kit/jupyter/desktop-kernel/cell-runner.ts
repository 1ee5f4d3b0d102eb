// Runs a cell on the student's latest files, and says in their words what went wrong.
import { format } from "node:util";
import { lostFilesBehind } from "../cells/lost-files";
import { whyNotInCell } from "../cells/misplaced-code";
import {
  importsIn,
  namesUsedIn,
  partsOf,
  withLineMarks,
  withoutExports,
} from "../cells/cell-syntax";
import { cellTrouble } from "../cells/cell-trouble";
import type { CellDiagnostic, Surroundings } from "../cells/cell-trouble";
import { errorText, notYetText, Stopped } from "../cells/errors";
import { cellLabel, noteScript } from "../cells/places";
import { helpersFinished, isHelperPromise, stopHelpers } from "../lesson-helpers/pending";
import { updateFileErrors } from "./file-errors";
import { cellBegins, stoppably } from "./interruption";
import { StudentFiles } from "./student-files";
import { surroundings } from "./surroundings";
import { createConverter, createExecutor } from "./tslab";
import type { Converter, Executor } from "./tslab";

export interface CellResult {
  /** Of its last expression. */
  value?: string;
  /** Why it failed, if it did. */
  trouble?: string;
}

export class CellRunner {
  public readonly executor: Executor;
  private readonly files: StudentFiles;
  private scripts = 0;
  private label = "";
  private latest: { value?: string; diagnostics?: CellDiagnostic[]; thrown?: unknown[] } = {};

  public constructor() {
    const converter = createConverter();
    const convert: Converter["convert"] = (declarations, cell) => {
      const converted = converter.convert(declarations, withLineMarks(cell));
      if (converted.output) {
        const script = `cell-${++this.scripts}`;
        noteScript(script, converted.output, this.label, cell);
        converted.output += `\n//# sourceURL=${script}`;
      }
      this.latest.diagnostics = converted.diagnostics;
      this.files.noteFiles();
      cellBegins();
      return converted;
    };
    this.executor = createExecutor(
      process.cwd(),
      { node: { ...converter, convert } },
      {
        log: (value: unknown) =>
          void (isHelperPromise(value) || (this.latest.value = format(value))),
        error: (error: unknown) => void (this.latest.thrown = [error]),
      },
    );
    this.files = new StudentFiles(this.executor.locals);
  }

  public interrupt(): void {
    this.executor.interrupt();
    stopHelpers();
  }

  /** @param count the number that the notebook shows beside it */
  public async run(cell: string, count: number): Promise<CellResult> {
    this.label = cellLabel(count);
    const around = surroundings(Object.keys(this.executor.locals));
    const misplaced = whyNotInCell(cell, around);
    if (misplaced) return { trouble: misplaced };
    await updateFileErrors([
      ...this.files.specifiers(),
      ...importsIn(cell).map(({ specifier }) => specifier),
    ]);
    this.files.refresh();
    const troubles: string[] = [];
    for (const part of partsOf(withoutExports(cell)))
      troubles.push(...(await this.runPart(part, around)));
    if (!(await helpersFinished())) troubles.push(new Stopped().message);
    const trouble = [...new Set(troubles)].join("\n");
    return trouble ? { trouble } : { value: this.latest.value };
  }

  /** @returns what went wrong */
  private async runPart(code: string, around: Surroundings): Promise<string[]> {
    this.latest = {};
    const succeeded = await stoppably(() => this.executor.execute(code)).catch(
      (error: unknown) => void (this.latest.thrown = [error]),
    );
    this.files.noteFiles();
    if (succeeded) this.files.noteImports(code);
    const names = namesUsedIn(code);
    for (const warning of this.files.hiddenAmong(names)) console.error(warning);
    const { diagnostics = [], thrown = [] } = this.latest;
    // Whatever else this code meets may be an echo of a file that is lost, or does not compile.
    const uncompiled = this.files.errorsBehind(names);
    const lost = succeeded && uncompiled.length === 0 ? [] : lostFilesBehind(code, around);
    const brokenFiles = lost.length > 0 ? lost : uncompiled;
    if (brokenFiles.length > 0 && succeeded) console.error(brokenFiles.join("\n"));
    if (succeeded) return [];
    if (brokenFiles.length > 0) return brokenFiles;
    if (diagnostics.length > 0) return cellTrouble(code, diagnostics, around);
    const notYet = notYetText(thrown[0]);
    if (notYet) console.log(notYet);
    return notYet ? [] : thrown.map(errorText);
  }
}
