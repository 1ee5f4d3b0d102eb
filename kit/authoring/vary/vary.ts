// Gives an assignment other values, in every place that shows them.
import { isUtf8 } from "node:buffer";
import path from "node:path";
import { InputError } from "../../../grader/base";
import type { Course } from "../../../grader";
import { forUser, readBytesIfThere } from "../../../grader/node";
import { allOrNothing } from "./all-or-nothing";
import { valuesAsJson, valuesFile, variationFile } from "./parameters";
import type { Values, Variable } from "./parameters";
import { changesFor, hasPassage, passagesFor, rewritten } from "./passages";
import type { Change, Misfit } from "./passages";
import { editedPictures, redrawPictures } from "./pictures";

export interface Varied {
  changed: string[];
  /** The places that are left to do by hand. */
  left: string[];
}

function rewrittenFile(file: string, changes: Change[]): { text?: string; misfits: Misfit[] } {
  const bytes = readBytesIfThere(file);
  if (bytes && isUtf8(bytes)) return rewritten(file, bytes.toString(), changes);
  const why = bytes ? "is in a file that is not saved as UTF-8" : "is in a file that is gone";
  return { misfits: changes.map((change) => ({ ...change, why })) };
}

function misfitText(file: string, { from, to, why }: Misfit): string {
  return `${forUser(file)}: this passage ${why}\n    old: ${from}\n    new: ${to}`;
}

/**
 * @param skipsEdited whether a passage or a picture that someone has edited is left, rather than refused
 * @throws InputError with nothing changed
 */
export function vary(
  course: Course,
  variable: Variable,
  values: Values,
  skipsEdited: boolean,
): Varied {
  const { assignment } = variable;
  const plans = [...changesFor(variable, values)].map(([name, changes]) => {
    const file = path.join(course.folder, name);
    return { file, ...rewrittenFile(file, changes) };
  });
  const reworded = plans.flatMap(({ file, misfits }) =>
    misfits.map((misfit) => misfitText(file, misfit)),
  );
  const spared = editedPictures(assignment);
  const left = [
    ...reworded,
    ...spared.map((file) => `${forUser(file)}: this picture has been changed since it was drawn`),
  ];
  if (left.length > 0 && !skipsEdited)
    throw new InputError(
      [
        ...left,
        "Nothing was changed. Add --skip-edited to change all else, and do these by hand.",
        ...(reworded.length > 0
          ? [`For your own wording to follow, put it into ${forUser(variationFile(assignment))}.`]
          : []),
      ].join("\n"),
    );
  const changed = allOrNothing(course.folder, (write) => {
    for (const { file, text } of plans) if (text !== undefined) write(file, text);
    write(valuesFile(assignment), valuesAsJson(values));
    redrawPictures(course, assignment, write, spared);
  });
  return { changed: changed.sort(), left };
}

/** The files that lack a passage for the values in force. */
export function filesOutOfStep(course: Course, variable: Variable): string[] {
  return [...passagesFor(variable, variable.values)].flatMap(([name, passages]) => {
    const file = path.join(course.folder, name);
    const text = readBytesIfThere(file)?.toString() ?? "";
    return passages.every((passage) => hasPassage(name, text, passage)) ? [] : [file];
  });
}
