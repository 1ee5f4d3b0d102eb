import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { parse } from "jsonc-parser";
import type { Assignment, Rubric } from "../../../grader";
import { CHOSEN_FILE, givenFolders } from "../../../grader";
import { readText } from "../../../grader/base";
import { filesUnder, packageRoot } from "../../../grader/node";

type Piece = string | Buffer;

const KIT_PACKAGE = /(^|\/)bullseye-kit$/;
const SETTINGS = [".eslintrc.json", "tsconfig.json"];

/** Of a spec. The rubric is hashed as it was loaded, without the parts that a person marks. */
const NOT_FOR_GRADING =
  /^((specimens|pictures|sample)\/|(handout\.md|rubric\.json|sample-class\.ts)$)/;

/** Of a starter or a solution, in which the instructor may have run npm or git. */
const LEFT_BY_TOOLS = /(^|\/)(node_modules|\.git|\.ipynb_checkpoints)\//;

/** Of grader/. A report is made anew from a stored result, and no other stage imports it. */
const ONLY_SHOWS_RESULTS = /^(report\/|browser\/stepper-page\.)/;

export function hashOf(...pieces: Piece[]): string {
  return pieces
    .reduce((hash, piece) => hash.update(`${piece.length}:`).update(piece), createHash("sha256"))
    .digest("hex");
}

function contentsOf(folder: string, files: string[]): Piece[] {
  return files
    .filter((file) => fs.existsSync(path.join(folder, file)))
    .flatMap((file) => [file, fs.readFileSync(path.join(folder, file))]);
}

function wholeFolder(folder: string, leftOut?: RegExp): Piece[] {
  const files = filesUnder(folder).filter((file) => !leftOut?.test(file));
  return contentsOf(folder, files);
}

interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  /** Of a lock file, by their folders. */
  packages?: Record<string, { version?: string }>;
}

/** By their text. A lock file is slow to parse, and a term asks for it with each assignment. */
const manifests = new Map<string, Manifest>();

function manifestAt(file: string): Manifest {
  const text = fs.existsSync(file) ? readText(file) : "";
  const manifest = manifests.get(text) ?? ((parse(text) as Manifest | undefined) || {});
  manifests.set(text, manifest);
  return manifest;
}

/** The kit's own version is left out, since a release may change nothing but reports. */
function packageVersions(folder: string): string {
  const asked = manifestAt(path.join(folder, "package.json"));
  const { packages = {} } = manifestAt(path.join(folder, "package-lock.json"));
  const versions = [
    ...Object.entries({
      ...asked.dependencies,
      ...asked.devDependencies,
      ...asked.optionalDependencies,
    }),
    ...Object.entries(packages).map(([place, { version }]) => [place, version]),
  ];
  return JSON.stringify(versions.filter(([name]) => name && !KIT_PACKAGE.test(name)));
}

/** A term asks for the kit's own files with each assignment, and they do not change while it runs. */
let ownFramework: Piece[] | undefined;

function framework(kit: string): Piece[] {
  return [
    ...wholeFolder(path.join(kit, "grader"), ONLY_SHOWS_RESULTS),
    // Its TypeScript builds the sandbox and counts the fuel. Its JavaScript only installs things.
    ...wholeFolder(path.join(kit, "kit", "setup"), /\.js$/),
    ...contentsOf(kit, [...SETTINGS, "migrations/assignments.ts"]),
    packageVersions(kit),
  ];
}

/**
 * Changes with anything that could change a grade, and not with how a grade is shown.
 * @param kit the framework's folder
 */
export function assignmentHash(
  assignment: Assignment,
  rubric: Rubric,
  seed: number,
  kit: string = packageRoot,
): string {
  const { name, course, folder, given } = assignment;
  const codeFolders = [
    path.join(course, "starter", name),
    path.join(course, "solution", name),
    ...given.flatMap((game) => givenFolders(course).get(game) ?? []),
  ];
  return hashOf(
    JSON.stringify([{ ...rubric, file: "", byHand: undefined }, seed]),
    ...wholeFolder(folder, NOT_FOR_GRADING),
    ...contentsOf(folder, assignment.studentTests.length > 0 ? [CHOSEN_FILE] : []),
    ...codeFolders.flatMap((each) => wholeFolder(each, LEFT_BY_TOOLS)),
    ...contentsOf(course, [...SETTINGS, ...given.map((game) => `games/${game}/style.json`)]),
    packageVersions(course),
    ...(kit === packageRoot ? (ownFramework ??= framework(kit)) : framework(kit)),
  );
}
