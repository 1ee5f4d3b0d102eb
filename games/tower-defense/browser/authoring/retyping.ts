// Choosing another type for a part keeps every value that still has a meaning.
import { blankUse, partOf, sameName } from "../../format/description";
import { textOfValue, valueFromText } from "../../format/values";
import type { Use } from "../../given";
import type { Field } from "../../given/fields";
import type { PartDescription } from "../../given/parts";

function valueFrom(
  use: Use,
  old: PartDescription | undefined,
  name: string,
  field: Field,
): unknown {
  if (old) {
    const before = old.parameters[name] as Field | undefined;
    const isAlike = before?.kind === field.kind && before.unit === field.unit;
    return isAlike ? use.parameters[name] : undefined;
  }
  // A type that is misspelt, or not loaded, has left its values as they were written.
  const [, held] = Object.entries(use.parameters).findLast(([tag]) => sameName(tag, name)) ?? [];
  const text = textOfValue(field, held);
  return text === "" ? undefined : valueFromText(field, text);
}

/** @param earlier what has stood in this place, the latest first, so that trying a type on the way loses nothing */
export function retyped(chosen: PartDescription, earlier: Use[], parts: PartDescription[]): Use {
  const next = blankUse(chosen);
  for (const [name, field] of Object.entries(chosen.parameters)) {
    const values = earlier.map((use) =>
      valueFrom(use, partOf(chosen.kind, use.type, parts), name, field),
    );
    next.parameters[name] = values.find((value) => value !== undefined) ?? next.parameters[name];
  }
  return next;
}
