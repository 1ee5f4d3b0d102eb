// Makes assignments of a project that an instructor already has.
import fs from "node:fs";
import path from "node:path";
import { InputError } from "../../../grader/base";
import { declaresTests, isInside } from "../../../grader";
import type { Course } from "../../../grader";
import { forUser, realPath } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import { filesBelow, textIn, without } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { assertFree, listInCourse } from "../new/new-assignment";
import { writeNewFiles } from "../new/templates";
import { exercisesIn, filesOfExercise, namesFor } from "./exercises";
import { readProject } from "./read-project";
import { outerSolution } from "./solution-files";
import { sortFiles } from "./sort-files";
import type { LeftOut, SortedFiles } from "./sort-files";

export interface Exercise extends Omit<SortedFiles, "leftOut"> {
  name: string;
  /** In the project. */
  folder: string;
}

export interface BroughtIn {
  exercises: Exercise[];
  leftOut: Map<string, LeftOut>;
  links: string[];
  /** Those that students would have got, had they been in any exercise. */
  outside: string[];
}

/** The path from a folder to what lies in it. Undefined for what lies elsewhere. */
function pathWithin(folder: string, inner: string): string | undefined {
  const relative = path.relative(realPath(folder), realPath(inner));
  const isOutside = relative.split(path.sep)[0] === ".." || path.isAbsolute(relative);
  return isOutside ? undefined : relative.replaceAll(path.sep, "/");
}

/** The course itself may lie in the repository that it is made from. */
function withoutInner(files: FileMap, from: string, inner: (string | undefined)[]): FileMap {
  const places = inner.flatMap((place) => (place && pathWithin(from, place)) || []);
  return without(files, (file) => places.some((place) => isInside(file, place)));
}

async function sortedWith(found: FileMap, solutionPath: string | undefined): Promise<SortedFiles> {
  const sorted = sortFiles(found);
  if (solutionPath === undefined) return sorted;
  const { files } = await readProject(solutionPath);
  const { leftOut } = sortFiles(files);
  const finished = without(files, (file) => (leftOut.get(file) ?? "solution") !== "solution");
  const solution = outerSolution(finished, sorted.starter);
  if (solution.size > 0) return { ...sorted, solution };
  throw new InputError(
    `No code in ${forUser(solutionPath)} differs from the project's, so it is no solution. Nothing was written. --from is the project as students get it, and --solution the finished one.`,
  );
}

/** The grader hides a test of the spec by this ending. What the test imports keeps its name. */
function hiddenName(file: string, files: FileMap): string {
  if (!declaresTests(textIn(files, file))) return file;
  return file.replace(/([-_.]hidden)?([-_.](test|spec))?(\.\w+)$/i, ".hidden.test$4");
}

function filesOf({ name, starter, solution, hiddenTests }: Exercise): [string, Buffer][] {
  const hidden = [...hiddenTests].map(
    ([file, bytes]) => [hiddenName(file, hiddenTests), bytes] as const,
  );
  return Object.entries({ starter, solution, spec: new Map(hidden) }).flatMap(([parent, files]) =>
    [...files].map(([file, bytes]): [string, Buffer] => [`${parent}/${name}/${file}`, bytes]),
  );
}

/** Writes all of it, or nothing. */
export async function bringIn(
  course: Course,
  name: string,
  from: string,
  solutionPath?: string,
): Promise<BroughtIn> {
  assertFree(course, name);
  if (fs.existsSync(from) && pathWithin(from, course.folder) === "")
    throw new InputError(
      `${forUser(from)} is the course itself. Give --from the project's folder.`,
    );
  const { files, links } = await readProject(from);
  const found = withoutInner(files, from, [course.folder, solutionPath]);
  const { starter, solution, hiddenTests, leftOut } = await sortedWith(found, solutionPath);
  const folders = exercisesIn(new Map([...starter, ...hiddenTests]));
  if (folders.length === 0)
    throw new InputError(
      `${forUser(from)} has no tests, so nothing was written. A test is a file such as sum.test.js or sum.spec.ts, or lies in test/. For a program that is graded by its input and output, run ${commandLine("new", name, "--program")} and copy your files in.`,
    );
  const names = namesFor(name, folders);
  for (const each of names) assertFree(course, each);
  const exercises = folders.map((folder, index) => ({
    name: names[index],
    folder,
    starter: filesOfExercise(starter, folder),
    solution: filesBelow(solution, folder),
    hiddenTests: filesBelow(hiddenTests, folder),
  }));
  writeNewFiles(course.folder, new Map(exercises.flatMap(filesOf)));
  for (const each of names) listInCourse(course, each);
  const outside = [...starter.keys()].filter(
    (file) => !folders.some((folder) => isInside(file, folder)),
  );
  return { exercises, leftOut, links, outside };
}
