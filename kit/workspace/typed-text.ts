// What a person typed in a file, apart from all that running and saving a lesson adds to it.
import type { Notebook } from "../../grader/base";
import { parseNotebook } from "../../grader/base";
import { notebookText } from "./lesson-merge";
import { isLesson } from "./record";

export interface TypedCell {
  id?: string;
  type: string;
  source: string;
}

/** A file's text, or a lesson's cells. */
export type Typed = string | TypedCell[];

type Cell = Notebook["cells"][number];

function sourceOf({ source }: Cell): string {
  return [source].flat().join("");
}

function lessonIn(path: string, text: string): Notebook | undefined {
  return isLesson(path) ? parseNotebook(text) : undefined;
}

function typedIn(path: string, text: string): Typed {
  const cells = lessonIn(path, text)?.cells;
  return (
    cells?.map((cell) => ({ id: cell.id, type: cell.cell_type, source: sourceOf(cell) })) ?? text
  );
}

/** To read, and to compare. Each cell is under a line that says its kind. */
export function plainText(typed: Typed): string {
  if (typeof typed === "string") return typed.replaceAll("\r\n", "\n");
  const cellText = ({ type, source }: TypedCell): string =>
    `── ${type === "code" ? "code" : "text"} ──\n${source}`;
  return typed.map(cellText).join("\n");
}

export function plainTextIn(path: string, text: string): string {
  return plainText(typedIn(path, text));
}

const NOT_RUN = { outputs: [], execution_count: null };

/** Outputs can be large, and running the cells brings them back. */
export function withoutOutputs(path: string, text: string): string {
  const lesson = lessonIn(path, text);
  if (!lesson) return text;
  const cells = lesson.cells.map((cell) =>
    cell.cell_type === "code" ? { ...cell, ...NOT_RUN } : cell,
  );
  return notebookText({ ...lesson, cells });
}

function cellFrom({ id, type, source }: TypedCell, stored: Cell[]): Cell {
  const ofItsType = stored.filter(({ cell_type }) => cell_type === type);
  // An old notebook has no ids in its file.
  const same =
    ofItsType.find((cell) => cell.id === id) ??
    ofItsType.find((cell) => cell.id === undefined && sourceOf(cell) === source);
  if (same) return { ...same, source };
  if (type === "code") return { cell_type: type, id, metadata: {}, source, ...NOT_RUN };
  const pictures = stored
    .flatMap(({ attachments = {} }) => Object.entries(attachments))
    .filter(([name]) => source.includes(`attachment:${name}`));
  return { cell_type: type, id, metadata: {}, source, attachments: Object.fromEntries(pictures) };
}

/** The stored file, with this typing in it. A lesson keeps its pictures and outputs. */
export function withTyped(stored: string, typed: Typed): string {
  if (typeof typed === "string")
    return stored.includes("\r\n") ? typed.replace(/\r?\n/g, "\r\n") : typed;
  const blank = { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 };
  const lesson: Notebook = parseNotebook(stored) ?? blank;
  return notebookText({ ...lesson, cells: typed.map((cell) => cellFrom(cell, lesson.cells)) });
}
