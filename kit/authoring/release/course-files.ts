// The course's part of an edition: the files of its assignments, and whatever those import.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { cellTexts, InputError } from "../../../grader/base";
import { givenFolders, packageOf } from "../../../grader";
import type { Course } from "../../../grader";
import { packageRoot } from "../../../grader/node";
import { isAnswer, isHidden, readFiles, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { pathsOfLessons } from "../../workspace/lesson-files";
import { filesNamedBy, filesOfHiddenRuns, publishedOf } from "./published";
import type { Selection } from "./selection";
import { withoutSteps } from "./without-steps";

export interface CourseFiles {
  files: FileMap;
  /** Those that stay behind only because nothing brings them in. */
  left: string[];
  /** The names of the packages that they import. */
  packages: string[];
}

const FOLDERS = ["games", "spec", "starter"];
const FRAMEWORK = /^(bin|grader|kit|migrations)\//;
const PUBLIC_PREFIX = "bullseye-kit/";

/** The assignment or game that a file is part of. */
export function ownerOf(file: string): string | undefined {
  const folder = FOLDERS.find((each) => file.startsWith(`${each}/`));
  return folder && file.slice(folder.length + 1).split("/")[0];
}

function importsOf(files: FileMap, file: string): string[] {
  if (!/\.([cm]?[jt]s|tsx|ipynb)$/.test(file)) return [];
  const text = textIn(files, file);
  const code = file.endsWith(".ipynb") ? cellTexts(text, "code").join("\n") : text;
  const { importedFiles } = ts.preProcessFile(code, true, true);
  return importedFiles.map(({ fileName }) => fileName);
}

/** The file that a relative import means. A test's import of a student's file means none. */
function importedFile(course: Course, from: string, specifier: string): string | undefined {
  const stem = path.posix.join(path.posix.dirname(from), specifier);
  const endings = ["", ".ts", ".tsx", ".d.ts", ".js", ".json", "/index.ts", "/index.js"];
  return [stem.replace(/\.js$/, ".ts"), ...endings.map((ending) => stem + ending)].find((file) =>
    fs.statSync(path.join(course.folder, file), { throwIfNoEntry: false })?.isFile(),
  );
}

/**
 * @param first chooses the files that go in by their place
 * @param secret says why a file may not be handed out, if it may not
 */
function gather(
  course: Course,
  { released, lessons }: Pick<Selection, "released" | "lessons">,
  first: (all: FileMap) => string[],
  secret: (file: string) => string | undefined,
): CourseFiles {
  const notebooks = pathsOfLessons(course, lessons);
  const all = readFiles(course.folder, [...FOLDERS, ...notebooks]);
  const files: FileMap = new Map();
  const addAll = (names: string[]): void => {
    for (const name of names.filter((file) => all.has(file) && secret(file) === undefined))
      files.set(name, all.get(name) as Buffer);
  };
  addAll([...notebooks, ...first(all)]);
  const packages = new Set<string>();
  const given = givenFolders(course.folder);
  const addGiven = (game = ""): void => {
    const folder = `${given.get(game)?.slice(course.folder.length + 1)}/`;
    for (const [file, bytes] of all)
      if ((file.startsWith(folder) && file.endsWith(".ts")) || file === `games/${game}/style.json`)
        files.set(file, bytes);
  };
  const follow = (file: string, specifier: string): void => {
    if (specifier.startsWith(PUBLIC_PREFIX)) return addGiven(specifier.slice(PUBLIC_PREFIX.length));
    if (!specifier.startsWith(".")) return void packages.add(packageOf(specifier));
    const target = importedFile(course, file, specifier);
    if (!target || files.has(target)) return;
    if (/^games\/[^/]+\/given\//.test(target)) addGiven(ownerOf(target));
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
  for (const file of files.keys()) {
    for (const specifier of importsOf(files, file)) follow(file, specifier);
    if (all.has(file)) addAll(filesNamedBy(file, all));
  }
  const left = [...all.keys()].filter((file) => !files.has(file) && secret(file) === undefined);
  return { files, left, packages: [...packages] };
}

function answerIn(file: string): string | undefined {
  return isAnswer(file) ? "is an answer" : undefined;
}

export function filesForGrading(course: Course): CourseFiles {
  return gather(course, { released: [], lessons: [] }, (all) => [...all.keys()], answerIn);
}

export function filesForStudents(course: Course, selection: Selection): CourseFiles {
  const published = (all: FileMap): string[] =>
    selection.released.flatMap((assignment) => publishedOf(assignment, all));
  const ofHiddenRuns = selection.released.flatMap(filesOfHiddenRuns);
  const gathered = gather(course, selection, published, (file) => {
    if (selection.withheld.includes(ownerOf(file) ?? "")) return "is not released";
    return isHidden(file) || ofHiddenRuns.includes(file) ? "is hidden" : answerIn(file);
  });
  const { files } = gathered;
  for (const lesson of [...files.keys()].filter((file) => file.endsWith(".ipynb"))) {
    const [saved, plain] = [textIn(files, lesson), withoutSteps(textIn(files, lesson))];
    if (plain !== saved) files.set(lesson, Buffer.from(plain));
  }
  return gathered;
}
