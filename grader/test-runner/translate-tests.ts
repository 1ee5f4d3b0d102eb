// Makes an assignment's test files, and the helpers and packages that they import, ready for the sandbox.
import ts from "typescript";
import { parse } from "../compile/members";
import { emit } from "../compile/translate";
import { requiredFiles, testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { isJson } from "../course/project/file-kinds";
import { libraryFor, moduleFor } from "../library/link";
import { TEST_PACKAGE_PREFIX, VITEST_EXPECT } from "../packages/names";
import { packagesFor } from "../packages/package-modules";
import { isRun } from "../programs/run-files";
import { importObstacles, lineOfImport } from "./import-obstacles";
import type { Found } from "./import-obstacles";
import type { ProjectObstacle } from "./obstacles";
import { isOfRunner, MANUAL_MOCK, TEST_PREFIX } from "./protocol";
import type { TestCode, TestModule } from "./suite";
import { replacedIn, withTestsRights } from "./test-edits";
import { COURSE_FINDER, snapshotsOf, targetOf, testSource } from "./test-sources";
import type { TestFinder, TestSource } from "./test-sources";
import { unrunTestsOfSpec } from "./unrun-tests";
import { unsupportedIn } from "./unsupported";

/** The calls that name a module, beside `require` and `import`. */
const NAMES_A_MODULE =
  /(?:\b(?:jest|vi)\s*\.\s*(\w*[mM]ock\w*|requireActual|importActual)|\brequire\.resolve)(?:<[^(]*(?:\([^)]*\)[^(]*)?>)?\(\s*(?:import\()?(["'`])([^"'`]+)\2/g;

const known = new Map<string, { module: TestModule; found: Found[] }>();

/** What a test file imports without saying so. */
export function setupImports(assignment: Assignment): Record<string, string> {
  const { setup, files, runner } = assignment.project;
  const targets = setup.flatMap((each) =>
    files.includes(each) ? TEST_PREFIX + each : (targetOf(assignment, "", each) ?? []),
  );
  const all = [...(runner === "vitest" ? [TEST_PACKAGE_PREFIX + VITEST_EXPECT] : []), ...targets];
  return Object.fromEntries(all.map((name) => [name, name]));
}

export function translated(
  file: string,
  { place, text }: TestSource,
  assignment: Assignment,
  finder: TestFinder = COURSE_FINDER,
): { module: TestModule; found: Found[] } {
  const parsed = parse(file, text);
  const source = {
    name: file,
    imports: {},
    isGiven: false,
    text: isJson(file) ? text : withTestsRights(parsed),
  };
  const { code, map, isAsync, imports, syntaxError } = emit(source, assignment, true, true);
  const snapshots = finder.snapshotsOf(assignment, file);
  const found = isJson(file)
    ? []
    : unsupportedIn(parsed, assignment.project, snapshots !== undefined);
  if (/\.[jt]sx$/.test(file))
    found.unshift({ kind: "page", reason: "JSX is not supported in the sandbox" });
  else if (syntaxError)
    found.unshift({ kind: "syntax", line: syntaxError.line, reason: syntaxError.message });
  const mocked = [...text.matchAll(NAMES_A_MODULE)].map(([, method, , name]) => ({ method, name }));
  const isMocked = (name?: string): boolean =>
    mocked.some((each) => each.name === name && /mock/i.test(each.method));
  // Imports of types alone are gone from the emitted code.
  const imported = ts
    .preProcessFile(code, true, true)
    .importedFiles.map(({ fileName }) => fileName);
  for (const name of new Set([...imported, ...mocked.map((each) => each.name)])) {
    if (isOfRunner(name) || Object.hasOwn(imports, name)) continue;
    const target = finder.targetOf(assignment, file, name);
    const reason = `"${name}" is neither a file of the starter nor one of the spec`;
    if (target) imports[name] = target;
    else found.push({ kind: "import", name, reason, line: lineOfImport(text, name) });
  }
  for (const { name } of mocked.filter((each) => Object.hasOwn(imports, each.name))) {
    const manual = finder.manualMockOf(assignment, name, imports[name]);
    if (manual) imports[MANUAL_MOCK + name] = manual;
  }
  // Node's runner hands its tests `assert` too.
  if (/\.assert\./.test(text) && imported.includes("node:test"))
    imports.assert = moduleFor("assert", true);
  const module = { name: TEST_PREFIX + file, place, text, imports, map, code, isAsync, snapshots };
  found.push(...importObstacles(module, text, assignment).filter(({ name }) => !isMocked(name)));
  // All on the first line, so that line numbers stay true. The scope holds what only tests have.
  const wrapped = `return function (scope) { with (scope) return function () {${code}\n}; };`;
  return {
    found,
    module: {
      ...module,
      code: wrapped,
      replaced: replacedIn(text),
      mocked: mocked.map(({ name }) => name).filter(isMocked),
    },
  };
}

/** The course's copy of a test is always used, so it cannot hold the answer. */
function answerInTests(assignment: Assignment): ProjectObstacle[] {
  if (requiredFiles(assignment).length > 0) return [];
  const reason =
    "it tests no file that the student changes. If the answer belongs in the test file, give it a file of its own";
  return testFiles(assignment)
    .slice(0, 1)
    .map((name) => {
      const file = testSource(assignment, name)?.place ?? name;
      return { file, kind: "feature", reason, isInTests: true };
    });
}

/** The tests' own modules, and then the packages and the entries of the library that they lead to. */
export function withPackages(assignment: Assignment, own: TestModule[]): TestModule[] {
  const packages = packagesFor(assignment, own);
  const others = [...packages, ...libraryFor([...own, ...packages])];
  return [...own, ...others.map((module) => ({ ...module, place: "", text: "", replaced: [] }))];
}

export function translateTests(assignment: Assignment): TestCode {
  const files = testFiles(assignment).map((file) => TEST_PREFIX + file);
  const setup = setupImports(assignment);
  const own: TestModule[] = [];
  const obstacles: ProjectObstacle[] = [];
  const isOwn = (name: string): boolean => name.startsWith(TEST_PREFIX);
  const queue = new Set([...files, ...Object.keys(setup).filter(isOwn)]);
  const { folder, testedFiles, given, project } = assignment;
  const shape = JSON.stringify([folder, assignment.files, testedFiles, given, project]);
  for (const name of queue) {
    const file = name.slice(TEST_PREFIX.length);
    if (isRun(file)) {
      const place = `spec/${assignment.name}/${file}`;
      own.push({ name, place, code: "", text: "", imports: {}, replaced: [] });
      continue;
    }
    const source = testSource(assignment, file) as TestSource;
    const key = JSON.stringify([shape, source, snapshotsOf(assignment, file)]);
    const { module, found } = known.get(key) ?? translated(file, source, assignment);
    // An obstacle may be gone next time, as when a package has been installed.
    if (found.length === 0) known.set(key, { module, found });
    own.push(
      files.includes(name) ? { ...module, imports: { ...setup, ...module.imports } } : module,
    );
    obstacles.push(...found.map((each) => ({ ...each, file: source.place, isInTests: true })));
    Object.values(module.imports)
      .filter(isOwn)
      .forEach((target) => queue.add(target));
  }
  obstacles.push(
    ...unrunTestsOfSpec(
      assignment,
      [...queue].map((name) => name.slice(TEST_PREFIX.length)),
    ),
  );
  obstacles.push(...answerInTests(assignment));
  return { files, modules: withPackages(assignment, own), obstacles, setup: Object.keys(setup) };
}
