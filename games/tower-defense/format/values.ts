// A field's value, to and from the text that stands in a file or a form.
import type { Field } from "../given/fields";
import type { Point } from "../given/game";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function numbersIn(text: string): number[] | undefined {
  const pieces = text.split(/\s*,\s*|\s+/).filter(Boolean);
  return pieces.every((piece) => NUMBER.test(piece)) ? pieces.map(Number) : undefined;
}

function pointsIn(text: string): Point[] | undefined {
  const pairs = text
    .split(";")
    .map((pair) => pair.trim())
    .filter(Boolean)
    .map(numbersIn);
  return pairs.every((pair): pair is number[] => pair?.length === 2)
    ? pairs.map(([x, y]) => ({ x, y }))
    : undefined;
}

/** Text that makes no sense is kept as it is, for the validation to point at. */
export function valueFromText(field: Field, written: string): unknown {
  const text = written.trim();
  switch (field.kind) {
    // A comma is a decimal mark, unless it could be marking thousands.
    case "number":
      return NUMBER.test(text.replace(/^(-?\d+),(\d{1,2})$/, "$1.$2"))
        ? Number(text.replace(",", "."))
        : text;
    case "numbers":
      return numbersIn(text) ?? text;
    case "path":
      return pointsIn(text) ?? text;
    case "references":
      return text.split(/[\s,]+/).filter(Boolean);
    case "choice": {
      const spellings = [text, text.replace(/s$/i, ""), text.replace(/ies$/i, "y")].map(
        (spelling) => spelling.toUpperCase().replace(/[-_ ]/g, ""),
      );
      return field.choices?.find((choice) => spellings.includes(choice.toUpperCase())) ?? text;
    }
    default:
      return text;
  }
}

export function textOfValue(field: Field, value: unknown): string {
  if (!Array.isArray(value)) return String(value ?? "");
  return field.kind === "path"
    ? (value as Point[]).map(({ x, y }) => `${x},${y}`).join(";")
    : value.join(field.kind === "numbers" ? "," : " ");
}
