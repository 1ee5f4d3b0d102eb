// Copied values, as text.
import type { Compound, Value } from "./trace";

function entryText({ kind }: Compound, [key, value]: [Value, Value]): string {
  if (kind === "list" || kind === "set") return textOf(value);
  if (kind === "map") return `${textOf(key)} → ${textOf(value)}`;
  const name = textOf(key);
  return `${/^[#\p{L}_$][\p{L}\d_$]*$|^\d+$/u.test(name) ? name : JSON.stringify(name)}: ${textOf(value)}`;
}

/** As a student would write it in code. */
export function textOf(value: Value): string {
  if (typeof value === "string") return value;
  const { kind, type, entries, more } = value;
  if (kind === "function") return type ? `function ${type}` : "a function";
  const parts = entries.map((entry) => entryText(value, entry));
  if (more > 0) parts.push(parts.length > 0 ? `… ${more} more` : "…");
  const inside = parts.join(", ");
  const braces = inside === "" ? "{}" : `{ ${inside} }`;
  const body = kind === "list" ? `[${inside}]` : braces;
  return type ? `${type} ${body}` : body;
}

export function isSame(a: Value | undefined, b: Value | undefined): boolean {
  return a !== undefined && b !== undefined && textOf(a) === textOf(b);
}
