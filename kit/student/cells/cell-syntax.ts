// What can be told from a cell's text alone.
import type ts from "typescript";
import { cellCompiler } from "../kernel/tslab";

export interface Import {
  specifier: string;
  local: string;
  /** Undefined for `import * as`. */
  exported?: string;
}

function statementsOf(cell: string): readonly ts.Statement[] {
  const compiler = cellCompiler();
  return compiler.createSourceFile("cell.ts", cell, compiler.ScriptTarget.ES2022, true).statements;
}

/** What a cell imports from the student's own files. */
export function importsIn(cell: string): Import[] {
  const compiler = cellCompiler();
  return statementsOf(cell)
    .filter(compiler.isImportDeclaration)
    .flatMap(({ moduleSpecifier, importClause }): Import[] => {
      const specifier = compiler.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : "";
      const { name, namedBindings: bindings } = importClause ?? {};
      if (!specifier.startsWith(".")) return [];
      const byDefault = name ? [{ specifier, local: name.text, exported: "default" }] : [];
      if (bindings && compiler.isNamespaceImport(bindings))
        return [...byDefault, { specifier, local: bindings.name.text }];
      const named = (bindings?.elements ?? []).map((element) => ({
        specifier,
        local: element.name.text,
        exported: (element.propertyName ?? element.name).text,
      }));
      return [...byDefault, ...named];
    });
}

/** A cell of imports runs one at a time, so that one bad file does not take the helpers with it. */
export function partsOf(cell: string): string[] {
  const statements = statementsOf(cell);
  if (statements.length < 2 || !statements.every(cellCompiler().isImportDeclaration)) return [cell];
  // Each keeps its line.
  return statements.map(
    (each) => cell.slice(0, each.getStart()).replace(/[^\n]/g, "") + each.getText(),
  );
}

/** The variables, functions, classes and imports that a cell makes. */
export function namesMadeIn(cell: string): string[] {
  const compiler = cellCompiler();
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    const { name } = node as ts.NamedDeclaration;
    if (name && compiler.isIdentifier(name)) names.push(name.text);
    else if (!compiler.isBlock(node) && !compiler.isExpressionStatement(node))
      node.forEachChild(visit);
  };
  statementsOf(cell).forEach(visit);
  return names;
}

/** Each name in a cell, but for those after a dot. */
export function namesUsedIn(cell: string): string[] {
  const compiler = cellCompiler();
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (compiler.isIdentifier(node)) names.add(node.text);
    if (compiler.isPropertyAccessExpression(node)) visit(node.expression);
    else node.forEachChild(visit);
  };
  statementsOf(cell).forEach(visit);
  return [...names];
}

/** @returns the name of the first, if the cell makes sense only as the methods of a class */
export function methodIn(cell: string): string | undefined {
  const compiler = cellCompiler();
  const isSound = (text: string): boolean =>
    compiler.transpileModule(text, { reportDiagnostics: true }).diagnostics?.length === 0;
  const wrapped = `class Some {\n${cell}\n}`;
  if (isSound(cell) || !isSound(wrapped)) return undefined;
  const { members } = statementsOf(wrapped)[0] as ts.ClassDeclaration;
  const method = members.find(
    (member) => compiler.isFunctionLike(member) && "body" in member && member.body,
  );
  return method && (method.name?.getText() ?? "constructor");
}
