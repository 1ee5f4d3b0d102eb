// Writes a value as the JSON of a `Value`. The JSON is put together by hand, since `stringify` would call a `toJSON`.
import { isObject, joined, Labels, sliced, stringify } from "./built-ins";
import { contentsOf, GETTER, HOLE } from "./contents";
import type { Contents } from "./contents";

const MOST_ENTRIES = 30;
const MOST_DEPTH = 6;
const MAX_TEXT = 160;

const ids = new Labels<number>();
let lastId = 0;

function cut(text: string): string {
  return text.length > MAX_TEXT ? `${sliced(text, 0, MAX_TEXT)}…` : text;
}

function plainText(value: unknown): string {
  if (value === GETTER) return "(a getter, not run)";
  if (value === HOLE) return "(empty)";
  if (typeof value === "string") return stringify(cut(value));
  if (typeof value === "symbol") return "a symbol";
  if (typeof value === "bigint") return `${cut(`${value}`)}n`;
  return value === 0 && 1 / value < 0 ? "-0" : `${value as number}`;
}

function safeContentsOf(object: object, most: number): Contents | string {
  try {
    return contentsOf(object, most);
  } catch {
    return "an object";
  }
}

/** The objects that a value lies inside, the innermost first. */
interface Around {
  object: object;
  depth: number;
  outer?: Around;
}

function isAmong(object: object, around?: Around): boolean {
  return around !== undefined && (around.object === object || isAmong(object, around.outer));
}

/** @param room how many parts it may have in all, which the objects inside it share */
export function describe(value: unknown, room: number, outer?: Around): string {
  if (!isObject(value)) return stringify(plainText(value));
  const around = { object: value, depth: (outer?.depth ?? 0) + 1, outer };
  const isClosed = around.depth > MOST_DEPTH || isAmong(value, outer);
  const most = room < MOST_ENTRIES ? room : MOST_ENTRIES;
  const contents = safeContentsOf(value, isClosed ? 0 : most);
  if (typeof contents === "string") return stringify(cut(contents));
  const { kind, type, keys, values, size } = contents;
  let objects = 0;
  for (let index = 0; index < values.length; index++) if (isObject(values[index])) objects++;
  const share = ((room - values.length) / (objects || 1)) | 0;
  let index = 0;
  const entries = joined(keys, (key) => {
    const keyJson =
      kind === "map" ? describe(key, share, around) : stringify(cut(`${key as string}`));
    return `[${keyJson},${describe(values[index++], share, around)}]`;
  });
  const id = ids.of(value) ?? ids.set(value, ++lastId);
  return `{"kind":"${kind}","type":${stringify(cut(type))},"id":${id},"entries":[${entries}],"more":${size - keys.length}}`;
}

/** Plain data as JSON, such as a call on a canvas. Whatever is not plain is null. */
export function dataOf(value: unknown, depth: number = 0): string {
  if (!isObject(value))
    return typeof value === "symbol" || typeof value === "bigint"
      ? "null"
      : (stringify(value) ?? "null");
  const contents = depth > MOST_DEPTH ? "" : safeContentsOf(value, Infinity);
  if (typeof contents === "string") return "null";
  const { kind, keys, values } = contents;
  if (kind !== "object") return `[${joined(values, (item) => dataOf(item, depth + 1))}]`;
  let index = 0;
  return `{${joined(keys, (key) => `${stringify(key)}:${dataOf(values[index++], depth + 1)}`)}}`;
}
