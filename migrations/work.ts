// The first release kept no record of the files that it copied into work/.
import { pathOf } from "../grader/base";

/**
 * What it gave out of one game: starters and lessons, in the form of given.json.
 * The game holds this file, so that students get it only once that game is released.
 */
export const FIRST_RELEASE_FILE = "first-release.json";

/** The places where a course may have such a file. */
export function firstWorkRecords(course: string, assignmentNames: string[]): string[] {
  return assignmentNames.map((name) => pathOf(course, "games", name, FIRST_RELEASE_FILE));
}
