// TypeScript to JavaScript, without waiting for the type checker: the checks run on whatever can be emitted.
import ts from "typescript";
import type { Assignment } from "../course/assignment";
import { membersOf, parse } from "./members";
import { compilerOptions } from "./options";
import type { Source } from "./sources";
import type { Module, Translation } from "./translation";

const givenModules = new Map<string, Module>();

export function emit({ name, text, imports, isGiven }: Source, course: string): Module {
  const { outputText, sourceMapText } = ts.transpileModule(text, {
    fileName: name,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    // Fields become assignments, since QuickJS refuses some names for them, such as "prototype".
    compilerOptions: {
      ...compilerOptions(course),
      useDefineForClassFields: false,
      module: ts.ModuleKind.CommonJS,
      noEmit: false,
      sourceMap: !isGiven,
      removeComments: true,
    },
  });
  return { name, imports, code: outputText, map: sourceMapText };
}

function emitGiven(source: Source, course: string): Module {
  const key = `${course} ${source.name}`;
  const module = givenModules.get(key) ?? emit(source, course);
  givenModules.set(key, module);
  return module;
}

export function translate(assignment: Assignment, sources: Source[]): Translation {
  const modules = sources.map((source) =>
    (source.isGiven ? emitGiven : emit)(source, assignment.course),
  );
  const parsed = sources
    .filter(({ isGiven }) => !isGiven)
    .map(({ name, text }) => parse(name, text));
  return { modules, members: membersOf(assignment, parsed) };
}
