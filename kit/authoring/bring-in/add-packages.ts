// Installs in the course the packages that a project's code imports.
import fs from "node:fs";
import path from "node:path";
import { counted, listed, readText } from "../../../grader/base";
import {
  importsIn,
  isCode,
  isConfiguration,
  isPackageName,
  isRunner,
  needOf,
  packageOf,
  solutionOf,
  codeOfSpec,
} from "../../../grader";
import type { Assignment, Course } from "../../../grader";
import { writeWhole } from "../../../grader/node";
import { jsonFile } from "../../common/file-map";
import { listNotice } from "../../common/list-notice";
import { remark } from "../../common/output";
import { npm, NPM } from "../../setup/programs.js";

/** A range of versions. Anything else names a place, and npm runs the scripts of what it gets from git. */
const FROM_REGISTRY = /^[\w.^~<>=*|+ -]*$/;

/** Only what package.json lists, since a misspelt import could be anybody's package. */
function wantedBy({ course, name, folder, starter, project }: Assignment): [string, string][] {
  const code = [...starter, ...solutionOf(course, name), ...codeOfSpec(folder)].filter(
    (file) => isCode(file.name) && !isConfiguration(file.name),
  );
  const specifiers = [...project.setup, ...code.flatMap(({ text }) => importsIn(text))];
  const used = [...specifiers.map(packageOf), ...Object.keys(project.dependencies)].filter(
    (each) => isPackageName(each) && !isRunner(each) && !needOf(each),
  );
  const isTyped = code.some((file) => file.name.endsWith("ts"));
  const types = isTyped ? used.map((each) => `@types/${each}`) : [];
  const versions = Object.entries({ ...project.devDependencies, ...project.dependencies });
  return versions.filter(([each]) => used.includes(each) || types.includes(each));
}

/** The course's version of a package that it lists. */
function versionIn({ folder }: Course, name: string): string | undefined {
  const file = path.join(folder, "package.json");
  const manifest = JSON.parse(fs.existsSync(file) ? readText(file) : "{}") as Record<
    string,
    Record<string, string> | undefined
  >;
  return manifest.dependencies?.[name] ?? manifest.devDependencies?.[name];
}

function majorOf(version: string): string | undefined {
  return /\d+/.exec(version)?.[0];
}

function install({ folder }: Course, packages: string[]): string {
  const manifest = path.join(folder, "package.json");
  // Without one, npm would install into some folder above.
  if (!fs.existsSync(manifest)) writeWhole(manifest, jsonFile({ private: true }));
  remark(`Installing ${counted(packages.length, "package")}, without their install scripts...`);
  const args = ["install", "--save-exact", "--ignore-scripts"];
  if (npm([...args, ...packages], { cwd: folder }))
    return `Added to the course's packages: ${listed(packages)}.`;
  return `The packages could not be installed. When npm works again, run this in the course: ${[NPM, ...args, ...packages].join(" ")}`;
}

/** A range as one word that no shell reads as its own: npm takes "4" for any version that begins so. */
function asArgument([name, range]: [string, string]): string {
  const [, exact] = /^=?(\d+\.\d+\.\d+[\w.-]*)$/.exec(range) ?? [];
  const [line] = /^~\d+\.\d+|^\^0\.\d+|^\^?\d+/.exec(range) ?? [];
  const version = exact ?? line?.replace(/^\D/, "");
  return version ? `${name}@${version}` : name;
}

/** @returns what to tell the instructor */
export function addPackages(course: Course, assignments: Assignment[]): string[] {
  const wanted = [...new Map(assignments.flatMap(wantedBy))];
  const missing = wanted.filter(([name]) => versionIn(course, name) === undefined);
  const others = wanted.flatMap(([name, range]) => {
    const own = versionIn(course, name);
    return own && majorOf(own) !== majorOf(range) ? [`${name} ${own}, not ${range}`] : [];
  });
  const fromRegistry = missing.filter(([, range]) => FROM_REGISTRY.test(range));
  const elsewhere = missing.filter((each) => !fromRegistry.includes(each));
  return [
    ...(fromRegistry.length > 0 ? [install(course, fromRegistry.map(asArgument))] : []),
    ...listNotice("The course has another version of these, and keeps it", others),
    ...listNotice(
      "Not installed, as they are not from npm's registry; install them yourself if you trust them",
      elsewhere.map(([name, place]) => `${name} (${place})`),
    ),
  ];
}
