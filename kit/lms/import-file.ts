// The file that an LMS imports. A row or a column that is left out stays as it is there.
import Papa from "papaparse";
import type { Gradebook } from "./lms";

export interface Layout {
  /** The sheet's columns that go along, in its order. */
  keeps(column: number): boolean;
  /** The sheet's rows that go along, each with the cells that change, by column. */
  rows: [row: number, cells: Record<number, string>][];
  /** Headers to add, by column. */
  added?: Record<number, string>;
  delimiter?: string;
}

export function importFile({ sheet }: Gradebook, layout: Layout): string {
  const { keeps, rows, added = {}, delimiter = "," } = layout;
  const own = sheet.rows[sheet.headerRow].flatMap((name, column) =>
    name.trim() !== "" && keeps(column) ? [column] : [],
  );
  const columns = [...own, ...Object.keys(added).map(Number)];
  const header = { ...sheet.rows[sheet.headerRow].map((name) => name.trim()), ...added };
  const table = [[sheet.headerRow, header] as const, ...rows].map(([row, cells]) =>
    columns.map((column) => cells[column] ?? sheet.rows[row][column] ?? ""),
  );
  return `${Papa.unparse(table, { delimiter })}\r\n`;
}
