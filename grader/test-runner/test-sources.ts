// Where the tests' own files are, and what their imports mean. The spec lies over the starter.
import path from "path-browserify";
import { pathOf, readText } from "../base/files";
import { GIVEN_PREFIX } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import { isCode, isJson } from "../course/project/file-kinds";
import { filesMeantBy, placeOfImport } from "../course/project/imports";
import { isOfTests } from "../course/project/project";
import { host } from "../host";
import { isNodeModule } from "../library/catalogue";
import { moduleFor } from "../library/link";
import { isPackageName, packageForTests } from "../packages/offered";
import { TEST_PREFIX } from "./protocol";

export interface TestSource {
  /** As a path in the course. */
  place: string;
  text: string;
}

function isInSpec({ folder }: Assignment, file: string): boolean {
  return !file.startsWith("..") && host().files.sizeOf(pathOf(folder, file)) !== undefined;
}

export function testSource(assignment: Assignment, file: string): TestSource | undefined {
  const { name, folder, starter } = assignment;
  if (isInSpec(assignment, file))
    return { place: pathOf("spec", name, file), text: readText(pathOf(folder, file)) };
  const text = starter.find((each) => each.name === file)?.text;
  return text === undefined ? undefined : { place: pathOf("starter", name, file), text };
}

/** The answer's files win over the spec's own. */
function moduleAt(assignment: Assignment, place: string, from: string): string | undefined {
  const { project, testedFiles, files } = assignment;
  const candidates = filesMeantBy(place, from).filter((name) => isCode(name) || isJson(name));
  const ofAnswer = candidates.find(
    (name) => testedFiles.includes(name) || Object.hasOwn(files, name),
  );
  const isOwn = (name: string): boolean =>
    isInSpec(assignment, name) ||
    (project.files.includes(name) && (isOfTests(project, name) || isJson(name)));
  const own = candidates.find(isOwn);
  return ofAnswer ?? (own && TEST_PREFIX + own);
}

/** The module that an import in a test's file means, if there is one. */
export function targetOf(
  assignment: Assignment,
  from: string,
  specifier: string,
): string | undefined {
  if (assignment.given.some((game) => specifier === GIVEN_PREFIX + game))
    return `${specifier}/index.ts`;
  if (isNodeModule(specifier)) return moduleFor(specifier, true);
  const place = placeOfImport(from, specifier, assignment.project.aliases);
  const own = place === undefined ? undefined : moduleAt(assignment, place, from);
  // This one would change Object.prototype. Tests have `should` in another way.
  const wanted = specifier.replace(/^chai\/register-should(\.js)?$/, "chai");
  return own ?? (isPackageName(wanted) ? packageForTests(assignment, wanted) : undefined);
}

/** The file in a __mocks__ folder that stands for a module, if there is one. */
export function manualMockOf(
  assignment: Assignment,
  specifier: string,
  target: string,
): string | undefined {
  const place = target.startsWith("<")
    ? pathOf("__mocks__", specifier.replace(/^node:/, ""))
    : path.join(path.dirname(target), "__mocks__", path.parse(target).name);
  return moduleAt(assignment, place, target);
}

/** The snapshots of a test file, by their names. The file is read as text, and never run. */
export function snapshotsOf(
  assignment: Assignment,
  file: string,
): Record<string, string> | undefined {
  const place = path.join(path.dirname(file), "__snapshots__", `${path.basename(file)}.snap`);
  const text = testSource(assignment, place)?.text.replace(/\r\n/g, "\n");
  if (text === undefined) return undefined;
  const entries = text.matchAll(/^exports\[`((?:[^`\\]|\\[^])*)`\] = `((?:[^`\\]|\\[^])*)`;/gm);
  const plain = (quoted: string): string => quoted.replace(/\\([^])/g, "$1");
  return Object.fromEntries([...entries].map(([, name, value]) => [plain(name), plain(value)]));
}

/** How a test's imports and snapshots are found. A student's tests have a narrower way. */
export const COURSE_FINDER = { targetOf, manualMockOf, snapshotsOf };
export type TestFinder = typeof COURSE_FINDER;
