import fs from "node:fs";
import path from "node:path";
import { inPackage } from "../../grader/node/paths";

export interface Cell {
  cell_type: string;
  source: string[];
  outputs?: unknown[];
  attachments?: Record<string, Record<string, string>>;
}

/** @param lesson its name in notebooks/, or a whole path */
export function cellsOf(lesson: string): Cell[] {
  return JSON.parse(fs.readFileSync(path.resolve(inPackage("notebooks"), lesson), "utf8")).cells;
}

/** The texts of its code cells. There is always one, so that no loop over them can pass by doing nothing. */
export function codeOf(lesson: string): string[] {
  const cells = cellsOf(lesson).filter((cell) => cell.cell_type === "code");
  if (cells.length === 0) throw new Error(`${lesson} has no code.`);
  return cells.map((cell) => cell.source.join(""));
}

/** A notebook of code cells, each written as "id: source". */
export function notebook(...cells: string[]): string {
  const cell = (written: string) => {
    const [, id, source] = /^(?:([\w-]+): )?([^]*)$/.exec(written)!;
    return { cell_type: "code", id, metadata: {}, source, outputs: [], execution_count: null };
  };
  return JSON.stringify({ cells: cells.map(cell), metadata: {}, nbformat: 4, nbformat_minor: 5 });
}

/** A notebook of one Markdown cell, and then these code cells. */
export function lessonWith(prose: string, ...cells: string[]): string {
  const book = JSON.parse(notebook(...cells));
  book.cells.unshift({ cell_type: "markdown", id: "prose", metadata: {}, source: prose });
  return JSON.stringify(book);
}

/** As JupyterLab leaves a notebook that was run and saved. */
export function saved(text: string): string {
  const book = JSON.parse(text);
  for (const [index, cell] of book.cells.entries()) {
    cell.id ??= `random-${index}`;
    cell.source = [cell.source]
      .flat()
      .join("")
      .split(/(?<=\n)/);
    cell.metadata = { trusted: true };
    if (cell.cell_type === "code") cell.execution_count = index + 1;
  }
  return JSON.stringify(book, null, 1);
}

export function sourcesIn(text: string): string[] {
  const sources = JSON.parse(text).cells.map(({ source }: { source: string }) =>
    [source].flat().join(""),
  );
  return sources.map((source: string) =>
    source.startsWith("**The course has changed") ? "NOTE" : source,
  );
}
