// Joins a lesson's new text with a student's copy of the old one. It knows nothing of files, so a browser can use it too.
import type { Cell, Notebook } from "../../grader/base";

export type Digest = (text: string) => string;

/** Enough to know a cell again. */
export interface CellMark {
  id?: string;
  digest: string;
}

type Marked = CellMark & { cell: Cell };

export interface Merged {
  notebook: Notebook;
  /** Whether any cell is new, gone or moved. */
  isChanged: boolean;
  /** How many cells both the student and the course had changed. */
  clashes: number;
}

const FIRST_MINOR_WITH_IDS = 5;
const CLASH_NOTE =
  "**The course has changed the cell above.** You had changed it too, so your version is kept below. Keep the one you want, and delete this note.";

export function notebookText(notebook: Notebook): string {
  return `${JSON.stringify(notebook, null, 1)}\n`;
}

/** What a person wrote in a cell, without all that JupyterLab rewrites when it saves. */
function contentOf({ cell_type, source, attachments = {} }: Cell): string {
  const whole = (text: unknown): string =>
    [text].flat().join("").replaceAll("\r\n", "\n").trimEnd();
  const pictures = Object.values(attachments).flatMap(Object.values).map(whole).sort();
  return JSON.stringify([cell_type, whole(source), ...pictures]);
}

export function cellMarks({ cells }: Notebook, digest: Digest): CellMark[] {
  return cells.map((cell) => ({ id: cell.id, digest: digest(contentOf(cell)) }));
}

type Likeness = (a: CellMark, b: CellMark) => boolean;
const sameText: Likeness = (a, b) => a.digest === b.digest;
const sameId: Likeness = (a, b) => a.id !== undefined && a.id === b.id;
const sameBoth: Likeness = (a, b) => sameText(a, b) && sameId(a, b);

/** Ids are only a second clue, as some tools renumber them. */
const BY_TEXT = [sameBoth, sameText];
const BY_TEXT_THEN_ID = [...BY_TEXT, sameId];

/** Gives each cell at most one partner, trying the likenesses in turn. */
function paired<A extends CellMark, B extends CellMark>(
  cells: A[],
  others: B[],
  likenesses: Likeness[],
): Map<A, B> {
  const pairs = new Map<A, B>();
  const free = new Set(others);
  for (const isLike of likenesses) {
    for (const cell of cells.filter((each) => !pairs.has(each))) {
      const partner = [...free].find((other) => isLike(cell, other));
      if (!partner) continue;
      pairs.set(cell, partner);
      free.delete(partner);
    }
  }
  return pairs;
}

/** How many of the cells are among the others, unchanged. */
export function sharedCells(cells: CellMark[], others: CellMark[]): number {
  return paired(cells, others, BY_TEXT).size;
}

/** Whether a copy has fallen back to the earlier lesson, as when a forgotten tab is saved over it. */
export function isEarlier(copy: CellMark[], earlier: CellMark[], later: CellMark[]): boolean {
  const onlyIn = (these: CellMark[], those: CellMark[]): CellMark[] =>
    these.filter((cell) => !those.some((other) => sameText(cell, other)));
  const hasEarlier = paired(onlyIn(earlier, later), copy, [sameBoth]).size > 0;
  return hasEarlier && sharedCells(onlyIn(later, earlier), copy) === 0;
}

/** The lesson's ids belong to the cells in its places. Any other cell keeps its own, if that is free. */
function withIds(cells: Cell[], places: Map<Cell, Marked>, lesson: Marked[]): Cell[] {
  const reserved = new Set(lesson.map(({ id }) => id));
  const taken = new Set<string>();
  return cells.map((cell) => {
    const wanted = places.get(cell)?.id;
    let id = wanted ?? cell.id;
    for (let number = 1; !id || taken.has(id) || (id !== wanted && reserved.has(id)); number++)
      id = `kept-${number}`;
    taken.add(id);
    return { ...cell, id };
  });
}

/**
 * The result has the new lesson's order. A student's own cells stay under the cell that they followed.
 * Only a cell that is exactly as it was given is ever dropped, and merging twice changes nothing more.
 * @param given the cells of the lesson that the student was given
 */
export function mergeLesson(
  given: CellMark[],
  copy: Notebook,
  lesson: Notebook,
  digest: Digest,
): Merged {
  const marked = (notebook: Notebook): Marked[] =>
    cellMarks(notebook, digest).map((mark, index) => ({ ...mark, cell: notebook.cells[index] }));
  const [mine, theirs] = [marked(copy), marked(lesson)];
  const upToDate = paired(theirs, mine, BY_TEXT);
  const formerly = paired(theirs, given, BY_TEXT_THEN_ID);
  const settled = new Set<CellMark | undefined>(upToDate.values());
  for (const cell of upToDate.keys()) {
    const old = formerly.get(cell);
    if (old && sameText(old, cell)) settled.add(old);
  }
  const isOpen = (cell: CellMark): boolean => !settled.has(cell);
  const became = paired(given.filter(isOpen), mine.filter(isOpen), BY_TEXT_THEN_ID);
  const untouched = new Set([...became].filter((pair) => sameText(...pair)).map(([, now]) => now));

  const places = new Map<Cell, Marked>();
  const groupOf = new Map<Marked, Cell[]>();
  let clashes = 0;
  const groups = theirs.map((cell) => {
    const old = formerly.get(cell);
    const own = upToDate.get(cell) ?? (old && became.get(old));
    // What the course did not change stays as the student left it: run, edited or deleted.
    const isLeft = upToDate.has(cell) || (old !== undefined && sameText(old, cell));
    const first = isLeft ? own?.cell : cell.cell;
    const group = first ? [first] : [];
    if (first) places.set(first, cell);
    if (own) groupOf.set(own, group);
    if (own && !isLeft && !untouched.has(own)) {
      group.push({ cell_type: "markdown", metadata: {}, source: [CLASH_NOTE] }, own.cell);
      clashes++;
    }
    return group;
  });

  const top: Cell[] = [];
  let above = top;
  for (const own of mine) {
    if (!groupOf.has(own) && !untouched.has(own)) above.push(own.cell);
    above = groupOf.get(own) ?? above;
  }
  const cells = [top, ...groups].flat();
  return {
    notebook: {
      ...copy,
      cells: withIds(cells, places, theirs),
      metadata: { ...copy.metadata, ...lesson.metadata },
      nbformat_minor: Math.max(copy.nbformat_minor, FIRST_MINOR_WITH_IDS),
    },
    isChanged: cells.length !== mine.length || cells.some((cell, at) => cell !== mine[at].cell),
    clashes,
  };
}
