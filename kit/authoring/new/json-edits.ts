import { applyEdits, modify } from "jsonc-parser";
import type { JSONPath } from "jsonc-parser";

/** Sets one value in a JSON text, and keeps its comments and layout. */
export function withEntry(text: string, place: JSONPath, value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(text, modify(text, place, value, { formattingOptions }));
}
