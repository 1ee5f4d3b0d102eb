// Puts the extension, with this course in it, where one work/ folder's JupyterLab finds it.
import fs from "node:fs";
import path from "node:path";
import { RELEASED_GIVEN_FOLDER } from "../../../aliases/places";
import { COURSE_FILE } from "../../../grader/course/course";
import type { Course } from "../../../grader/course/course";
import { writeWhole } from "../../../grader/node/files";
import { filesUnder, packageRoot } from "../../../grader/node/paths";
import { isAnswer, isHidden, readFiles, without } from "../../common/file-map";
import { EXTENSION_NAME, REPLACED_PLUGINS } from "../extension/config";
import { coursePack } from "./course-packs";
import { builtExtension, kitPack, zipped } from "./extension-build";

const GUIDES = ["docs/style.md", "docs/limits.md"];

/** @param isInUse whether a JupyterLab that is running may still need the files of an earlier start */
export function installExtension(home: string, course: Course, isInUse: boolean): void {
  const folders = [
    COURSE_FILE,
    "tsconfig.json",
    ".eslintrc.json",
    "games",
    "spec",
    "starter",
    RELEASED_GIVEN_FOLDER,
  ];
  const own = readFiles(course.folder, [
    ...folders,
    ...GUIDES,
    ...course.lessons.map((lesson) => `notebooks/${lesson}`),
  ]);
  const files = new Map([
    ...readFiles(packageRoot, GUIDES),
    ...without(own, (file) => isAnswer(file) || isHidden(file)),
  ]);
  const packs = {
    course: zipped(coursePack(course, files, "desktop")),
    compiler: kitPack("compiler"),
    checks: kitPack("checks"),
  };
  const { files: built, build, config } = builtExtension("extension", packs);

  const folder = path.join(home, "labextensions", EXTENSION_NAME);
  for (const old of isInUse ? [] : filesUnder(folder))
    if (!built.has(old)) fs.rmSync(path.join(folder, old));
  for (const [file, bytes] of built)
    if (!fs.existsSync(path.join(folder, file))) writeWhole(path.join(folder, file), bytes);
  const jupyterlab = { extension: true, disabledExtensions: REPLACED_PLUGINS, _build: build };
  writeWhole(
    path.join(folder, "package.json"),
    JSON.stringify({ name: EXTENSION_NAME, version: "1.0.0", jupyterlab }),
  );
  writeWhole(
    path.join(home, "config", "labconfig", "page_config.json"),
    JSON.stringify({ [EXTENSION_NAME]: JSON.stringify(config) }),
  );
}
