/** A notebook of code cells, each written as "id: source". */
export function notebook(...cells: string[]): string {
  const cell = (written: string) => {
    const [, id, source] = /^(?:([\w-]+): )?([^]*)$/.exec(written)!;
    return { cell_type: "code", id, metadata: {}, source, outputs: [], execution_count: null };
  };
  return JSON.stringify({ cells: cells.map(cell), metadata: {}, nbformat: 4, nbformat_minor: 5 });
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
