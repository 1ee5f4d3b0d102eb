// Puts the extension, with this course in it, where one work/ folder's JupyterLab finds it.
import fs from "node:fs";
import path from "node:path";
import { messageOf } from "../../../grader/base";
import { COURSE_FILE, loadAssignments } from "../../../grader";
import type { Course } from "../../../grader";
import { filesUnder, packageRoot, writeWhole } from "../../../grader/node";
import { addCarriedPackages } from "../../common/carried-packages";
import { remark } from "../../common/output";
import { commandLine } from "../../common/command-line";
import { isAnswer, isHidden, readFiles, without } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { addWrongVersions } from "../../common/carried-versions";
import { pathsOfLessons } from "../../workspace/lesson-files";
import { EXTENSION_NAME, OPTIONS, REPLACED_PLUGINS } from "../extension/config";
import { coursePack, gamesPack } from "./course-packs";
import { builtExtension, kitPart, zipped } from "./extension-parts";

const GUIDES = ["docs/style.md", "docs/limits.md"];

/** Hand in needs the games that make attachments, to have them save their drafts. */
function draftPacks(course: Course, files: FileMap): Record<string, Uint8Array> {
  try {
    const folders = loadAssignments(course)
      .filter(({ attachments }) => attachments.length > 0)
      .map(({ name }) => `games/${name}/`);
    const own = without(files, (file) => !folders.some((folder) => file.startsWith(folder)));
    if (own.size === 0) return {};
    return { games: zipped(gamesPack(course, own)), gamePage: kitPart("gamePage") };
  } catch {
    // A fault in a game shows when it is played, and must not keep JupyterLab from starting.
    return {};
  }
}

/** @param isInUse whether a JupyterLab that is running may still need the files of an earlier start */
export function installExtension(home: string, course: Course, isInUse: boolean): void {
  const folders = [COURSE_FILE, "tsconfig.json", ".eslintrc.json", "games", "spec", "starter"];
  const own = readFiles(course.folder, [
    ...folders,
    ...GUIDES,
    ...pathsOfLessons(course, course.lessons),
  ]);
  const files = new Map([
    ...readFiles(packageRoot, GUIDES),
    ...without(own, (file) => isAnswer(file) || isHidden(file)),
  ]);
  // A fault in one assignment shows in the panel, and must not keep JupyterLab from starting.
  try {
    addCarriedPackages(files, loadAssignments(course));
    addWrongVersions(files, loadAssignments(course), "students");
  } catch (error) {
    remark(messageOf(error));
  }
  const packs = {
    course: zipped(coursePack(course, files, "desktop")),
    compiler: kitPart("compiler"),
    checks: kitPart("checks"),
    ...draftPacks(course, files),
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
    JSON.stringify({
      [EXTENSION_NAME]: JSON.stringify(config),
      [OPTIONS.workKey]: path.basename(home),
      [OPTIONS.startCommand]: commandLine("start"),
    }),
  );
}
