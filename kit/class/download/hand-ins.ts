import type { Assignment } from "../../../grader/assignment/assignment";
import { contentsOfParts } from "../../../grader/intake/contents";
import type { Part } from "../../../grader/intake/contents";
import { findCopies, withoutKit } from "../../../grader/intake/copies";
import { handInFrom } from "../../../grader/intake/intake";
import type { HandIn } from "../../../grader/intake/hand-in";
import { isArchiveName } from "../../../grader/intake/names";
import { InputError } from "../../base/errors";
import type { Upload } from "./students";

const NAME = "The hand-in";

/** The assignments that a student has worked on. */
export async function workedOn({ parts }: Upload, assignments: Assignment[]): Promise<Assignment[]> {
  const files = await contentsOfParts(parts, NAME).then(withoutKit, () => []);
  return assignments.filter((assignment) => findCopies(files, assignment).some(({ touched }) => touched > 0));
}

/** @throws InputError if it cannot be graded */
export async function handInOf({ parts, problems, notes, isOrdered }: Upload, assignment: Assignment): Promise<HandIn> {
  const read = async (chosen: Part[], ...more: string[]): Promise<HandIn> => {
    const contents = await contentsOfParts(chosen, NAME);
    const handIn = handInFrom({ ...contents, obstacles: [...problems, ...contents.obstacles] }, NAME, [assignment]);
    return { ...handIn, notes: [...notes, ...more, ...handIn.notes] };
  };
  // A later archive that is a whole hand-in by itself replaces all that came before it.
  if (isOrdered && parts.length > 1 && isArchiveName(parts[0].name)) {
    const alone = await read([parts[0]], `Graded ${parts[0].name}, the latest upload.`).catch((error: unknown) => (error instanceof InputError ? undefined : Promise.reject(error)));
    if (alone && Object.keys(assignment.files).every((name) => alone.files.some((file) => file.name === name))) return alone;
  }
  return read(parts);
}
