// What `console.table` prints.
import { widthOf } from "../../base/width";

type Inspect = typeof import("node:util").inspect;
/** Each column's cells, by its heading. A cell may be missing. */
type Columns = [heading: string, cells: (string | undefined)[]][];

const isObject = (value: unknown): value is Record<string, unknown> => Object(value) === value;

function drawn(columns: Columns): string {
  const widths = columns.map(([heading, cells]) =>
    Math.max(widthOf(heading), ...Array.from(cells, (cell = "") => widthOf(cell))),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const row = (cells: (string | undefined)[]): string =>
    `│${cells.map((cell = "", at) => ` ${cell}${" ".repeat(widths[at] - widthOf(cell))} │`).join("")}`;
  const rows = columns[0][1].map((_index, at) => row(columns.map(([, cells]) => cells[at])));
  const headings = row(columns.map(([heading]) => heading));
  return [rule("┌┬┐"), headings, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}

export function tableOf(data: object, chosen: string[] | undefined, inspect: Inspect): string {
  const show = (value: unknown): string => {
    const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
    return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
  };
  if (data instanceof Map || data instanceof Set) {
    const values = [...(data as Set<unknown>).values()].map(show);
    const keys: Columns = data instanceof Map ? [["Key", [...data.keys()].map(show)]] : [];
    const numbers = values.map((_value, at) => String(at));
    return drawn([["(iteration index)", numbers], ...keys, ["Values", values]]);
  }
  const fields = Object.create(null) as Record<string, string[]>;
  const plain: string[] = [];
  Object.values(data).forEach((item: unknown, at) => {
    if (!isObject(item) && !chosen) plain[at] = show(item);
    for (const key of chosen ?? (isObject(item) ? Object.keys(item) : []))
      (fields[key] ??= [])[at] = isObject(item) && Object.hasOwn(item, key) ? show(item[key]) : "";
  });
  const values: Columns = plain.length > 0 ? [["Values", plain]] : [];
  return drawn([["(index)", Object.keys(data)], ...Object.entries(fields), ...values]);
}
