// Compares a hand-in with the starter, to see which members are written.
import ts from "typescript";
import type { Assignment } from "../course/assignment";
import { isCode, isJavaScript } from "../course/project/file-kinds";
import { NOT_STARTED } from "./translation";
import type { Member } from "./translation";

interface Declared {
  name: string;
  file: string;
  lines: [number, number];
  body: ts.Node;
  isStub: boolean;
  isWritten: boolean;
  isPrivate: boolean;
}

export const PARSING: ts.CreateSourceFileOptions = {
  languageVersion: ts.ScriptTarget.ESNext,
  jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
};

export function parse(name: string, text: string): ts.SourceFile {
  return ts.createSourceFile(name, text, PARSING, true);
}

function isStubLine(statement: ts.Statement): boolean {
  return ts.isThrowStatement(statement) && statement.getText().includes(NOT_STARTED);
}

function describe(name: string, node: ts.Declaration, file: ts.SourceFile): Declared | undefined {
  const value =
    ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node) ? node.initializer : node;
  if (!value || !ts.isFunctionLike(value) || !("body" in value) || !value.body) return undefined;
  const statements = ts.isBlock(value.body) ? [...value.body.statements] : undefined;
  const isStub = statements?.some(isStubLine) ?? false;
  const setsFields = value.parameters.some((parameter) =>
    ts.isParameterPropertyDeclaration(parameter, value),
  );
  const lineOf = (position: number): number =>
    file.getLineAndCharacterOfPosition(position).line + 1;
  return {
    name,
    isStub,
    file: file.fileName,
    body: value.body,
    lines: [lineOf(node.getStart()), lineOf(node.end)],
    isWritten: setsFields || !statements?.every(isStubLine),
    isPrivate:
      (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0,
  };
}

/** The name and the value in `exports.add = ...`, `module.exports = class Cart {}` and `Cart.prototype.add = ...`. */
function commonJsExport(statement: ts.Statement): [string | undefined, ts.Expression] | undefined {
  if (!ts.isExpressionStatement(statement) || !ts.isBinaryExpression(statement.expression))
    return undefined;
  const { left, right } = statement.expression;
  const [, owner, name] =
    /^(?:(?:module\.)?exports|(\w+)\.prototype)(?:\.(\w+))?$/.exec(left.getText()) ?? [];
  if (!isJavaScript(statement.getSourceFile().fileName)) return undefined;
  return [
    owner && name ? `${owner}.${name}` : (name ?? (right as ts.ClassExpression).name?.text),
    right,
  ];
}

export function declaredIn(file: ts.SourceFile): Declared[] {
  const found: (Declared | undefined)[] = [];
  const addClass = (name: string, node: ts.ClassLikeDeclaration): void => {
    for (const member of node.members)
      found.push(describe(`${name}.${member.name?.getText() ?? "constructor"}`, member, file));
  };
  for (const statement of file.statements) {
    if (ts.isClassDeclaration(statement)) addClass(statement.name?.text ?? "", statement);
    if (ts.isFunctionDeclaration(statement))
      found.push(describe(statement.name?.text ?? "", statement, file));
    const [name, value] = commonJsExport(statement) ?? [];
    if (name && value && ts.isClassExpression(value)) addClass(name, value);
    else if (name && value && ts.isFunctionLike(value)) found.push(describe(name, value, file));
    for (const variable of ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : []) {
      const name = variable.name.getText();
      if (variable.initializer && ts.isClassExpression(variable.initializer))
        addClass(name, variable.initializer);
      else found.push(describe(name, variable, file));
    }
  }
  return found.filter((declared) => declared !== undefined);
}

export function membersOf(assignment: Assignment, files: ts.SourceFile[]): Member[] {
  const expected = assignment.starter
    .filter(({ name }) => name in assignment.files && isCode(name))
    .flatMap(({ name, text }) => declaredIn(parse(name, text)))
    .filter((stub) => !stub.isPrivate);
  const declared = files.flatMap(declaredIn);
  const ownerOf = (name: string): string => name.slice(0, name.indexOf(".") + 1);
  const shortName = (name: string): string => name.slice(name.indexOf(".") + 1);
  const isStarterClass = (name: string): boolean =>
    expected.some((stub) => ownerOf(stub.name) === ownerOf(name) && ownerOf(name) !== "");
  return expected.map((stub): Member => {
    // A member may also be inherited from a class of the student's own.
    const own =
      declared.find(({ name, file }) => name === stub.name && file === stub.file) ??
      declared.find(({ name }) => name === stub.name) ??
      declared.find(
        ({ name }) =>
          shortName(name) === shortName(stub.name) && ownerOf(name) !== "" && !isStarterClass(name),
      );
    // A class whose fields are all set where they are declared needs no constructor.
    const needsNoBody =
      shortName(stub.name) === "constructor" &&
      !own?.isStub &&
      expected.some(
        (other) =>
          other.isStub &&
          ownerOf(other.name) === ownerOf(stub.name) &&
          declared.some(({ name, isWritten }) => name === other.name && isWritten),
      );
    return {
      name: stub.name,
      file: own?.file ?? stub.file,
      lines: own?.lines,
      isTask: stub.isStub,
      isWritten: needsNoBody || (own?.isWritten ?? false),
      hasOpenLoop: /\bwhile\s*\(|\bfor\s*\([^;]*;\s*;/.test(own?.body.getText() ?? ""),
    };
  });
}
