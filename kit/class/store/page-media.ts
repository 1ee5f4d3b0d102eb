// The pictures and sounds that a student added to a web page, which the marker must see too.
import path from "node:path";
import { InputError } from "../../../grader/base";
import { handInFrom } from "../../../grader";
import type { Assignment, Contents, FoundFile, Note } from "../../../grader";
import { readBytes } from "../../../grader/node";
import { mediaOfHandIn } from "../../game-host/web-page/own-media";

function notesOn(contents: Contents, assignment: Assignment): Note[] {
  try {
    return handInFrom(contents, "The hand-in", [assignment]).notes;
  } catch (error) {
    // A later upload may hold only a picture that was forgotten.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** By their places in the project. Those that are still the starter's are left out. */
export function addedMedia(
  contents: Contents,
  found: FoundFile[],
  assignment: Assignment,
): FoundFile[] {
  const { course, name, project } = assignment;
  if (!project.hasPages || found.length === 0) return [];
  const isStarters = ({ path: place, bytes }: FoundFile): boolean =>
    bytes !== undefined &&
    project.files.includes(place) &&
    Buffer.compare(bytes, readBytes(path.join(course, "starter", name, place))) === 0;
  const media = mediaOfHandIn(found, { notes: notesOn(contents, assignment) });
  return media.filter((file) => !isStarters(file));
}
