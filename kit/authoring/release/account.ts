// Tells the instructor what a release of the students' edition did.
import fs from "node:fs";
import path from "node:path";
import { counted, oneLine } from "../../../grader/base";
import type { Course } from "../../../grader";
import { filesUnder, forUser } from "../../../grader/node";
import type { FileMap } from "../../common/file-map";
import { timeInWords } from "../../grades/dates";
import { listNotice } from "../../common/list-notice";
import { versionsToCarry } from "../../common/carried-versions";
import { datesOf } from "../../class/settings/due-dates";
import { filesForStudents, ownerOf } from "./course-files";
import type { Selection } from "./selection";
import type { EditionChanges } from "./write-edition";

export const EDITION_NAMES = { student: "students' edition", site: "site" };
export type EditionKind = keyof typeof EDITION_NAMES;

const MAX_NAMED = 8;

/** A few files by name, and many by their folders. */
function inBrief(files: string[]): string[] {
  if (files.length <= MAX_NAMED) return files;
  const folderOf = (file: string): string => file.split("/", ownerOf(file) ? 2 : 1).join("/");
  return [...new Set(files.map(folderOf))].map((folder) => {
    const inside = files.filter((file) => folderOf(file) === folder);
    return inside.length === 1 ? inside[0] : `${counted(inside.length, "file")} in ${folder}/`;
  });
}

function withheldUntil(course: Course, name: string): string {
  const { released } = datesOf(course, name);
  return typeof released === "boolean"
    ? name
    : `${name} (release again from ${timeInWords(released)})`;
}

/** Files of unreleased work that no release is known to have written, and that are therefore left. */
function leftOver(
  folder: string,
  course: Course,
  selection: Selection,
  edition: FileMap,
): string[] {
  const parts = selection.withheld.flatMap((name) => [
    `spec/${name}`,
    `starter/${name}`,
    `games/${name}`,
  ]);
  const lessons = course.lessons.map((lesson) => `notebooks/${lesson}`);
  return [
    ...parts.flatMap((part) =>
      filesUnder(path.join(folder, part)).map((file) => `${part}/${file}`),
    ),
    ...lessons.filter((file) => fs.existsSync(path.join(folder, file))),
  ].filter((file) => !edition.has(file));
}

/** The kit's own notes on the pictures are no news to anyone. */
function leftBehind(course: Course, selection: Selection): string[] {
  const { left } = filesForStudents(course, selection);
  return left.filter((file) => !/^spec\/[^/]+\/pictures(\/drawn)?\.json$/.test(file));
}

function headline(
  kind: EditionKind,
  out: string,
  { isNew, added, changed, removed }: EditionChanges,
): string[] {
  const name = EDITION_NAMES[kind];
  const onwards =
    kind === "site"
      ? "Publish it again, so that students get it."
      : "Commit and push it, so that students can pull.";
  if (isNew) return [`Wrote the ${name} to ${out}. It has no solutions and no hidden tests.`];
  const lines = [
    ...listNotice("  Added", inBrief(added)),
    ...listNotice("  Changed", inBrief(changed)),
    ...listNotice("  Removed", inBrief(removed)),
  ];
  if (lines.length === 0) return [`The ${name} in ${out} is up to date.`];
  return [`Updated the ${name} in ${out}. ${onwards}`, ...lines];
}

export function accountOf(
  kind: EditionKind,
  folder: string,
  course: Course,
  selection: Selection,
  edition: FileMap,
  changes: EditionChanges,
): string {
  const { released, withheld, looseLessons } = selection;
  const strays = leftOver(folder, course, selection, edition);
  return [
    ...headline(kind, forUser(folder), changes),
    ...listNotice(
      "Released",
      released.map(({ name }) => name),
    ),
    ...listNotice(
      'With the wrong versions of given code, for students to try their tests on (to keep them back, set "hidden" under "wrongVersions")',
      released.filter((each) => versionsToCarry(each, "students")).map(({ name }) => name),
    ),
    ...listNotice(
      "Not released",
      withheld.map((name) => withheldUntil(course, name)),
    ),
    ...listNotice(
      'Left behind, as nothing that students get uses them (to add one, list it under "publish" in assignment.json)',
      leftBehind(course, selection),
    ),
    ...listNotice(
      "Left behind, as their names sound private (to publish one, list it among the lessons in course.json)",
      selection.privateLessons.map((lesson) => `notebooks/${lesson}`),
    ),
    ...listNotice(
      "These lessons belong to no assignment, so students have them",
      withheld.length > 0 ? looseLessons : [],
    ),
    ...listNotice(
      "These are not released, but are still in the folder, because Bullseye deletes only files that it wrote",
      inBrief(strays),
    ),
    ...listNotice(
      "You edited these in the edition. Your edits stay until the course changes these files",
      changes.left,
    ),
    ...[...changes.kept].map(
      ([file, copy]) =>
        `${file} was edited in the edition. That version is kept as ${forUser(copy)}; make such changes in the course.`,
    ),
  ]
    .map(oneLine)
    .join("\n");
}
