// Puts each file of a solution in the place of the starter's file that it finishes.
import path from "node:path";
import { parse } from "jsonc-parser";
import { withoutSpaces } from "../../../grader/base";
import {
  filesMeantBy,
  folderOf,
  importsIn,
  isCode,
  isConfiguration,
  isInside,
  isJson,
  isMarkup,
  placeOfImport,
} from "../../../grader";
import { textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { importedBy, isTest, plainNameOf, SOLUTION_FOLDER } from "../release/private-files";

/** For each file of a solution, its place in the project. */
type Places = Map<string, string>;

function isAnswer(file: string): boolean {
  return (
    (isCode(file) || isJson(file) || isMarkup(file)) &&
    !isTest(file) &&
    !isConfiguration(file) &&
    !/lock\.json$/.test(file)
  );
}

/** How many parts two paths have in common at their ends, not counting the files' names. */
function sharedEnd(one: string, other: string): number {
  const [a, b] = [one, other].map((file) =>
    folderOf(file)
      .split("/")
      .filter((part) => part && !SOLUTION_FOLDER.test(part))
      .reverse(),
  );
  const differs = a.findIndex((part, index) => part !== b[index]);
  return differs < 0 ? a.length + Number(a.length === b.length) : differs;
}

/** @param home the folder in which the file that it finishes must lie */
function counterpartOf(
  file: string,
  home: string,
  starter: string[],
  isOfKind: (name: string) => boolean = isAnswer,
): string | undefined {
  const near = starter.filter((name) => isInside(name, home) && isOfKind(name));
  const names = [path.posix.basename(file), plainNameOf(file)];
  const alike = near.filter((name) => names.includes(path.posix.basename(name)));
  // A bare solution.js can only finish a project that has one file of code.
  const isNameless = /^(\.|proof\.ci|exemplar)/.test(plainNameOf(file));
  const candidates = isNameless && alike.length === 0 ? near.filter(isCode) : alike;
  const best = Math.max(...candidates.map((name) => sharedEnd(file, name)));
  const found = candidates.filter((name) => sharedEnd(file, name) === best);
  return found.length === 1 ? found[0] : undefined;
}

/** The folder that holds a solution's folder, or else the file's own. */
function homeOf(file: string): string {
  const parts = folderOf(file).split("/");
  const at = parts.findIndex((part) => SOLUTION_FOLDER.test(part));
  return (at < 0 ? parts : parts.slice(0, at)).join("/");
}

/** Exercism lists the student's files, and in the same order the finished ones. */
function listedPlaces(inner: FileMap): Places {
  const lists = [...inner.keys()].filter((file) => /(^|\/)\.meta\/config\.json$/.test(file));
  return new Map(
    lists.flatMap((list) => {
      const { files = {} } = (parse(textIn(inner, list)) ?? {}) as {
        files?: Record<string, string[] | undefined>;
      };
      const at = (name: string): string => path.posix.join(homeOf(list), name);
      const finished = files.example ?? files.exemplar ?? [];
      const pairs = finished.map((name, index) => [name, files.solution?.[index]]);
      return pairs.flatMap(([from, to]) => (from && to ? [[at(from), at(to)] as const] : []));
    }),
  );
}

/** A helper that only the solution has goes where the file that imports it will look. */
function addHelpers(places: Places, solution: FileMap, starter: FileMap): void {
  for (const [file, place] of places)
    for (const helper of importedBy(file, solution).filter((name) => !places.has(name))) {
      const target = path.posix.join(folderOf(place), path.posix.relative(folderOf(file), helper));
      if (!target.startsWith("../") && !starter.has(target)) places.set(helper, target);
    }
}

/** The file with its imports leading from its new place to the same files. */
function moved(file: string, places: Places, all: FileMap): Buffer {
  const text = textIn(all, file);
  const from = places.get(file) as string;
  const mended = importsIn(text).reduce((code, specifier) => {
    const place = placeOfImport(file, specifier);
    const meant = place && filesMeantBy(place, file).find((name) => all.has(name));
    const target = meant && (places.get(meant) ?? meant);
    const now = placeOfImport(from, specifier);
    if (!target || (now && filesMeantBy(now, from).includes(target))) return code;
    const relative = path.posix.relative(folderOf(from), target).replace(/^(?!\.\.\/)/, "./");
    const written = relative.replace(/\.([cm]?)ts$/, /\.[cm]?js$/.test(specifier) ? ".$1js" : "");
    return ['"', "'"].reduce(
      (each, quote) => each.replaceAll(quote + specifier + quote, quote + written + quote),
      code,
    );
  }, text);
  return mended === text ? (all.get(file) as Buffer) : Buffer.from(mended);
}

function placed(places: Places, solution: FileMap, starter: FileMap): FileMap {
  addHelpers(places, solution, starter);
  const all = new Map([...starter, ...solution]);
  const files = new Map([...places].map(([file, place]) => [place, moved(file, places, all)]));
  const isNew = ([name]: [string, Buffer]): boolean =>
    !starter.has(name) ||
    withoutSpaces(textIn(files, name)) !== withoutSpaces(textIn(starter, name));
  return new Map([...files].filter(isNew));
}

function assertionsIn(file: string, files: FileMap): number {
  return textIn(files, file).match(/^[^/\n]*\b(expect|assert|should)\b[.(]/gm)?.length ?? 0;
}

/** Where students are to write tests, the solution's file asserts more than the starter's. Any other test of a solution is only a copy. */
function finishedTests(
  solution: FileMap,
  starter: FileMap,
  homeFor: (file: string) => string,
): Places {
  const places: Places = new Map();
  for (const file of [...solution.keys()].filter(isTest)) {
    const place = counterpartOf(file, homeFor(file), [...starter.keys()], isTest);
    const isFinished = place && assertionsIn(file, solution) > assertionsIn(place, starter);
    if (isFinished && ![...places.values()].includes(place)) places.set(file, place);
  }
  return places;
}

/** @param inner the files that lay inside the project, by their paths there */
export function innerSolution(inner: FileMap, starter: FileMap): FileMap {
  const places = new Map([...listedPlaces(inner)].filter(([file]) => inner.has(file)));
  const names = [...starter.keys()];
  for (const file of [...inner.keys()].filter((name) => isAnswer(name) && !places.has(name))) {
    const place = counterpartOf(file, homeOf(file), names);
    if (place && ![...places.values()].includes(place)) places.set(file, place);
  }
  return placed(new Map([...places, ...finishedTests(inner, starter, homeOf)]), inner, starter);
}

/** @param outer the files of a folder of its own: the whole project finished, or only some of it */
export function outerSolution(outer: FileMap, starter: FileMap): FileMap {
  const answers = [...outer.keys()].filter(
    (name) =>
      isAnswer(name) &&
      !/(^|\/)\./.test(name) &&
      !(isMarkup(name) && /(^|\/)(coverage|dist)\//.test(name)),
  );
  const isWhole = answers.some((name) => starter.has(name));
  const placeOf = (file: string): string =>
    isWhole ? file : (counterpartOf(file, "", [...starter.keys()]) ?? file);
  const places = answers.map((file) => [file, placeOf(file)] as const);
  return placed(new Map([...places, ...finishedTests(outer, starter, () => "")]), outer, starter);
}
