// What is learned from the solution. It is kept in the spec as data, since an edition has no solution.
import * as v from "valibot";
import { InputError, messageOf } from "../base/errors";
import { pathOf } from "../base/files";
import { fields, numberFrom, readSettings, text } from "../base/settings-file";
import { withoutSpaces } from "../base/words";
import { NOT_STARTED } from "../compile/translation";
import { host } from "../host";
import { isMarkup } from "../pages/asks";
import type { SourceFile } from "../result";
import { isCode, isConfiguration } from "./project/file-kinds";
import { isOfTests, textsOfProject } from "./project/project";
import type { Project } from "./project/project";

export const MEASURED_FILE = "measured.json";

const figures = v.record(v.string(), numberFrom(0, 1e16), "an object of numbers");

const measuredSchema = fields({
  formatVersion: v.literal(1, "1"),
  /** A fingerprint of the solution, starter and checks that were measured. */
  of: text,
  givenFiles: v.array(text, "a list of file names"),
  /** The files that the student writes. Left out where they are plainly the starter's. */
  answerFiles: v.optional(v.array(text, "a list of file names")),
  /** Left out where the usual limit is twice as much. */
  memoryMb: v.optional(numberFrom(0, 2048)),
  /** By id: of a test, or of a check's costliest call. Small figures are left out. */
  fuel: figures,
  /** By id: of all the calls of a check, which decides its time. */
  wholeFuel: figures,
});

export type Measured = v.InferOutput<typeof measuredSchema>;

export function loadMeasured(folder: string): Measured | undefined {
  const file = pathOf(folder, MEASURED_FILE);
  try {
    return host().files.exists(file) ? readSettings(file, measuredSchema) : undefined;
  } catch (error) {
    throw new InputError(`${messageOf(error)} Delete this file, and verify writes it anew.`);
  }
}

/** An edition has none. */
export function solutionOf(course: string, assignment: string): SourceFile[] {
  return textsOfProject(pathOf(course, "solution", assignment));
}

/** The code alone, without its comments and its layout. Good enough to tell whether two files say the same. */
export function bareCode(code: string): string {
  return withoutSpaces(code.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""));
}

/** The names of the files that the solution changes or adds. */
export function changedFiles(starter: SourceFile[], solution: SourceFile[]): string[] {
  const isSame = (file: SourceFile): boolean =>
    starter.some(
      ({ name, text: stub }) =>
        name === file.name && withoutSpaces(stub) === withoutSpaces(file.text),
    );
  return solution.filter((file) => !isSame(file)).map(({ name }) => name);
}

/** The starter's code and data that the solution leaves as they are. */
export function givenFilesOf(
  starter: SourceFile[],
  solution: SourceFile[],
  project: Project,
): string[] {
  const sources = starter.filter(
    ({ name }) =>
      !isOfTests(project, name) && !isConfiguration(name) && !/\.(md|d\.ts)$/i.test(name),
  );
  const changed = changedFiles(starter, solution);
  const isChanged = ({ name }: SourceFile): boolean => changed.includes(name);
  const isAdded = (name: string): boolean => isCode(name) && !project.files.includes(name);
  // A mere copy of the starter is no solution, and says nothing of what is given.
  if (!sources.some(isChanged) && !changed.some(isAdded)) return [];
  // An empty file or a stub is room for the student, whether or not the solution uses it.
  const isWhole = ({ text: code }: SourceFile): boolean =>
    !code.includes(NOT_STARTED) && !/^(export\{\};?)?$/.test(bareCode(code));
  // A page may be laid out in many right ways, so the student's own is always the one that is tested.
  const isOwnPage = ({ name }: SourceFile): boolean => project.hasPages === true && isMarkup(name);
  return sources
    .filter((file) => !isChanged(file) && isWhole(file) && !isOwnPage(file))
    .map(({ name }) => name);
}
