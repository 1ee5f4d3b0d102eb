// Gives a course this version of the kit. All that its instructor wrote stays as it is.
import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { InputError, readSettings, readText } from "../../../grader/base";
import { COURSE_FILE } from "../../../grader";
import { forUser, writeWhole } from "../../../grader/node";
import { projectFolder } from "../../../grader/node/places.js";
import { archiveOf, kitManifest, PACKAGE_FOLDER, packedKit } from "../package/kit-package";
import { courseManifest } from "./new-course";
import { filledTemplate, TOOL_SETTINGS } from "./templates";
import { withEntry } from "./json-edits";

const manifestSchema = v.looseObject({
  dependencies: v.optional(v.record(v.string(), v.string()), {}),
  scripts: v.optional(v.looseObject({}), {}),
  allowScripts: v.optional(v.looseObject({}), {}),
});

function assertUpgradable(folder: string): void {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  const refuse = (why: string): never => {
    throw new InputError(`${forUser(folder)} ${why} Nothing was changed.`);
  };
  if (has(".edition.json"))
    refuse("is a students' edition. Upgrade its course, and release it again.");
  if (has("grader")) refuse("is a clone of the kit. Upgrade it with git.");
  if (!has(COURSE_FILE) || !has("package.json")) refuse("is not a course that init made.");
  if (fs.realpathSync(folder) === fs.realpathSync(projectFolder))
    refuse("has this kit already. Run the command with the newer kit.");
}

/** @returns the files that were written or removed */
export async function upgradeCourse(folder: string): Promise<string[]> {
  assertUpgradable(folder);
  const kit = kitManifest();
  const manifestFile = path.join(folder, "package.json");
  const present = readSettings(manifestFile, manifestSchema);
  const wanted = courseManifest();
  let manifest = readText(manifestFile);
  manifest = withEntry(manifest, ["dependencies", kit.name], wanted.dependencies[kit.name]);
  for (const list of ["scripts", "allowScripts"] as const)
    for (const [name, value] of Object.entries(wanted[list]))
      if (!(name in present[list])) manifest = withEntry(manifest, [list, name], value);

  const isMissing = (name: string): boolean =>
    TOOL_SETTINGS.includes(name) && !fs.existsSync(path.join(folder, name));
  const files = new Map([
    [archiveOf(kit), await packedKit()],
    ...[...filledTemplate("course", { TITLE: "" })].filter(([name]) => isMissing(name)),
    ["package.json", manifest],
  ]);
  for (const [name, content] of files) writeWhole(path.join(folder, name), content);

  const earlier = present.dependencies[kit.name]?.replace(/^file:(\.\/)?/, "") ?? "";
  if (path.posix.dirname(earlier) !== PACKAGE_FOLDER || files.has(earlier))
    return [...files.keys()];
  fs.rmSync(path.join(folder, earlier), { force: true });
  return [...files.keys(), earlier];
}
