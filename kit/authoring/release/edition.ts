// The course's part of an edition. A site is made from it, and the other editions add the kit to it.
import path from "node:path";
import * as v from "valibot";
import { readSettings } from "../../../grader/base";
import { COURSE_FILE, loadAssignments } from "../../../grader";
import type { Assignment, Course } from "../../../grader";
import { jsonFile, readFiles, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { GIT_ATTRIBUTES, IGNORED_IN_WORK } from "../../workspace/git";
import { addCarriedPackages } from "../../common/carried-packages";
import { addWrongVersions } from "../../common/carried-versions";
import { filesForGrading, filesForStudents } from "./course-files";
import type { CourseFiles } from "./course-files";
import { addPages } from "./pages";
import type { Selection } from "./selection";
import { settingsFiles } from "./settings";

/** Where an update keeps the instructor's edits. Git must not pass them on. */
export const KEPT_FOLDER = ".kept";
const SETTINGS = /^(spec|games)\/[^/]+\/(assignment|parameters|rubric|style)\.json$/;
const IGNORED = ["node_modules/", "/dist/", "/.bullseye/", `/${KEPT_FOLDER}/`, ...IGNORED_IN_WORK];

function withSettings(course: Course, { files, packages }: CourseFiles): FileMap {
  return new Map([...files, ...settingsFiles(course, packages)]);
}

/** course.json without the unreleased assignments, and without the instructor's comments. */
function courseFileFor(course: Course, { released }: Selection): Buffer {
  const written = readSettings(path.join(course.folder, COURSE_FILE), v.looseObject({}));
  const assignments = course.entries
    .filter((entry) => released.some(({ name }) => name === entry.name))
    .map((entry) => ({ ...entry, released: undefined }));
  return jsonFile({ ...written, assignments });
}

/** An instructor's comments in the settings are notes to themselves. */
function dropComments(edition: FileMap, course: Course): void {
  const settings = [...edition.keys()].filter((file) => SETTINGS.test(file));
  for (const file of settings.filter((each) => /\/[/*]/.test(textIn(edition, each))))
    edition.set(file, jsonFile(readSettings(path.join(course.folder, file), v.unknown())));
}

/**
 * All that grading needs, with the hidden checks and without any answer.
 * @param graded the assignment to grade. If students write its tests, the code that those run on goes along.
 */
export function graderEdition(course: Course, graded?: Assignment): FileMap {
  const edition = withSettings(course, filesForGrading(course));
  addCarriedPackages(edition, loadAssignments(course));
  addWrongVersions(edition, graded ? [graded] : [], "autograder");
  return new Map([...edition, ...readFiles(course.folder, [COURSE_FILE])]);
}

export function studentEdition(course: Course, selection: Selection): FileMap {
  const edition = withSettings(course, filesForStudents(course, selection));
  for (const [file, bytes] of readFiles(course.folder, ["LICENSE"])) edition.set(file, bytes);
  addCarriedPackages(edition, selection.released);
  addWrongVersions(edition, selection.released, "students");
  dropComments(edition, course);
  addPages(edition, course, selection);
  return edition
    .set(COURSE_FILE, courseFileFor(course, selection))
    .set(".gitignore", Buffer.from(`${IGNORED.join("\n")}\n`))
    .set(".gitattributes", Buffer.from(`${GIT_ATTRIBUTES.join("\n")}\n`));
}
