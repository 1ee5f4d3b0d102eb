// A course is a folder with course.json. All else in it is found by its place.
import * as v from "valibot";
import { pathOf } from "../base/files";
import { fields, numberFrom, readSettings, text } from "../base/settings-file";
import { host } from "../host";
import { lateChangesSchema } from "./late-terms";
import type { LateChanges } from "./late-terms";
import { hasTestName, isInTestFolder } from "./project/file-kinds";
import { filesOfProject } from "./project/project";
import { CHECK_FILE } from "./spec-files";

export const COURSE_FILE = "course.json";

/** Only a students' edition has this file. */
export const EDITION_FILE = ".edition.json";

export function isEdition(course: string): boolean {
  return host().files.exists(pathOf(course, EDITION_FILE));
}

const date = v.string('a date in double quotes, such as "2026-10-09 23:59"');

const entrySchema = v.pipe(
  v.unknown(),
  v.transform((entry) => (typeof entry === "string" ? { name: entry } : entry)),
  fields({
    name: text,
    lessons: v.optional(v.array(text, "a list of notebooks"), []),
    due: v.optional(date),
    released: v.optional(v.union([v.boolean(), date], "true, false or a date"), true),
    /** Its share of the term, against the others'. */
    weight: v.optional(numberFrom(0, 1000)),
    /** Changes to the course's late policy. */
    late: v.optional(lateChangesSchema),
  }),
);

const courseSchema = fields({
  formatVersion: v.literal(1, "1"),
  title: text,
  zone: v.optional(text),
  late: v.optional(lateChangesSchema),
  assignments: v.optional(v.array(entrySchema, "a list of assignments"), []),
});

/** What course.json says of one assignment. */
export type CourseEntry = v.InferOutput<typeof entrySchema>;

export interface Course {
  folder: string;
  title: string;
  /** The time zone of its dates. */
  zone?: string;
  late?: LateChanges;
  /** Those that course.json lists, in its order, and then any others. */
  assignmentNames: string[];
  entries: CourseEntry[];
  /** The notebooks, in order. */
  lessons: string[];
}

function isAssignment(folder: string, name: string): boolean {
  const names = host().files.namesIn(pathOf(folder, "spec", name));
  if (names.some((file) => file === "assignment.json" || hasTestName(file))) return true;
  const showsProject = (file: string): boolean =>
    file === "package.json" ||
    (hasTestName(file) && !CHECK_FILE.test(file)) ||
    isInTestFolder(file);
  return ["starter", "spec"].some((parent) =>
    filesOfProject(pathOf(folder, parent, name)).some(showsProject),
  );
}

export function loadCourse(folder: string): Course {
  const { namesIn } = host().files;
  const settings = readSettings(pathOf(folder, COURSE_FILE), courseSchema);
  const { title, zone, late, assignments: entries } = settings;
  const folders = ["spec", "starter"].flatMap((parent) => namesIn(pathOf(folder, parent)));
  const names = new Set([...entries.map(({ name }) => name), ...folders.sort()]);
  const assignmentNames = [...names].filter((name) => isAssignment(folder, name));
  const deleted = entries.filter(({ name }) => !assignmentNames.includes(name));
  const lessons = namesIn(pathOf(folder, "notebooks"))
    .filter((file) => /^[^.].*\.ipynb$/.test(file))
    .filter((file) => deleted.every((entry) => !entry.lessons.includes(file)));
  return { folder, title, zone, late, assignmentNames, entries, lessons };
}

/** The folders of code that students are given, by the name that follows "bullseye-kit/". */
export function givenFolders(course: string): Map<string, string> {
  const { exists, namesIn } = host().files;
  const games = namesIn(pathOf(course, "games"));
  const candidates = games.map((name) => [name, pathOf(course, "games", name, "given")] as const);
  return new Map(candidates.filter(([, folder]) => exists(pathOf(folder, "index.ts"))));
}

/** Each game that has this file, with the file's path. */
export function gamesWith({ folder, assignmentNames }: Course, file: string): Map<string, string> {
  const paths = assignmentNames.map((name) => [name, pathOf(folder, "games", name, file)] as const);
  return new Map(paths.filter(([, path]) => host().files.exists(path)));
}
