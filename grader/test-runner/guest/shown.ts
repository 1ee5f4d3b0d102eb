import { format, plugins } from "pretty-format";
import { dom } from "./dom";
import { matcherKey } from "./secrets";

const MAX_DEPTH = 6;
const MAX_ITEMS = 200;

/** A value as a student would write it, with the name of its class where it has one. */
export function shown(value: unknown, depth: number = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return format(value);
  const node = dom.pages?.shown(value);
  if (node !== undefined) return node;
  if (matcherKey in value)
    return format(value, { plugins: [plugins.AsymmetricMatcher], min: true });
  if ([Date, RegExp, Error].some((kind) => value instanceof kind)) return format(value);
  if (depth > MAX_DEPTH) return "...";
  const inner = (item: unknown): string => shown(item, depth + 1);
  const list = (items: unknown[]): string => `[${items.slice(0, MAX_ITEMS).map(inner).join(", ")}]`;
  if (Array.isArray(value)) return list(value);
  const className = String((value.constructor as { name?: string } | undefined)?.name ?? "Object");
  if (value instanceof Map || value instanceof Set) return `new ${className}(${list([...value])})`;
  const fields = Object.entries(value)
    .slice(0, MAX_ITEMS)
    .map(([key, field]) => `${/^[\w$]+$/.test(key) ? key : JSON.stringify(key)}: ${inner(field)}`);
  const body = fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
  return className === "Object" ? body : `${className} ${body}`;
}
