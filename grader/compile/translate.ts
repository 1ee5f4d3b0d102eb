// TypeScript to JavaScript, without waiting for the type checker: the checks run on whatever can be emitted.
import ts from "typescript";
import { testFiles } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { libraryFor, linked } from "../library/link";
import { membersOf, parse } from "./members";
import { inItsScope, prepared } from "./module-forms";
import { compilerOptions } from "./options";
import type { Source } from "./sources";
import type { Module, Translation } from "./translation";

const givenModules = new Map<string, Module>();

/** @param hasHostMath whether it runs under ordinary tests */
export function emit(source: Source, course: string, hasHostMath: boolean): Module {
  const { name, imports, isGiven } = source;
  const { text, isAsync } = prepared(name, source.text, hasHostMath);
  const { outputText, sourceMapText } = ts.transpileModule(text, {
    fileName: name,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    // Fields become assignments, since QuickJS refuses some names for them, such as "prototype".
    compilerOptions: {
      ...compilerOptions(course),
      useDefineForClassFields: false,
      // QuickJS has neither decorators nor `using`.
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      noEmit: false,
      sourceMap: !isGiven,
      removeComments: true,
    },
  });
  const module = linked({ name, imports, code: outputText, map: sourceMapText });
  return { ...module, code: inItsScope(name, module.code, isAsync), ...(isAsync && { isAsync }) };
}

function emitGiven(source: Source, course: string, hasHostMath: boolean): Module {
  const key = `${course} ${source.name} ${hasHostMath}`;
  const module = givenModules.get(key) ?? emit(source, course, hasHostMath);
  givenModules.set(key, module);
  return module;
}

export function translate(assignment: Assignment, sources: Source[]): Translation {
  const hasHostMath = testFiles(assignment).length > 0;
  const modules = sources.map((source) =>
    (source.isGiven ? emitGiven : emit)(source, assignment.course, hasHostMath),
  );
  const parsed = sources
    .filter(({ isGiven }) => !isGiven)
    .map(({ name, text }) => parse(name, text));
  return { modules: [...modules, ...libraryFor(modules)], members: membersOf(assignment, parsed) };
}
