import * as v from "valibot";
import { InputError } from "../base/errors";
import { pathOf, readTexts } from "../base/files";
import { fields, readSettings, text } from "../base/settings-file";
import { listed } from "../base/words";
import { host } from "../host";
import type { SourceFile } from "../result";
import type { Course } from "./course";

const manifestSchema = fields({
  formatVersion: v.literal(1, "1"),
  title: text,
  files: v.record(
    v.string(),
    v.array(text, "a list of the names that the file exports"),
    "an object with one entry for each required file",
  ),
  given: v.optional(v.array(text, "a list of games with given code"), []),
  /** Prose that is shown with the feedback and packed with the code, and is not scored. */
  documents: v.optional(v.array(text, "a list of file names"), []),
  /** Endings of files that `submit` packs for the instructor, and that the grader never reads. */
  attachments: v.optional(v.array(text, "a list of file endings"), []),
  /** Checks that came after the first release. A rubric that was saved without them still works, and gives them no points. */
  laterChecks: v.optional(v.array(text, "a list of the ids of checks"), []),
  /** Whether `verify` holds right specimens to full style, and wrong ones to exactly the hints that they name. */
  strictSpecimens: v.optional(v.boolean("true or false"), false),
  steps: v.array(fields({ id: text, title: text, lesson: v.optional(text) }), "a list of steps"),
});

export interface Assignment extends v.InferOutput<typeof manifestSchema> {
  name: string;
  /** The folder of its course. */
  course: string;
  /** Its folder under spec/. */
  folder: string;
  starter: SourceFile[];
}

export function loadAssignment(course: Course, name: string): Assignment {
  const names = course.assignmentNames;
  if (!names.includes(name)) {
    const choice = names.length > 0 ? `choose ${listed(names, "or")}` : "the course has none yet";
    throw new InputError(`There is no assignment called "${name}"; ${choice}.`);
  }
  const folder = pathOf(course.folder, "spec", name);
  return {
    ...readSettings(pathOf(folder, "assignment.json"), manifestSchema),
    name,
    course: course.folder,
    folder,
    starter: readTexts(pathOf(course.folder, "starter", name)),
  };
}

export function loadAssignments(course: Course): Assignment[] {
  return course.assignmentNames.map((name) => loadAssignment(course, name));
}

/** The students' edition has no such folder. */
export function solutionFolder({ course, name }: Assignment): string {
  return pathOf(course, "solution", name);
}

export function requiredFiles(assignment: Assignment): string[] {
  return Object.keys(assignment.files);
}

export function isHiddenSpec(file: string): boolean {
  return file.endsWith(".hidden.spec.ts");
}

export function specFiles(assignment: Assignment): string[] {
  const folder = pathOf(assignment.folder, "checks");
  const files = host().files.filesUnder(folder);
  const misnamed = files.find(
    (file) =>
      /[.-](spec|test)\.[cm]?[jt]sx?$/i.test(file) &&
      !file.endsWith(".spec.ts") &&
      !file.startsWith("."),
  );
  if (misnamed)
    throw new InputError(
      `spec/${assignment.name}/checks/${misnamed} would never run. End its name with .spec.ts.`,
    );
  return files.filter((file) => file.endsWith(".spec.ts")).map((file) => pathOf(folder, file));
}

export function assertStep(assignment: Assignment, step: string): void {
  const steps = assignment.steps.map(({ id }) => id);
  if (!steps.includes(step))
    throw new InputError(
      `${assignment.title} has no step called "${step}"; choose ${listed(steps, "or")}.`,
    );
}
