// In an edition the kit and the course share one folder, so each pair of their settings becomes one file.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as v from "valibot";
import { InputError, readSettings } from "../../../grader/base";
import type { Course } from "../../../grader";
import { inPackage, packageRoot } from "../../../grader/node";
import { jsonFile, readFiles } from "../../common/file-map";
import type { Edition } from "../../common/file-map";
import { STUDENT_COMMANDS } from "./student-parts";

/** The grader gives checks its own of these, whatever the course has installed. */
const PROVIDED = ["@jest/globals", "canvas"];

const versions = v.optional(v.record(v.string(), v.string()), {});
const manifestSchema = v.looseObject({
  name: v.optional(v.string()),
  version: v.optional(v.string()),
  scripts: versions,
  dependencies: versions,
  devDependencies: versions,
});
const tsconfigSchema = v.looseObject({ compilerOptions: v.optional(v.looseObject({}), {}) });
const eslintrcSchema = v.looseObject({
  settings: v.optional(
    v.looseObject({ categories: v.optional(v.record(v.string(), v.array(v.string())), {}) }),
    {},
  ),
  overrides: v.optional(v.array(v.unknown()), []),
});

/** The course's own file of this name. The bundled course has none but the kit's. */
function layer<Settings>(
  course: Course,
  name: string,
  schema: v.GenericSchema<unknown, Settings>,
): Settings | undefined {
  const file = path.join(course.folder, name);
  return course.folder !== packageRoot && fs.existsSync(file)
    ? readSettings(file, schema)
    : undefined;
}

function joinedTsconfig(course: Course): object | undefined {
  const own = layer(course, "tsconfig.json", tsconfigSchema);
  if (!own) return undefined;
  const kit = readSettings(inPackage("tsconfig.json"), tsconfigSchema);
  // These steer the kit's own build too, and no course may change them for a hand-in.
  const { paths, rootDir, rootDirs, verbatimModuleSyntax } = kit.compilerOptions;
  const fixed = { paths, rootDir, rootDirs, verbatimModuleSyntax };
  return { ...kit, compilerOptions: { ...kit.compilerOptions, ...own.compilerOptions, ...fixed } };
}

function joinedEslintrc(course: Course): object | undefined {
  const own = layer(course, ".eslintrc.json", eslintrcSchema);
  if (!own) return undefined;
  const kit = readSettings(inPackage(".eslintrc.json"), eslintrcSchema);
  const moved = Object.values(own.settings.categories).flat();
  const categories: Record<string, string[]> = {};
  for (const [category, rules] of Object.entries(kit.settings.categories))
    categories[category] = rules.filter((rule) => !moved.includes(rule));
  for (const [category, rules] of Object.entries(own.settings.categories))
    categories[category] = [...(categories[category] ?? []), ...rules];
  const overrides = [...kit.overrides, ...own.overrides];
  return { ...kit, settings: { ...kit.settings, categories }, overrides };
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

/** The packages that the course adds to the kit's. */
function ownPackages(
  course: Course,
  imported: string[],
  kits: Record<string, string>,
): [string, string][] {
  const own = layer(course, "package.json", manifestSchema);
  const declared = Object.entries({ ...own?.devDependencies, ...own?.dependencies });
  return declared
    .filter(([name]) => imported.includes(name) && !PROVIDED.includes(name))
    .flatMap(([name, wanted]): [string, string][] => {
      const version = installedVersion(course, name, wanted);
      if (!kits[name]) return [[name, version]];
      if (kits[name] === version) return [];
      throw new InputError(
        `The course imports ${name} ${version} and the kit needs ${kits[name]}, but a release can hold only one. Run npm install --save-exact ${name}@${kits[name]}.`,
      );
    });
}

function packageFiles(course: Course, imported: string[]): Edition {
  const manifest = readSettings(inPackage("package.json"), manifestSchema);
  const added = ownPackages(course, imported, manifest.dependencies);
  // npm packs no lock file, so an installed kit has none. Nor does the kit's lock fit other packages.
  const files = readFiles(packageRoot, added.length === 0 ? ["package-lock.json", ".npmrc"] : []);
  const isLocked = files.has("package-lock.json");
  // A lock that a student's npm wrote would be in the way of a later pull.
  if (!isLocked) files.set(".npmrc", Buffer.from("package-lock=false\n"));
  const forStudents = {
    ...manifest,
    description: course.title,
    scripts: Object.fromEntries(STUDENT_COMMANDS.map((name) => [name, manifest.scripts[name]])),
    dependencies: { ...manifest.dependencies, ...Object.fromEntries(added) },
    devDependencies: isLocked ? manifest.devDependencies : undefined,
  };
  return files.set("package.json", jsonFile(forStudents));
}

/** @param imported the packages that the edition's part of the course imports */
export function settingsFiles(course: Course, imported: string[]): Edition {
  const files = packageFiles(course, imported);
  const joined = {
    "tsconfig.json": joinedTsconfig(course),
    ".eslintrc.json": joinedEslintrc(course),
  };
  for (const [name, settings] of Object.entries(joined))
    if (settings) files.set(name, jsonFile(settings));
  return files;
}
