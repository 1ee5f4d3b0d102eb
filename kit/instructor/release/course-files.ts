// The course's part of an edition: the files of its assignments, and whatever those import.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { RELEASED_GIVEN_FOLDER } from "../../../aliases/places";
import { InputError } from "../../../grader/base/errors";
import { isHiddenSpec } from "../../../grader/course/assignment";
import { givenFolders } from "../../../grader/course/course";
import type { Course } from "../../../grader/course/course";
import { packageRoot } from "../../../grader/node/paths";
import { isAnswer, isHidden, readFiles, textIn, without } from "../../common/file-map";
import type { Edition } from "../../common/file-map";
import { cellTexts } from "../../student/workspace/lesson-merge";
import type { Selection } from "./selection";

export interface CourseFiles {
  files: Edition;
  /** The names of the packages that they import. */
  packages: string[];
}

const FOLDERS = ["games", "spec", "starter", RELEASED_GIVEN_FOLDER];
const SETTINGS = /\/(assignment|parameters|rubric|style)\.json$/;
const FRAMEWORK = /^(aliases|bin|grader|kit)\//;
const PUBLIC_PREFIX = "bullseye-kit/";

/** The assignment or game that a file is part of. */
export function ownerOf(file: string): string | undefined {
  const folder = FOLDERS.find((each) => file.startsWith(`${each}/`));
  return folder && file.slice(folder.length + 1).split("/")[0];
}

function importsOf(files: Edition, file: string): string[] {
  if (!/\.([cm]?[jt]s|ipynb)$/.test(file)) return [];
  const text = textIn(files, file);
  const code = file.endsWith(".ipynb") ? cellTexts(text, "code").join("\n") : text;
  const { importedFiles } = ts.preProcessFile(code, true, true);
  return importedFiles.map(({ fileName }) => fileName);
}

/** The file that a relative import means. A test's import of a student's file means none. */
function importedFile(course: Course, from: string, specifier: string): string | undefined {
  const stem = path.posix.join(path.posix.dirname(from), specifier);
  const endings = ["", ".ts", ".d.ts", ".js", ".json", "/index.ts", "/index.js"];
  return [stem.replace(/\.js$/, ".ts"), ...endings.map((ending) => stem + ending)].find((file) =>
    fs.statSync(path.join(course.folder, file), { throwIfNoEntry: false })?.isFile(),
  );
}

/** The helpers and data of hidden tests. They go along only if something that is handed out imports them too. */
function behindHiddenTests(course: Course, all: Edition): Set<string> {
  const reached = new Set([...all.keys()].filter((file) => file.endsWith(".hidden.test.ts")));
  for (const file of reached) {
    const targets = importsOf(all, file).flatMap(
      (specifier) => importedFile(course, file, specifier) ?? [],
    );
    for (const target of targets)
      if (all.has(target) && !SETTINGS.test(target)) reached.add(target);
  }
  return reached;
}

/** @param secret says why a file may not be handed out, if it may not */
function gather(
  course: Course,
  { released, lessons }: Pick<Selection, "released" | "lessons">,
  secret: (file: string) => string | undefined,
): CourseFiles {
  const all = readFiles(course.folder, [...FOLDERS, ...lessons.map((name) => `notebooks/${name}`)]);
  const behindHidden = behindHiddenTests(course, all);
  const isWithheld = [...behindHidden].some((file) => isHiddenSpec(file) && secret(file));
  const files = without(
    all,
    (file) => secret(file) !== undefined || (isWithheld && behindHidden.has(file)),
  );
  const packages = new Set<string>();
  const given = givenFolders(course.folder);
  const addGiven = (game = ""): void => {
    const folder = `${given.get(game)?.slice(course.folder.length + 1)}/`;
    for (const [file, bytes] of all)
      if (file.startsWith(folder) || file === `games/${game}/style.json`) files.set(file, bytes);
  };
  const follow = (file: string, specifier: string): void => {
    if (specifier.startsWith(PUBLIC_PREFIX)) return addGiven(specifier.slice(PUBLIC_PREFIX.length));
    if (!specifier.startsWith("."))
      return void packages.add(specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"));
    const target = importedFile(course, file, specifier);
    if (!target || files.has(target)) return;
    if (/^(games\/[^/]+|kit)\/given\//.test(target)) addGiven(ownerOf(target));
    if (files.has(target) || (course.folder === packageRoot && FRAMEWORK.test(target))) return;
    const why = target.startsWith("../") ? "is outside the course" : secret(target);
    if (why)
      throw new InputError(
        `${file} imports ${target}, which ${why}, so it would not work in the release. Move what it needs to a file that is handed out.`,
      );
    for (const [name, bytes] of readFiles(course.folder, [target])) files.set(name, bytes);
  };
  for (const game of released.flatMap((assignment) => assignment.given)) addGiven(game);
  // This also visits the files that are added on the way.
  for (const file of files.keys())
    for (const specifier of importsOf(files, file)) follow(file, specifier);
  return { files, packages: [...packages] };
}

function answerIn(file: string): string | undefined {
  return isAnswer(file) ? "is an answer" : undefined;
}

export function filesForGrading(course: Course): CourseFiles {
  return gather(course, { released: [], lessons: [] }, answerIn);
}

export function filesForStudents(course: Course, selection: Selection): CourseFiles {
  return gather(course, selection, (file) => {
    if (selection.withheld.includes(ownerOf(file) ?? "")) return "is not released";
    return isHidden(file) ? "is hidden" : answerIn(file);
  });
}
