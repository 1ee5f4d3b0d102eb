import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Assignment, Rubric } from "../../../grader";
import { givenFolders } from "../../../grader";
import { filesUnder, inPackage } from "../../../grader/node";

const SETTINGS = [".eslintrc.json", "tsconfig.json"];
const NOT_FOR_GRADING =
  /^((specimens|pictures|sample)\/|(handout\.md|rubric\.json|sample-class\.ts)$)/;

export function hashOf(...pieces: (string | Buffer)[]): string {
  return pieces
    .reduce((hash, piece) => hash.update(`${piece.length}:`).update(piece), createHash("sha256"))
    .digest("hex");
}

/** Changes with anything that could change a grade. */
export function assignmentHash(assignment: Assignment, rubric: Rubric, seed: number): string {
  const { name, course, folder, given } = assignment;
  const contentsOf = (parent: string, files: string[]): (string | Buffer)[] =>
    files
      .filter((file) => fs.existsSync(path.join(parent, file)))
      .flatMap((file) => [file, fs.readFileSync(path.join(parent, file))]);
  const wholeFolders = [
    path.join(course, "starter", name),
    inPackage("grader"),
    ...given.flatMap((game) => givenFolders(course).get(game) ?? []),
  ];
  return hashOf(
    JSON.stringify([{ ...rubric, file: "", byHand: undefined }, seed]),
    ...contentsOf(
      folder,
      filesUnder(folder).filter((file) => !NOT_FOR_GRADING.test(file)),
    ),
    ...wholeFolders.flatMap((each) => contentsOf(each, filesUnder(each))),
    ...contentsOf(inPackage(), [...SETTINGS, "package.json"]),
    ...contentsOf(course, [...SETTINGS, ...given.map((game) => `games/${game}/style.json`)]),
  );
}
