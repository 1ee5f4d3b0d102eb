// A small assignment that works, for an instructor to change into their own.
import fs from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import { InputError, readText } from "../../../grader/base";
import { COURSE_FILE, titleFor } from "../../../grader";
import type { Course } from "../../../grader";
import { writeWhole } from "../../../grader/node";
import { filledTemplate, writeNewFiles } from "./templates";
import { withEntry } from "./json-edits";

/** Windows has no files of the first kind, and work/hand-in/ is for what `submit` packs. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d|hand-in)$/;

export function assertFree({ folder }: Course, name: string): void {
  if (!/^[a-z][a-z\d-]{0,39}$/.test(name) || RESERVED.test(name))
    throw new InputError(
      `"${name}" cannot name an assignment. Use up to 40 small letters, digits and hyphens, as in leap-years.`,
    );
  const taken = ["spec", "starter", "solution"].find((parent) =>
    fs.existsSync(path.join(folder, parent, name)),
  );
  if (taken)
    throw new InputError(
      `${taken}/${name} is there already, so nothing was written. Choose another name.`,
    );
}

type Listed = string | { name?: string };

/** Adds to the list, or to an entry that was planned, and keeps the file's comments and layout. */
export function listInCourse({ folder }: Course, name: string, lesson?: string): void {
  const file = path.join(folder, COURSE_FILE);
  const text = readText(file);
  const { assignments = [] } = parse(text) as { assignments?: Listed[] };
  const index = assignments.findIndex(
    (each) => (typeof each === "string" ? each : each.name) === name,
  );
  if (index >= 0 && lesson === undefined) return;
  const edited =
    typeof assignments[index] === "object"
      ? withEntry(text, ["assignments", index, "lessons", -1], lesson)
      : withEntry(text, ["assignments", index], lesson ? { name, lessons: [lesson] } : name);
  writeWhole(file, edited);
}

/**
 * @param template a folder of templates/
 * @returns the files that were written
 */
export function newAssignment(course: Course, name: string, template: string): string[] {
  assertFree(course, name);
  const numbers = course.lessons.map((lesson) => parseInt(lesson, 10) || 0);
  const number = String(Math.max(0, ...numbers) + 1).padStart(2, "0");
  const words = { NAME: name, TITLE: titleFor(name), NUMBER: number };
  const files = filledTemplate(template, words);
  writeNewFiles(course.folder, files);
  listInCourse(course, name, `${number}-${name}.ipynb`);
  return [...files.keys()];
}
