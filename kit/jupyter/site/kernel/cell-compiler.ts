// Checks a cell as a module that imports what earlier cells made. This runs in the compiler's worker.
import path from "path-browserify";
import ts from "typescript";
import { kitFile, readText } from "../../../../grader/base";
import { BROWSER_PLACES, MemoryFolder } from "../../../../grader/browser";
import {
  createProgram,
  givenFiles,
  helpAt,
  libraryFor,
  linked,
  mentionsNode,
  pathInProgram,
  sourcesFrom,
  suggestionsAt,
  typeCheck,
} from "../../../../grader/compile";
import type { Help, Source, Spot, Suggestion } from "../../../../grader/compile";
import { asTask, gamesWith, givenFolders, loadCourse } from "../../../../grader";
import type { CompileError, Course, SourceFile } from "../../../../grader";
import { lostFilesBehind } from "../../cells/lost-files";
import { whyNotInCell } from "../../cells/misplaced-code";
import {
  allImportsIn,
  namesMadeIn,
  namesUsedIn,
  partsOf,
  statementsOf,
  useCompiler,
} from "../../cells/cell-syntax";
import { cellTrouble } from "../../cells/cell-trouble";
import type { CellDiagnostic } from "../../cells/cell-trouble";
import { doesNotCompileText, hidesImportText } from "../../cells/errors";
import { cellCode, fileCode } from "./cell-code";
import { NOTEBOOK_MODULE } from "./protocol";
import type { CellMemory, CellModule, CellQuestion, CompiledCell, Known } from "./protocol";

useCompiler(ts);

let setting: { course: Course; given: Map<string, string> } | undefined;
const codeOfText = new Map<string, string>();

function courseSetting(): NonNullable<typeof setting> {
  if (setting) return setting;
  const course = loadCourse(BROWSER_PLACES.course);
  const given = givenFiles({
    course: course.folder,
    given: [...givenFolders(course.folder).keys()],
    name: "",
  });
  const helpers = [
    kitFile("kit/jupyter/lesson-helpers/api.d.ts"),
    ...gamesWith(course, "lessons/api.d.ts").values(),
  ];
  return (setting = {
    course,
    given: given.set(NOTEBOOK_MODULE, helpers.map(readText).join("\n")),
  });
}

/** What it takes from earlier cells is added at its end, so that its own positions stay true. */
function fileOf({ code, folder, memory }: CellQuestion): SourceFile {
  const own = namesMadeIn(code);
  const earlier = namesUsedIn(code).filter(
    (name) => Object.hasOwn(memory.names, name) && !own.includes(name),
  );
  const lines = earlier.map((name) => {
    const { cell, isVariable } = memory.names[name];
    const from = JSON.stringify(`./${path.basename(cell)}`);
    return isVariable
      ? `declare let ${name}: typeof import(${from}).${name};`
      : `import { ${name} } from ${from};`;
  });
  return {
    name: path.join(folder, `.cell-${memory.cells.length}.ts`),
    text: [code, ";", ...lines, "export {};"].join("\n"),
  };
}

function sourcesFor({ memory, files }: CellQuestion, cell: SourceFile): Source[] {
  const imported = Object.values(memory.names).flatMap((known) => known.imported?.module ?? []);
  return sourcesFrom(
    [cell.name, ...imported],
    [...files, ...memory.cells, cell],
    courseSetting().given,
  );
}

function diagnosticsOf(program: ts.Program, { name }: SourceFile, code: string): CellDiagnostic[] {
  const file = program.getSourceFile(pathInProgram(name)) as ts.SourceFile;
  const ofSyntax = program.getSyntacticDiagnostics(file).slice(0, 1);
  const lastLine = code.split("\n").length - 1;
  return (ofSyntax.length > 0 ? ofSyntax : program.getSemanticDiagnostics(file)).map((each) => ({
    code: each.code,
    messageText: ts.flattenDiagnosticMessageText(each.messageText, "\n"),
    start: { line: Math.min(lastLine, file.getLineAndCharacterOfPosition(each.start ?? 0).line) },
  }));
}

function memoryAfter({ code, memory }: CellQuestion, cell: Source): CellMemory {
  const isVariable = (each: ts.Statement): boolean =>
    ts.isVariableStatement(each) && !(each.declarationList.flags & ts.NodeFlags.Const);
  const variables = statementsOf(code)
    .filter(isVariable)
    .flatMap((each) => namesMadeIn(each.getText()));
  const made = namesMadeIn(code).map((name): [string, Known] => {
    const found = allImportsIn(code).find(({ local }) => local === name);
    const imported = found && {
      module: cell.imports[found.specifier] ?? found.specifier,
      exported: found.exported,
    };
    const { hides, imported: before } = Object.hasOwn(memory.names, name)
      ? memory.names[name]
      : ({} as Known);
    const hidden =
      before && !courseSetting().given.has(before.module) ? path.basename(before.module) : hides;
    return [
      name,
      {
        cell: cell.name,
        isVariable: variables.includes(name),
        imported,
        hides: found ? undefined : hidden,
      },
    ];
  });
  const text = `${cell.text}\nexport { ${made.map(([name]) => name).join(", ")} };`;
  return {
    cells: [...memory.cells, { name: cell.name, text }],
    names: { ...memory.names, ...Object.fromEntries(made) },
  };
}

