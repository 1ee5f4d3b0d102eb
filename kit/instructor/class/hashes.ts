import { createHash } from "node:crypto";
import fs from "node:fs";
import type { Assignment } from "../../../grader/course/assignment";
import type { Rubric } from "../../../grader/course/rubric";
import { filesUnder, inPackage } from "../../../grader/node/paths";

export function hashOf(...pieces: (string | Buffer)[]): string {
  return pieces
    .reduce((hash, piece) => hash.update(`${piece.length}:`).update(piece), createHash("sha256"))
    .digest("hex");
}

/** Changes with anything that could change a grade. */
export function assignmentHash({ name, given }: Assignment, rubric: Rubric, seed: number): string {
  const folders = [
    `spec/${name}`,
    `starter/${name}`,
    "grader",
    "kit/canvas",
    "kit/base",
    ...given.map((folder) => `kit/given/${folder}`),
  ];
  const files = folders
    .flatMap((folder) => filesUnder(inPackage(folder)).map((file) => `${folder}/${file}`))
    .filter(
      (file) => !/^spec\/[^/]+\/(specimens|pictures|sample|handout\.md|rubric\.json)/.test(file),
    );
  const contents = [...files, ".eslintrc.json", "tsconfig.json", "package.json"].flatMap((file) => [
    file,
    fs.readFileSync(inPackage(file)),
  ]);
  return hashOf(JSON.stringify([{ ...rubric, file: "" }, seed]), ...contents);
}
