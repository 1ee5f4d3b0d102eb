// Translates the student's tests. Unlike the course's, they can import nothing of the spec, and only the course's choice of packages.
import path from "path-browserify";
import { isHiddenSpec } from "../course/assignment";
import { isCode, isJson } from "../course/project/file-kinds";
import { filesMeantBy, importsIn, packageOf, placeOfImport } from "../course/project/imports";
import { isOfTests } from "../course/project/project";
import { isNodeModule } from "../library/catalogue";
import { LIMITS } from "../limits";
import { isPackageName, isRunner } from "../packages/offered";
import type { SourceFile } from "../result";
import { TEST_PREFIX } from "../test-runner/protocol";
import type { TestCode } from "../test-runner/suite";
import { targetOf } from "../test-runner/test-sources";
import type { TestFinder } from "../test-runner/test-sources";
import { setupImports, translated, withPackages } from "../test-runner/translate-tests";
import type { TrialRequest } from "./trial";

/** With these on every object, a test could rewrite what the runner reports. */
const NEVER_REPLACED = /\.(toJSON|then)$/;

/** What a test may import beside the tested code. The course's own tests and helpers are as the starter has them. */
function importableFiles({ handIn: { assignment, files } }: TrialRequest): SourceFile[] {
  const ofCourse = assignment.starter.filter(({ name }) => isOfTests(assignment.project, name));
  return [...ofCourse, ...files].filter(
    ({ name }) => (isCode(name) || isJson(name)) && !isHiddenSpec(name) && !name.startsWith("../"),
  );
}

function finderFor(
  { handIn: { assignment }, tested }: TrialRequest,
  own: SourceFile[],
): TestFinder {
  const { project, starter } = assignment;
  const offered = [
    ...Object.keys({ ...project.dependencies, ...project.devDependencies }),
    ...starter.flatMap(({ name, text }) => (isCode(name) ? importsIn(text).map(packageOf) : [])),
    "bullseye-kit",
  ].filter((name) => !isRunner(name));
  const moduleAt = (place: string, from: string): string | undefined => {
    const among = (files: SourceFile[]): string | undefined =>
      filesMeantBy(place, from).find((name) => files.some((file) => file.name === name));
    const helper = among(own);
    return among(tested) ?? (helper && TEST_PREFIX + helper);
  };
  // Without aliases, no such import can lead into the spec.
  const plain = { ...assignment, project: { ...project, aliases: [] } };
  return {
    targetOf(_assignment, from, specifier): string | undefined {
      if (isNodeModule(specifier)) return targetOf(plain, from, specifier);
      const place = placeOfImport(from, specifier, project.aliases);
      const file = place === undefined ? undefined : moduleAt(place, from);
      const isOffered =
        (isPackageName(specifier) || specifier.startsWith("bullseye-kit/")) &&
        offered.includes(packageOf(specifier));
      return file ?? (isOffered ? targetOf(plain, from, specifier) : undefined);
    },
    manualMockOf: (_assignment, _specifier, target) =>
      moduleAt(path.join(path.dirname(target), "__mocks__", path.parse(target).name), target),
    // A snapshot records what the code does, and so says nothing of what it should do.
    snapshotsOf: () => undefined,
  };
}

export function translateStudentTests(request: TrialRequest): TestCode {
  const { assignment } = request.handIn;
  const own = importableFiles(request);
  const finder = finderFor(request, own);
  const sourceOf = (module: string): SourceFile | undefined =>
    own.find(({ name }) => TEST_PREFIX + name === module);
  const setup = setupImports(assignment);
  const files = assignment.studentTests.map((name) => TEST_PREFIX + name).filter(sourceOf);
  const code: TestCode = { files, modules: [], obstacles: [], setup: Object.keys(setup) };
  const queue = new Set([...files, ...code.setup]);
  for (const source of queue) {
    const { name, text } = sourceOf(source) ?? {};
    if (name === undefined || text === undefined || code.modules.length >= LIMITS.modules) continue;
    const { module, found } = translated(name, { place: name, text }, assignment, finder);
    code.modules.push({
      ...module,
      imports: { ...(files.includes(source) && setup), ...module.imports },
      replaced: module.replaced.filter((each) => !NEVER_REPLACED.test(each)),
    });
    code.obstacles.push(...found.map((each) => ({ ...each, file: name, isInTests: true })));
    for (const target of Object.values(module.imports)) queue.add(target);
  }
  return { ...code, modules: withPackages(assignment, code.modules) };
}
