// Reading a Jupyter notebook's file.
import * as v from "valibot";
import { parseJson } from "./json";

/** Notebooks write a text whole or as a list of lines. */
const lines = v.union([v.string(), v.array(v.string())]);

const cellSchema = v.looseObject({
  cell_type: v.string(),
  id: v.optional(v.string()),
  source: lines,
  attachments: v.optional(v.record(v.string(), v.record(v.string(), v.unknown()))),
});

const notebookSchema = v.looseObject({
  cells: v.array(cellSchema),
  metadata: v.optional(v.looseObject({}), {}),
  nbformat_minor: v.optional(v.number(), 0),
});

export type Cell = v.InferOutput<typeof cellSchema>;
export type Notebook = v.InferOutput<typeof notebookSchema>;

/** @returns undefined if the text is not a notebook */
export function parseNotebook(text: string): Notebook | undefined {
  const { success, output } = v.safeParse(notebookSchema, parseJson(text));
  return success ? output : undefined;
}

export function cellTexts(notebook: string, type: "code" | "markdown"): string[] {
  const cells = parseNotebook(notebook)?.cells.filter(({ cell_type }) => cell_type === type) ?? [];
  return cells.map(({ source }) => [source].flat().join(""));
}
