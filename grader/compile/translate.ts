// TypeScript and ES modules to CommonJS, without waiting for the type checker: the checks run on whatever can be emitted.
import ts from "typescript";
import { usesTests } from "../course/assignment";
import type { Assignment } from "../course/assignment";
import { isJavaScript, isJson } from "../course/project/file-kinds";
import { isModuleByName } from "../course/project/project";
import { libraryFor, linked } from "../library/link";
import { packagesFor } from "../packages/package-modules";
import { watchingDroppedPromises } from "../programs/dropped-promises";
import { PROGRAM_ENTRY } from "../programs/offered";
import { membersOf, parse } from "./members";
import { inItsScope, isSyntaxErrorIn, prepared } from "./module-forms";
import { compilerOptions, settingsFolder } from "./options";
import { endingOf } from "./program";
import { statementsInOrder } from "./statement-order";
import type { Source } from "./sources";
import type { Module, Translation } from "./translation";

export interface Emitted extends Module {
  syntaxError?: { line: number; message: string };
}

const givenModules = new Map<string, Module>();

function firstSyntaxError(name: string, errors: ts.Diagnostic[] = []): Emitted["syntaxError"] {
  const error = errors.find((each) => each.file && isSyntaxErrorIn(name, each));
  if (!error?.file) return undefined;
  return {
    line: error.file.getLineAndCharacterOfPosition(error.start ?? 0).line + 1,
    message: ts.flattenDiagnosticMessageText(error.messageText, " ").replace(/\.$/, ""),
  };
}

/** The compiler makes every file strict. JavaScript is so only as a module, or if it asks to be. */
function inItsMode(code: string, { name, text }: Source, isModule: boolean): string {
  if (!isJavaScript(name) || isModule) return code;
  const file = parse(name, text);
  const asks = /^["']use strict["']/.test(file.statements.at(0)?.getText() ?? "");
  return asks || ts.isExternalModule(file) ? code : code.replace(/^"use strict";/, "");
}

/** What decides how a file is translated, beside its own text. */
interface Rules {
  /** The folder whose tsconfig.json applies. */
  settings: string;
  isModule?: boolean;
  /** Whether Node itself would run it as an ES module. */
  isNative?: boolean;
  hasTests?: boolean;
  isTest?: boolean;
  /** Whether it is part of a program that is run by itself. */
  isOfProgram?: boolean;
}

function emitBy(source: Source, rules: Rules): Emitted {
  const { settings, isModule = false, isNative, hasTests = false, isTest } = rules;
  const { name, imports, isGiven } = source;
  if (isJson(name))
    return { name, imports, code: `module.exports = JSON.parse(${JSON.stringify(source.text)});` };
  const { text, isAsync } = prepared(name, source.text, hasTests, isNative);
  const {
    outputText,
    sourceMapText: map,
    diagnostics,
  } = ts.transpileModule(text, {
    fileName: name + endingOf(name),
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    reportDiagnostics: isTest || isJavaScript(name),
    transformers: {
      before: [
        ...(isTest || isJavaScript(name) ? [statementsInOrder] : []),
        ...(rules.isOfProgram ? [watchingDroppedPromises] : []),
      ],
    },
    compilerOptions: {
      ...compilerOptions(settings),
      // TypeScript's fields become assignments, since QuickJS refuses some names for them, such as "prototype".
      useDefineForClassFields: isJavaScript(name),
      // QuickJS has neither decorators nor `using`.
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      noEmit: false,
      sourceMap: !isGiven,
      removeComments: true,
    },
  });
  const syntaxError = firstSyntaxError(name, diagnostics);
  // The compiler would mend it, and Node would not.
  if (syntaxError) {
    const code = `throw new SyntaxError(${JSON.stringify(syntaxError.message)});`;
    return { name, imports, map, code, syntaxError };
  }
  const module = linked(
    { name, imports, map, code: inItsMode(outputText, source, isModule) },
    hasTests,
  );
  return { ...module, code: inItsScope(name, module.code, isAsync), ...(isAsync && { isAsync }) };
}

/**
 * @param hasTests whether it runs under ordinary tests
 * @param isTest whether it is one of them, or serves them
 */
export function emit(
  source: Source,
  assignment: Assignment,
  hasTests: boolean,
  isTest: boolean = false,
): Emitted {
  const isModule = isModuleByName(source.name, assignment.starter);
  // Jest and vitest give a module the names of CommonJS too.
  const isNative = isModule && ["mocha", "node:test"].includes(assignment.project.runner);
  const settings = settingsFolder(assignment);
  const isOfProgram = assignment.program !== undefined && !isTest;
  return emitBy(source, { settings, isModule, isNative, hasTests, isTest, isOfProgram });
}

/** For code that belongs to no assignment, such as a notebook's cell. */
export function emitAlone(source: Source, course: string): Emitted {
  return emitBy(source, { settings: course, isModule: isModuleByName(source.name, []) });
}

function emitGiven(source: Source, assignment: Assignment, hasTests: boolean): Module {
  const key = `${assignment.course} ${source.name} ${hasTests}`;
  const module = givenModules.get(key) ?? emit(source, assignment, hasTests);
  givenModules.set(key, module);
  return module;
}

export function translate(assignment: Assignment, sources: Source[]): Translation {
  const hasTests = usesTests(assignment);
  const own = sources.map((source) =>
    (source.isGiven ? emitGiven : emit)(source, assignment, hasTests),
  );
  const modules = [...own, ...packagesFor(assignment, own)];
  const parsed = sources
    .filter(({ name, isGiven }) => !isGiven && !isJson(name))
    .map(({ name, text }) => parse(name, text));
  const terminal = assignment.program === undefined ? [] : [{ imports: { PROGRAM_ENTRY } }];
  const library = libraryFor([...modules, ...terminal]);
  return { modules: [...modules, ...library], members: membersOf(assignment, parsed) };
}
