// Tells one project from a repository of many exercises.
import path from "node:path";
import { parse } from "jsonc-parser";
import { declaresTests, folderOf, isCode, isConfiguration, isInside } from "../../../grader";
import { filesBelow, textIn } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { importedBy, isTest } from "../release/private-files";

const MAX_NAME = 40;

/** A folder that has one of these speaks for itself. */
const OWN_PAPERS = /(^|\/)(package\.json|readme(\.md)?|instructions\.md)$/i;
const PART_OF_PROJECT = /(^|\/)(src|lib|tests?|__tests__|spec)(\/|$)/;
const OF_RUNNER = /^((jest|vitest|test)\.setup|setupTests)\./;

function foldersAbove(file: string): string[] {
  const folder = folderOf(file);
  return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}

/** The folders that the repository's own `npm test` passes over. */
function isIgnored(test: string, files: FileMap): boolean {
  const manifest = parse(textIn(files, "package.json")) as
    { jest?: { testPathIgnorePatterns?: string[] } } | undefined;
  const patterns = [manifest?.jest?.testPathIgnorePatterns ?? []].flat();
  return patterns.some((pattern) => `/${test}`.includes(pattern.replace("<rootDir>", "")));
}

/** The folder of each exercise. One project has only "". */
export function exercisesIn(files: FileMap): string[] {
  const names = [...files.keys()];
  const homes = new Set(names.filter((name) => OWN_PAPERS.test(name)).map(folderOf));
  const code = names.filter((name) => isCode(name) && !isConfiguration(name));
  const imports = code.flatMap((name) => importedBy(name, files).map((other) => [name, other]));
  const isClosed = (folder: string): boolean =>
    imports.every(([name, other]) => !isInside(name, folder) || isInside(other, folder));
  const homeOf = (test: string): string =>
    foldersAbove(test).find(
      (folder) => homes.has(folder) && !PART_OF_PROJECT.test(folder) && isClosed(folder),
    ) ?? "";
  const named = code.filter((name) => isTest(name) && !isIgnored(name, files));
  // A repository's own scripts/test.js is no test.
  const declaring = named.filter((name) => declaresTests(textIn(files, name)));
  const all = [...new Set((declaring.length > 0 ? declaring : named).map(homeOf))];
  const outermost = all.filter(
    (home) => !all.some((other) => other !== home && isInside(home, other)),
  );
  if (outermost.length === 1 && files.has("package.json")) return [""];
  return outermost.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** An exercise's files. Without a package.json of its own it runs by the nearest one, and by the settings beside that. */
export function filesOfExercise(files: FileMap, folder: string): FileMap {
  const own = filesBelow(files, folder);
  const home = foldersAbove(folder).find((above) =>
    files.has(path.posix.join(above, "package.json")),
  );
  if (own.has("package.json") || home === undefined) return own;
  const settings = [...filesBelow(files, home)].filter(
    ([name]) =>
      !name.includes("/") &&
      !/file\.\w+$/i.test(name) &&
      (isConfiguration(name) || OF_RUNNER.test(name)),
  );
  return new Map([...settings, ...own]);
}

function slugOf(folder: string): string {
  return folder
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-");
}

/** Each is the prefix and the folder's name, with as many of the folders above as tell it from the others. */
export function namesFor(prefix: string, folders: string[]): string[] {
  if (folders.length === 1) return [prefix];
  const nameOf = (folder: string, parts: number): string =>
    `${prefix}-${slugOf(folder.split("/").slice(-parts).join("-"))}`
      .replace(/-+/g, "-")
      .slice(0, MAX_NAME)
      .replace(/-$/, "");
  return folders.map((folder, index) => {
    const isOwn = (parts: number): boolean =>
      folders.every((other) => other === folder || nameOf(other, parts) !== nameOf(folder, parts));
    const parts = [1, 2, 3].find(isOwn);
    return parts
      ? nameOf(folder, parts)
      : `${nameOf(folder, 1).slice(0, MAX_NAME - 5)}-${index + 1}`;
  });
}
