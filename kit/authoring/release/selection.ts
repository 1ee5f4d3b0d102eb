// Which assignments and lessons students get today.
import path from "node:path";
import { DateTime } from "luxon";
import { loadAssignments } from "../../../grader";
import type { Assignment, Course } from "../../../grader";
import { filesUnder } from "../../../grader/node";
import { datesOf } from "../../class/settings/due-dates";
import { soundsSecret } from "./published";

export interface Selection {
  released: Assignment[];
  /** The names of the others, including those that are not finished yet. */
  withheld: string[];
  lessons: string[];
  /** Those of the lessons that belong to no assignment. */
  looseLessons: string[];
  /** Notebooks that course.json does not list, and whose names say that they are not for students. */
  privateLessons: string[];
}

/** The assignments that name a lesson, or else those that its file name contains. */
export function ownersOf(
  lesson: string,
  course: Course,
  assignments: Assignment[],
  names: string[],
): string[] {
  const naming = [
    ...course.entries.filter(({ lessons }) => lessons.includes(lesson)),
    ...assignments.filter(({ steps }) => steps.some((step) => step.lesson === lesson)),
  ];
  if (naming.length > 0) return naming.map(({ name }) => name);
  const stem = lesson.replace(/\.ipynb$/, "").toLowerCase();
  const contained = names.filter((name) => stem.includes(name.toLowerCase()));
  // 05-leap-year.ipynb is leap-year's, and not leap's.
  return contained.filter(
    (name) => !contained.some((other) => other !== name && other.includes(name)),
  );
}

export function selectionFor(course: Course): Selection {
  const assignments = loadAssignments(course);
  const names = new Set([...course.entries, ...assignments].map(({ name }) => name));
  const withheld = [...names].filter((name) => {
    const { released } = datesOf(course, name);
    return typeof released === "boolean" ? !released : released > DateTime.now();
  });
  // With a solution but no checks, it is an assignment in the making.
  const solved = filesUnder(path.join(course.folder, "solution")).flatMap(
    (file) => /^[^./][^/]*(?=\/)/.exec(file) ?? [],
  );
  withheld.push(...new Set(solved.filter((name) => !names.has(name))));
  const isOut = (name: string): boolean => !withheld.includes(name);
  const owners = (lesson: string): string[] =>
    ownersOf(lesson, course, assignments, [...names, ...withheld]);
  const isLoose = (lesson: string): boolean => owners(lesson).length === 0;
  const listed = [
    ...course.entries.flatMap(({ lessons }) => lessons),
    ...assignments.flatMap(({ steps }) => steps.map(({ lesson }) => lesson)),
  ];
  const privateLessons = course.lessons.filter(
    (lesson) => !listed.includes(lesson) && soundsSecret(lesson, [...names]),
  );
  const lessons = course.lessons.filter((lesson) => !privateLessons.includes(lesson));
  return {
    privateLessons,
    released: assignments.filter(({ name }) => isOut(name)),
    withheld,
    lessons: lessons.filter((lesson) => isLoose(lesson) || owners(lesson).some(isOut)),
    looseLessons: lessons.filter(isLoose),
  };
}
