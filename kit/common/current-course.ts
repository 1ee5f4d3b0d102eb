// The course that a command works on, and the student's folder in it.
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../grader/base";
import { COURSE_FILE, loadCourse } from "../../grader";
import type { Course } from "../../grader";
import { fromUser, userFolder } from "../../grader/node";
import { projectFolder } from "../../grader/node/places.js";
import { commandLine } from "./command-line";
import { isKnownCourse } from "./known-courses";

function coursesAtOrAbove(folder: string): string[] {
  const parent = path.dirname(folder);
  return [
    ...(fs.existsSync(path.join(folder, COURSE_FILE)) ? [folder] : []),
    ...(parent === folder ? [] : coursesAtOrAbove(parent)),
  ];
}

/** Those around the user, the nearest first. */
export function foundCourses(): string[] {
  const around = coursesAtOrAbove(userFolder());
  // With `npm --prefix`, the script runs in a course that the user does not stand in.
  return around.length > 0 ? around : coursesAtOrAbove(process.cwd());
}

export function courseFolder(): string {
  const { BULLSEYE_COURSE } = process.env;
  if (BULLSEYE_COURSE) return fromUser(BULLSEYE_COURSE);
  const found = foundCourses();
  // A course that lies inside another is most likely a student's copy.
  return (found.length > 1 && found.find(isKnownCourse)) || (found.at(-1) ?? projectFolder);
}

function isInCourse(): boolean {
  return courseFolder() !== projectFolder || fs.existsSync(path.join(projectFolder, COURSE_FILE));
}

/** The course at or above where the command was typed, and else the one that the kit lies in. */
export function currentCourse(): Course {
  if (isInCourse()) return loadCourse(courseFolder());
  // A command's help needs no course.
  return { folder: projectFolder, title: "", assignmentNames: [], entries: [], lessons: [] };
}

export function assertInCourse(): void {
  if (!isInCourse())
    throw new InputError(
      `There is no ${COURSE_FILE} here or above. Go to your course's folder, or make one with ${commandLine("init", "DIR")}.`,
    );
}

/** The student's own copies of the starters and lessons. */
export function workFolderOf(course: string): string {
  return fromUser(process.env.BULLSEYE_WORK || path.join(course, "work"));
}

export function workFolder(...parts: string[]): string {
  return path.join(workFolderOf(courseFolder()), ...parts);
}

/** An assignment's name for the examples in help and messages. */
export function exampleAssignment(): string {
  return currentCourse().assignmentNames.at(0) ?? "NAME";
}
