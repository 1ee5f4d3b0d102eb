// Makes an assignment's test files, and the helpers that they import, ready for the sandbox.
import path from "path-browserify";
import ts from "typescript";
import { pathOf, readText } from "../base/files";
import { parse } from "../compile/members";
import { emit } from "../compile/translate";
import { GIVEN_PREFIX } from "../compile/translation";
import { requiredFiles, testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { host } from "../host";
import { MODULES, withoutScheme } from "../library/catalogue";
import { isOfLibrary, libraryFor } from "../library/link";
import { TEST_GLOBALS, TEST_PACKAGES, TEST_PREFIX } from "./protocol";
import type { TestCode, TestModule } from "./suite";
import { withTestsRights } from "./test-edits";
import { assertAllTestsRun } from "./unrun-tests";
import { unsupportedIn } from "./unsupported";

const FAKED_BY_TIMERS = `Date performance Intl queueMicrotask setTimeout setInterval setImmediate
  clearTimeout clearInterval clearImmediate requestAnimationFrame cancelAnimationFrame`.split(
  /\s+/,
);

const known = new Map<string, TestModule>();

/** The built-ins that a test assigns to or spies on. Any other path that this finds names no built-in. */
function replacedIn(source: string): string[] {
  const text = source.replace(/\((global(?:This)?) as [^)]*\)/g, "$1");
  const spied = text.matchAll(
    /(?:spyOn|replaceProperty|defineProperty)\(\s*([\w.]+)[^,]*,\s*["'`](\w+)/g,
  );
  const assigned = text.matchAll(/(?<![\w.])([\w.]+\.\w+)\s*=[^=>]/g);
  const paths = [...spied, ...assigned].map((found) => found.slice(1).join("."));
  const faked = text.includes("useFakeTimers") ? FAKED_BY_TIMERS : [];
  return [...paths.map((each) => each.replace(/^global(This)?\./, "")), ...faked];
}

/** The student's files seem to lie beside the tests, and win over the spec's own. */
function targetOf(from: string, specifier: string, assignment: Assignment): string | undefined {
  if (assignment.given.some((game) => specifier === GIVEN_PREFIX + game))
    return `${specifier}/index.ts`;
  if (!specifier.startsWith(".")) return undefined;
  const place = path.join(path.dirname(from), specifier);
  const stem = place.replace(/\.[jt]s$/, "");
  const candidates = [
    `${stem}.ts`,
    `${stem}/index.ts`,
    ...(place.endsWith(".json") ? [place] : []),
  ];
  const students = candidates.find((name) => requiredFiles(assignment).includes(name));
  if (students || place.startsWith("..")) return students;
  const own = candidates.find((name) => host().files.exists(pathOf(assignment.folder, name)));
  return own && TEST_PREFIX + own;
}

function translated(file: string, text: string, assignment: Assignment): TestModule {
  const refuse = (line: number, why: string): never => {
    throw new Error(`spec/${assignment.name}/${file}, line ${line}: ${why}.`);
  };
  const name = TEST_PREFIX + file;
  const source = file.endsWith(".json") ? `export = ${text}` : text;
  const parsed = parse(name, source);
  const lineAt = (position: number): number =>
    parsed.getLineAndCharacterOfPosition(position).line + 1;
  const [slip] =
    ts.transpileModule(source, {
      reportDiagnostics: true,
      compilerOptions: { module: ts.ModuleKind.CommonJS },
    }).diagnostics ?? [];
  if (slip)
    refuse(
      lineAt(slip.start ?? 0),
      ts.flattenDiagnosticMessageText(slip.messageText, " ").replace(/\.$/, ""),
    );
  const unsupported = unsupportedIn(parsed);
  if (unsupported) refuse(unsupported.line, `${unsupported.what} is not supported in the sandbox`);
  const { code, map, isAsync, imports } = emit(
    { name: `${name}.ts`, text: withTestsRights(parsed), imports: {}, isGiven: false },
    assignment.course,
    true,
  );
  if (isAsync) refuse(lineAt(source.indexOf("await")), "await outside a function is not supported");
  // Imports of types alone are gone from the emitted code.
  for (const { fileName: specifier } of ts.preProcessFile(code, true, true).importedFiles) {
    const isOffered =
      isOfLibrary({ name: specifier }) || Object.hasOwn(MODULES, withoutScheme(specifier));
    if (isOffered || TEST_PACKAGES.includes(specifier)) continue;
    const why = specifier.startsWith(".")
      ? `"${specifier}" is neither a file of the starter nor one of the spec`
      : `importing "${specifier}" is not supported in the sandbox`;
    imports[specifier] =
      targetOf(file, specifier, assignment) ?? refuse(lineAt(source.indexOf(specifier)), why);
  }
  // All on the first line, so that line numbers stay true.
  const wrapped = `return (${TEST_GLOBALS.join()}) => function () {${code}\n};`;
  return { name, text, imports, map, code: wrapped, replaced: replacedIn(text) };
}

/** @throws with the file and line, if a test uses what the sandbox lacks */
export function translateTests(assignment: Assignment): TestCode {
  const files = testFiles(assignment).map((file) => TEST_PREFIX + file);
  const modules: TestModule[] = [];
  const queue = new Set(files);
  for (const name of queue) {
    const file = name.slice(TEST_PREFIX.length);
    const text = readText(pathOf(assignment.folder, file));
    const key = JSON.stringify([assignment.folder, assignment.files, assignment.given, file, text]);
    const module = known.get(key) ?? translated(file, text, assignment);
    known.set(key, module);
    modules.push(module);
    for (const target of Object.values(module.imports))
      if (target.startsWith(TEST_PREFIX)) queue.add(target);
  }
  assertAllTestsRun(
    assignment,
    [...queue].map((name) => name.slice(TEST_PREFIX.length)),
  );
  const library = libraryFor(modules).map((module) => ({ ...module, text: "", replaced: [] }));
  return { files, modules: [...modules, ...library] };
}
