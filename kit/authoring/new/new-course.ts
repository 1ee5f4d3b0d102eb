// A course in a folder of its own, which depends on this kit.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { InputError, readSettings } from "../../../grader/base";
import { COURSE_FILE, titleFor } from "../../../grader";
import { forUser } from "../../../grader/node";
import { jsonFile, readFiles } from "../../common/file-map";
import { rememberCourse } from "../../common/known-courses";
import { archiveOf, kitManifest, packedKit } from "../package/kit-package";
import type { Versions } from "../package/kit-package";
import { filledTemplate, writeNewFiles } from "./templates";
import type { NewFiles } from "./templates";

const COURSE_FOLDERS = ["games", "notebooks", "solution", "spec", "starter"];

/** What a course's package.json needs of the kit. */
export function courseManifest(): {
  scripts: Versions;
  allowScripts: object;
  dependencies: Versions;
} {
  const kit = kitManifest();
  const commands = Object.keys(kit.scripts).filter(
    (name) => kit.scripts[name].includes("bullseye.js") && name !== "init",
  );
  return {
    scripts: Object.fromEntries(commands.map((name) => [name, `bullseye ${name}`])),
    allowScripts: kit.allowScripts,
    dependencies: { [kit.name]: `file:${archiveOf(kit)}` },
  };
}

function contentsOf(clone: string, title: string): NewFiles {
  const has = (name: string): boolean => fs.existsSync(path.join(clone, name));
  if (!has(COURSE_FILE) || !has("solution") || !has("grader"))
    throw new InputError(
      `${forUser(clone)} is not a clone of Bullseye, so nothing was written. Clone its repository with git, and give --games that folder.`,
    );
  const settings = readSettings(path.join(clone, COURSE_FILE), v.looseObject({}));
  return readFiles(clone, COURSE_FOLDERS).set(COURSE_FILE, jsonFile({ ...settings, title }));
}

/** @param clone a clone of the kit, if the course is to begin with its games */
export async function newCourse(folder: string, clone?: string): Promise<void> {
  const title = titleFor(path.basename(folder));
  const files: NewFiles = new Map([
    [COURSE_FILE, jsonFile({ formatVersion: 1, title })],
    ...filledTemplate("course", { TITLE: title }),
    ...(clone === undefined ? [] : contentsOf(clone, title)),
    ["package.json", jsonFile({ private: true, ...courseManifest() })],
    [archiveOf(kitManifest()), await packedKit()],
  ]);
  // A new repository often has these already.
  for (const name of ["README.md", ".gitignore"])
    if (fs.existsSync(path.join(folder, name))) files.delete(name);
  writeNewFiles(folder, files);
  rememberCourse(folder);
}
