// Recognises code that belongs in a file and was put in a cell, and says where it goes.
import ts from "typescript";
import { listed } from "../../../grader/base";
import { loadAssignments } from "../../../grader";
import type { Course } from "../../../grader";
import { importsIn, namesMadeIn, statementsOf } from "./cell-syntax";

/** A starter file, and what a student writes in it. */
interface Home {
  /** Its place in work/. */
  file: string;
  exports: string[];
  hasClass: boolean;
  /** Its methods and functions. */
  members: { name: string; parameters: string[] }[];
}

export interface Lesson {
  course: Course;
  /** The code cells of its notebook. */
  cells: string[];
}

const THEN = "Then run the lesson's cell that tries it.";
/** No statement begins like this. */
const MEMBER_START = /^(?:(?:public|private|protected|static|readonly)\s+\w|constructor\s*\()/;

function nameOf(member: ts.NamedDeclaration): string {
  return member.name?.getText() ?? "constructor";
}

function homeOf(file: string, text: string, exports: string[]): Home {
  const statements = statementsOf(text);
  const classes = statements.filter(ts.isClassDeclaration);
  const declarations: ts.Node[] = [
    ...statements,
    ...classes.flatMap(({ members }) => [...members]),
  ];
  const members = declarations.filter(ts.isFunctionLike).map((member) => ({
    name: nameOf(member),
    parameters: member.parameters.map(nameOf),
  }));
  return { file, exports, hasClass: classes.length > 0, members };
}

/** The files of the course that fit, or only those among them that this lesson imports. */
function filesThat(fits: (home: Home) => boolean, { course, cells }: Lesson): string[] {
  const homes = loadAssignments(course).flatMap(({ name: assignment, starter, files }) =>
    starter
      .filter(({ name }) => name in files)
      .map(({ name, text }) => homeOf(`${assignment}/${name}`, text, files[name])),
  );
  const imported = cells.flatMap(importsIn).map(({ specifier }) => specifier);
  const fitting = homes.filter(fits).map(({ file }) => file);
  const near = fitting.filter((file) => imported.includes(`./${file.replace(/\.ts$/, "")}`));
  return near.length > 0 ? near : fitting;
}

/** A long list would be no help. */
function placeAmong(files: string[]): string {
  return files.length > 0 && files.length <= 2 ? listed(files, "or") : "your file";
}

function isSound(code: string): boolean {
  const { diagnostics } = ts.transpileModule(code, { reportDiagnostics: true });
  return diagnostics?.length === 0;
}

/** The fields and methods that the cell would be, inside a class. None if it is no such code. */
function membersIn(cell: string): ts.ClassElement[] {
  const wrapped = `class Some {\n${cell}\n}`;
  const { members } = statementsOf(wrapped)[0] as ts.ClassDeclaration;
  // A bracket too many or too few is common in what was copied.
  if (MEMBER_START.test(members.at(0)?.getText() ?? "")) return [...members];
  // "size: number = 3" is a statement too, with a label. Any other sound code is meant for a cell.
  const isForCell = isSound(cell) && !statementsOf(cell).every(ts.isLabeledStatement);
  if (isForCell || !isSound(wrapped)) return [];
  return members.filter((member) =>
    ts.isPropertyDeclaration(member) ? member.type : "body" in member && member.body,
  );
}

function memberText(cell: string, lesson: Lesson): string | undefined {
  const members = membersIn(cell);
  const method = members.find(ts.isFunctionLike);
  if (method) {
    const name = nameOf(method);
    const files = filesThat(({ members: own }) => own.some((each) => each.name === name), lesson);
    const place = placeAmong(files.length > 0 ? files : filesThat((home) => home.hasClass, lesson));
    return `${name} is a method, so it cannot be in a cell. Write it inside its class in ${place}. ${THEN}`;
  }
  if (members.length === 0) return undefined;
  const place = placeAmong(filesThat(({ hasClass }) => hasClass, lesson));
  return `${nameOf(members[0])} is a field, so it cannot be in a cell. Write it in ${place}, at the top of the class, just under the line that says "class". To make a variable in a cell, begin with "let".`;
}

/** The first `this` or `return` that is inside no class or function. */
function strayWordIn(node: ts.Node): string | undefined {
  if (node.kind === ts.SyntaxKind.ThisKeyword) return "this";
  if (ts.isReturnStatement(node)) return "return";
  if (ts.isClassLike(node) || ts.isFunctionLike(node)) return undefined;
  return node.forEachChild(strayWordIn);
}

function bodyText(cell: string, lesson: Lesson): string | undefined {
  const word = statementsOf(cell).map(strayWordIn).find(Boolean);
  // In a cell with a bracket missing, a function's own lines can seem to be outside it.
  if (!word || !isSound(cell)) return undefined;
  const place = placeAmong(filesThat(({ hasClass }) => hasClass || word === "return", lesson));
  const owner = word === "this" ? "method" : "method or function";
  return `"${word}" works only inside a ${owner}, so these lines cannot be in a cell. Write them in ${place}, between the { and } of their ${owner}. ${THEN}`;
}

/** For a class or a function that has the name of one which the student must write. */
function answerText(code: string, lesson: Lesson): string | undefined {
  const names = statementsOf(code)
    .filter((statement) => !ts.isImportDeclaration(statement))
    .flatMap((statement) => namesMadeIn(statement.getText()));
  for (const name of names) {
    const files = filesThat(({ exports }) => exports.includes(name), lesson);
    if (files.length > 0)
      return `${name} belongs in ${placeAmong(files)}, and not in a cell: only your files are graded. Move this code into that file, in place of the ${name} that is there. ${THEN}`;
  }
  return undefined;
}

/** For a cell that is not even tried, since it could only mislead. */
export function whyNotInCell(cell: string, lesson: Lesson): string | undefined {
  const exported = statementsOf(cell)
    .map((statement) => statement.getText())
    .filter((text) => /^export\s/.test(text));
  return answerText(exported.join("\n"), lesson) ?? bodyText(cell, lesson);
}

/** For a cell that does not compile. */
export function whereItBelongs(cell: string, lesson: Lesson): string | undefined {
  return memberText(cell, lesson) ?? answerText(cell, lesson);
}

/** For a name that a cell lacks: the lines may be from a method that has it as a parameter. */
export function parameterText(name: string, lesson: Lesson): string | undefined {
  const files = filesThat(
    ({ members }) => members.some(({ parameters }) => parameters.includes(name)),
    lesson,
  );
  if (files.length === 0) return undefined;
  return `If these lines are part of a method or function that has ${name} as a parameter, write them between its { and } in ${placeAmong(files)}.`;
}
