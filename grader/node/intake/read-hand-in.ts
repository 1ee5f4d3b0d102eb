import { loadAssignment, loadAssignments } from "../../course/assignment";
import type { Course } from "../../course/course";
import type { HandIn } from "../../intake/hand-in";
import { handInFrom } from "../../intake/intake";
import { forUser } from "../paths";
import { contentsAt } from "./gather";

/** Reads a folder or an archive. Without an assignment's name, the assignment is recognised from the files. */
export async function readHandIn(
  course: Course,
  location: string,
  assignment?: string,
): Promise<HandIn> {
  const candidates =
    assignment === undefined ? loadAssignments(course) : [loadAssignment(course, assignment)];
  const name = forUser(location);
  return handInFrom(await contentsAt(location, name), name, candidates);
}
