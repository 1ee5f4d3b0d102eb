/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], joint: "and" | "or" = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${joint} ${items[items.length - 1]}`;
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function rounded(value: number, digits: number = 2): number {
  return Number(value.toFixed(digits));
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** As JavaScript writes a letter by its code, such as \u00e9. */
export function unicodeEscape(letter: string): string {
  return `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Shows control characters instead of obeying them, so that a user's text cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, unicodeEscape);
}

/** For a name or a message that must not begin a line of its own. */
export function oneLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

/** A value as a student would write it in code. */
export function asCode(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(asCode).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, field]) => `${key}: ${asCode(field)}`);
  return fields.length === 0 ? "{}" : `{ ${fields.join(", ")} }`;
}

/** For telling whether two texts say the same, whatever their layout. */
export function withoutSpaces(text: string): string {
  return text.replace(/\s+/g, "");
}
