// CSV as spreadsheets really save it, and as they really read it.
import Papa from "papaparse";
import { decodeText, doubtAbout, InputError } from "../../grader/base";
import { forUser, readBytes } from "../../grader/node";

export interface Sheet {
  /** Its name, for messages. */
  file: string;
  rows: string[][];
  delimiter: string;
  /** The index of the header's row. Any rows above it are a title. */
  headerRow: number;
  /** The index of the first column with one of these names, or -1. Letter case and spacing do not matter. */
  column(...names: string[]): number;
  /** What had to be guessed in reading it. */
  notices: string[];
}

export const tidy = (cell: string): string =>
  cell
    .normalize("NFKC")
    .replace(/[\s_]+/g, " ")
    .trim()
    .toLowerCase();

export function isFilled(cell: string | undefined): boolean {
  return Boolean(cell?.trim());
}

/** The rows below the header, without the empty ones and those that repeat it. */
export function bodyOf({ rows, headerRow }: Sheet): { row: number; cells: string[] }[] {
  const header = rows[headerRow].map(tidy).join();
  return rows
    .map((cells, row) => ({ row, cells: cells.map((cell) => cell.trim()) }))
    .slice(headerRow + 1)
    .filter(({ cells }) => cells.some(isFilled) && cells.map(tidy).join() !== header);
}

/** @param isHeader sees a row's cells, tidied, and the rows below it */
export function readSheet(
  file: string,
  isHeader: (names: string[], below: () => string[][]) => boolean,
  whatIsNeeded: string,
): Sheet {
  const bytes = readBytes(file);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString("hex", 0, 4)))
    throw new InputError(`${forUser(file)} is a workbook. Save it as CSV.`);
  const decoded = decodeText(bytes);
  const text = decoded.text.replace(/^"?sep=.*\n/i, "");
  for (const delimiter of [",", ";", "\t", "|"]) {
    // A space between a delimiter and an opening quote would make the quote part of the cell.
    const tight = text.replace(/"(?:[^"]|"")*"|[^"]+/g, (piece, offset: number) =>
      piece.startsWith('"') || text[offset + piece.length] !== '"'
        ? piece
        : piece.replace(/([,;|]) +$/, "$1"),
    );
    const { data: rows, errors } = Papa.parse<string[]>(tight.replace(/\n+$/, ""), {
      delimiter,
      newline: "\n",
    });
    const headerRow = rows.findIndex((row, index) =>
      isHeader(row.map(tidy), () => rows.slice(index + 1)),
    );
    if (headerRow < 0) continue;
    if (errors.length > 0)
      throw new InputError(
        `${forUser(file)}, row ${(errors[0].row ?? 0) + 1}: a quotation mark is not closed, or is in the middle of a cell.`,
      );
    return {
      file: forUser(file),
      rows,
      delimiter,
      headerRow,
      notices: doubtAbout(forUser(file), decoded),
      column: (...names) => rows[headerRow].findIndex((cell) => names.includes(tidy(cell))),
    };
  }
  throw new InputError(`${forUser(file)} has no header row with ${whatIsNeeded}.`);
}

/** Takes out the marks between thousands, where the number leaves no doubt which they are. */
function withoutGrouping(text: string): string {
  const grouping = /^[-+]?\d{1,3}([.,'’])\d{3}(?:(?:\1\d{3})+|(?:\1\d{3})*(?!\1)[.,]\d+)$/.exec(
    text,
  );
  return grouping ? text.replaceAll(grouping[1], "") : text;
}

/** Reads "87.5", "87,5", "1.000,50" and "−3". @throws InputError, beginning with `where`, for anything else */
export function numberIn(cell: string, where: string): number {
  const plain = cell
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/^'/, "")
    .replace(/^[−–]/, "-")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/^(.*\d)-$/, "-$1");
  const text = withoutGrouping(plain);
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text))
    throw new InputError(
      `${where}: "${cell}" could be a decimal or a number of thousands. Write at most two decimals.`,
    );
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d\d?)?$/i.test(text))
    throw new InputError(`${where}: "${cell}" is not a number of points, such as 87.5.`);
  return Number(text.replace(",", "."));
}

/** Spreadsheets drop an id's leading zeros, and keep the apostrophe that guards a formula. */
export function idKey(id: string): string {
  return id
    .normalize("NFC")
    .trim()
    .replace(/^'/, "")
    .replace(/^0+(?=\d+$)/, "")
    .replace(/^(\d+)[.,]0+$/, "$1");
}

/** With a byte-order mark, without which Excel garbles accents. No text can act as a formula. */
export function sheetForExcel(rows: (string | number | null)[][]): string {
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/ })}\r\n`;
}
