// Checks a cell and translates it. Both kernels use this, and it uses the grader's compiler.
import path from "path-browserify";
import ts from "typescript";
import { MemoryFolder } from "../../../grader/browser";
import {
  helpAt,
  libraryFor,
  pathInProgram,
  programFor,
  suggestionsAt,
  typeCheck,
  withOwnNames,
} from "../../../grader/compile";
import type { Help, Spot, Suggestion } from "../../../grader/compile";
import { asTask } from "../../../grader";
import type { SourceFile } from "../../../grader";
import { cellAsModule } from "./cell-code";
import { cellAsFile, memoryAfter } from "./cell-memory";
import { courseSetting, reachedFrom, translated } from "./cell-sources";
import type { Reached } from "./cell-sources";
import { namesMadeIn, namesUsedIn, partsOf } from "./cell-syntax";
import { cellTrouble } from "./cell-trouble";
import type { CellDiagnostic, Surroundings } from "./cell-trouble";
import { NOTEBOOK_MODULE } from "./compiled-cell";
import type { CellModule, CellQuestion, CompiledCell } from "./compiled-cell";
import { doesNotCompileText, hidesImportText } from "./errors";
import { lostFilesBehind } from "./lost-files";
import { whyNotInCell } from "./misplaced-code";

type Cell = CellQuestion & { notebookCells: string[] };

function diagnosticsOf(program: ts.Program, { name }: SourceFile, code: string): CellDiagnostic[] {
  const file = program.getSourceFile(pathInProgram(name)) as ts.SourceFile;
  const ofSyntax = program.getSyntacticDiagnostics(file).slice(0, 1);
  const lastLine = code.split("\n").length - 1;
  return (ofSyntax.length > 0 ? ofSyntax : program.getSemanticDiagnostics(file)).map((each) => ({
    code: each.code,
    messageText: withOwnNames(ts.flattenDiagnosticMessageText(each.messageText, "\n")),
    line: Math.min(lastLine, file.getLineAndCharacterOfPosition(each.start ?? 0).line),
  }));
}

function surroundingsOf({ course, files, folder, memory, notebookCells }: Cell): Surroundings {
  const work = new MemoryFolder();
  for (const { name, text } of files) work.write(name, text);
  const made = Object.keys(memory.names);
  const constants = made.filter(
    (name) => !memory.names[name].imported && !memory.names[name].isVariable,
  );
  return {
    course: courseSetting(course).course,
    cells: notebookCells,
    made,
    constants,
    work,
    folder,
  };
}

function scriptOf({ code, course, folder, memory }: Cell, { cell }: Reached): CellModule {
  const isKept = (name: string): boolean =>
    Object.hasOwn(memory.names, name) && !memory.names[name].isGlobal;
  const earlier = namesUsedIn(code).filter(isKept);
  const text = cellAsModule(code, earlier);
  const variables = earlier.filter((name) => !memory.names[name].imported);
  return translated(
    { ...cell, name: path.join(folder, ".cell.ts"), text },
    course,
    code,
    variables,
  );
}

/** Gives the modules of some names, and all that those import. */
function moduleFinder(
  { sources, loose, ofAssignments }: Reached,
  program: ts.Program,
  course: string,
): (names: string[]) => CellModule[] {
  const isLoose = ({ name }: SourceFile): boolean => loose.some((each) => each.name === name);
  const errors = typeCheck(program, sources.filter(isLoose), []);
  const moduleOf = (name: string): CellModule | undefined => {
    const source = loose.find((each) => each.name === name && name !== NOTEBOOK_MODULE);
    if (!source) return ofAssignments.find((each) => each.name === name);
    const found = errors.filter(({ file }) => file === name);
    const error = found.length > 0 ? doesNotCompileText(name, found) : undefined;
    return { ...translated(source, course), error };
  };
  return (names) => {
    const reached = new Set(names);
    for (const name of reached)
      for (const target of Object.values(moduleOf(name)?.imports ?? {})) reached.add(target);
    const found = [...reached].flatMap((name) => moduleOf(name) ?? []);
    const library = libraryFor([{ imports: Object.fromEntries(reached.entries()) }]);
    return [...found.filter(({ name }) => !library.some((each) => each.name === name)), ...library];
  };
}

function compile(question: Cell): CompiledCell {
  const { code, course } = question;
  const around = surroundingsOf(question);
  const misplaced = whyNotInCell(code, around);
  if (misplaced) return { warnings: [], brokenFiles: [], troubles: [misplaced] };

  const reached = reachedFrom(cellAsFile(question), question);
  const program = programFor(course, reached.sources);
  const diagnostics = diagnosticsOf(program, reached.cell, code);
  const script = scriptOf(question, reached);
  const memory = memoryAfter(question, { ...reached.cell, imports: script.imports });
  const modulesFrom = moduleFinder(reached, program, course);

  const names = namesUsedIn(code);
  const used = Object.entries(memory.names).filter(([name]) => names.includes(name));
  const usedFiles = used.flatMap(([, { imported }]) => imported?.module ?? []);
  const usedModules = modulesFrom(usedFiles);
  const uncompiled = usedModules.flatMap(({ error }) => error ?? []);
  const isThere = (file: string): boolean =>
    file === NOTEBOOK_MODULE || usedModules.some(({ name }) => name === file);
  const isSound = diagnostics.length + uncompiled.length === 0 && usedFiles.every(isThere);
  const lost = isSound ? [] : lostFilesBehind(code, around);
  const brokenFiles = lost.length > 0 ? lost : uncompiled;
  if (diagnostics.length > 0)
    return { warnings: [], brokenFiles, troubles: cellTrouble(code, diagnostics, around) };

  const warnings = used.flatMap(([name, { hides }]) => (hides ? hidesImportText(name, hides) : []));
  const imports = Object.entries(memory.names).flatMap(([name, { imported }]) =>
    imported ? [[name, imported] as const] : [],
  );
  const wanted = [...imports.map(([, { module }]) => module), ...Object.values(script.imports)];
  const runnable = {
    cell: script,
    made: namesMadeIn(code),
    imports: Object.fromEntries(imports),
    modules: Object.fromEntries(modulesFrom(wanted).map((module) => [module.name, module])),
  };
  return { warnings, brokenFiles, troubles: [], memory, runnable };
}

function spotOf(question: CellQuestion & { offset: number }): Spot {
  const { sources, cell } = reachedFrom(cellAsFile(question), question);
  return { course: question.course, sources, file: cell.name, offset: question.offset };
}

export const cellQuestions = {
  cellParts: partsOf,
  compileCell: (question: Cell): CompiledCell => asTask("compiling", () => compile(question)),
  cellSuggestions: (question: CellQuestion & { offset: number }): Suggestion[] =>
    suggestionsAt(spotOf(question)),
  cellHelp: (question: CellQuestion & { offset: number }): Help | undefined =>
    helpAt(spotOf(question)),
};