/** @param wanted the names of the modules that cells import */
function modulesFor(
  wanted: string[],
  sources: Source[],
  errors: CompileError[],
): Record<string, CellModule> {
  const modules: Record<string, CellModule> = {};
  const queue = new Set(wanted);
  for (const name of queue) {
    const source = sources.find((each) => each.name === name);
    if (!source || name === NOTEBOOK_MODULE) continue;
    const { text, isGiven } = source;
    const own = errors.filter(({ file }) => file === name);
    const translated = codeOfText.get(text) ?? fileCode(name, text);
    codeOfText.set(text, translated);
    const { code, imports } = linked({ name, code: translated, imports: source.imports });
    for (const entry of libraryFor([{ imports }])) modules[entry.name] = entry;
    modules[name] = {
      code,
      imports,
      text: isGiven ? undefined : text,
      error: own.length > 0 ? doesNotCompileText(name, own) : undefined,
    };
    for (const target of Object.values(imports)) queue.add(target);
  }
  return modules;
}

function compile(question: CellQuestion & { notebookCells: string[] }): CompiledCell {
  const { code, folder, files, notebookCells } = question;
  const { course } = courseSetting();
  const work = new MemoryFolder();
  for (const { name, text } of files) work.write(name, text);
  const made = Object.keys(question.memory.names);
  const around = { course, cells: notebookCells, made, work, folder };
  const misplaced = whyNotInCell(code, around);
  if (misplaced) return { warnings: [], brokenFiles: [], troubles: [misplaced] };

  const cell = fileOf(question);
  const sources = sourcesFor(question, cell);
  const isFile = (name: string): boolean => files.some((file) => file.name === name);
  const node = sources.some(({ name, text }) => isFile(name) && mentionsNode(text));
  const program = createProgram(course.folder, sources, { wholeDom: true, rawMemory: true, node });
  const memory = memoryAfter(question, sources.find(({ name }) => name === cell.name) as Source);
  const imports = Object.entries(memory.names).flatMap(([name, { imported }]) =>
    imported ? [[name, imported] as const] : [],
  );
  const errors = typeCheck(
    program,
    sources.filter(({ name }) => isFile(name)),
    [],
  );
  const modules = modulesFor(
    imports.map(([, { module }]) => module),
    sources,
    errors,
  );

  const used = namesUsedIn(code).filter((name) => Object.hasOwn(memory.names, name));
  const warnings = used.flatMap((name) =>
    memory.names[name].hides ? [hidesImportText(name, memory.names[name].hides)] : [],
  );
  const uncompiled = used.flatMap(
    (name) => modules[memory.names[name].imported?.module ?? ""]?.error ?? [],
  );
  const diagnostics = diagnosticsOf(program, cell, code);
  const isGone = (name: string): boolean => {
    const module = memory.names[name].imported?.module ?? NOTEBOOK_MODULE;
    return module !== NOTEBOOK_MODULE && !modules[module];
  };
  const isSound = diagnostics.length + uncompiled.length === 0 && !used.some(isGone);
  const lost = isSound ? [] : lostFilesBehind(code, around);
  const brokenFiles = lost.length > 0 ? lost : [...new Set(uncompiled)];
  if (diagnostics.length === 0)
    return {
      warnings,
      brokenFiles,
      troubles: [],
      memory,
      runnable: { text: code, code: cellCode(code), imports: Object.fromEntries(imports), modules },
    };
  return { warnings: [], brokenFiles, troubles: cellTrouble(code, diagnostics, around) };
}

function spotOf(question: CellQuestion & { offset: number }): Spot {
  const cell = fileOf(question);
  return {
    course: BROWSER_PLACES.course,
    sources: sourcesFor(question, cell),
    file: cell.name,
    offset: question.offset,
  };
}

export const cellQuestions = {
  cellParts: partsOf,
  compileCell: (question: CellQuestion & { notebookCells: string[] }): CompiledCell =>
    asTask("compiling", () => compile(question)),
  cellSuggestions: (question: CellQuestion & { offset: number }): Suggestion[] =>
    suggestionsAt(spotOf(question)),
  cellHelp: (question: CellQuestion & { offset: number }): Help | undefined =>
    helpAt(spotOf(question)),
};
