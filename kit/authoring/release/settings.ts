// An edition's settings: its packages, and what the compiler, jest and ESLint read.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as v from "valibot";
import { InputError, readSettings } from "../../../grader/base";
import type { Course } from "../../../grader";
import { inPackage, packageRoot } from "../../../grader/node";
import { jsonFile, readFiles } from "../../common/file-map";
import type { FileMap } from "../../common/file-map";
import { TOOL_SETTINGS } from "../new/templates";
import { isBuiltIn, kitManifest } from "../package/kit-package";
import type { Versions } from "../package/kit-package";

/** The grader gives checks its own of these, whatever the course has installed. */
const PROVIDED = ["@jest/globals", "canvas"];
const TEMPLATE = inPackage("templates", "course");

const versions = v.optional(v.record(v.string(), v.string()), {});
const manifestSchema = v.looseObject({
  version: v.optional(v.string()),
  dependencies: versions,
  devDependencies: versions,
});
const tsconfigSchema = v.looseObject({ compilerOptions: v.optional(v.looseObject({}), {}) });

/** The course's own file of this name, without its comments. In a clone of the kit, they are the kit's. */
function ownSettings<Settings>(
  course: Course,
  name: string,
  schema: v.GenericSchema<unknown, Settings>,
): Settings | undefined {
  const file = path.join(course.folder, name);
  return course.folder !== packageRoot && fs.existsSync(file)
    ? readSettings(file, schema)
    : undefined;
}

function tsconfigFor(course: Course): object {
  const usual = readSettings(path.join(TEMPLATE, "tsconfig.json"), tsconfigSchema);
  const own = ownSettings(course, "tsconfig.json", tsconfigSchema)?.compilerOptions;
  // These say where things are, which is the same in every edition.
  const { paths, rootDir, rootDirs } = usual.compilerOptions;
  const places = { paths, rootDir, rootDirs };
  return { ...usual, compilerOptions: { ...usual.compilerOptions, ...own, ...places } };
}

/** The version that the instructor grades with. */
function installedVersion(course: Course, name: string, wanted: string): string {
  if (/[:/]/.test(wanted))
    throw new InputError(
      `The course imports ${name} from "${wanted}", and a release can only install from npm's registry. Publish it, or copy its code into the course.`,
    );
  const places = createRequire(path.join(course.folder, "package.json")).resolve.paths(name) ?? [];
  const manifest = places
    .map((place) => path.join(place, name, "package.json"))
    .find(fs.existsSync);
  const version = manifest && readSettings(manifest, manifestSchema).version;
  if (version) return version;
  throw new InputError(
    `The course imports ${name}, which is not installed. Run npm install first.`,
  );
}

/** A course may also import a package of the kit's without listing it. */
function packagesFor(course: Course, imported: string[]): Versions {
  const kit = kitManifest();
  const own = ownSettings(course, "package.json", manifestSchema);
  const listed = { ...own?.devDependencies, ...own?.dependencies };
  const versionOf = (name: string): string | undefined =>
    Object.hasOwn(listed, name)
      ? installedVersion(course, name, listed[name])
      : kit.dependencies[name];
  const names = imported
    .filter((name) => ![kit.name, ...PROVIDED].includes(name) && !isBuiltIn(name))
    .sort();
  const entries = names.map((name) => [name, versionOf(name)]);
  return Object.fromEntries(
    entries.filter(([, version]) => typeof version === "string"),
  ) as Versions;
}

/** @param imported the packages that the edition's part of the course imports */
export function settingsFiles(course: Course, imported: string[]): FileMap {
  const dependencies = packagesFor(course, imported);
  const files = readFiles(TEMPLATE, TOOL_SETTINGS)
    .set("package.json", jsonFile({ private: true, description: course.title, dependencies }))
    .set("tsconfig.json", jsonFile(tsconfigFor(course)));
  const eslintrc = ownSettings(course, ".eslintrc.json", v.unknown());
  return eslintrc ? files.set(".eslintrc.json", jsonFile(eslintrc)) : files;
}
