// TypeScript to JavaScript, without waiting for the type checker: the checks run on whatever can be emitted.
import ts from "typescript";
import type { Assignment } from "../assignment/assignment";
import { membersOf, parse } from "./members";
import { compilerOptions } from "./options";
import type { Source } from "./sources";
import { fileError } from "./translation";
import type { Module, Translation } from "./translation";

const givenModules = new Map<string, Module>();

function emit({ name, text, imports, isGiven }: Source): Module {
  const { outputText, sourceMapText } = ts.transpileModule(text, {
    fileName: name,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    // Fields become assignments, since QuickJS refuses some names for them, such as "prototype".
    compilerOptions: { ...compilerOptions, useDefineForClassFields: false, module: ts.ModuleKind.CommonJS, noEmit: false, sourceMap: !isGiven, removeComments: true },
  });
  return { name, imports, code: outputText, map: sourceMapText };
}

function emitGiven(source: Source): Module {
  const module = givenModules.get(source.name) ?? emit(source);
  givenModules.set(source.name, module);
  return module;
}

export function translate(assignment: Assignment, sources: Source[]): Translation {
  const translation: Translation = { modules: [], members: [], errors: [] };
  const parsed: ts.SourceFile[] = [];
  for (const source of sources) {
    try {
      translation.modules.push(source.isGiven ? emitGiven(source) : emit(source));
      if (!source.isGiven) parsed.push(parse(source.name, source.text));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      translation.errors.push(fileError(source.name, "This file nests brackets or operators too deeply for the compiler. Split up its longest expression."));
    }
  }
  return { ...translation, members: membersOf(assignment, parsed) };
}
