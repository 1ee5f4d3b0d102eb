// What can be told from a cell's text alone.
import type ts from "typescript";

let compiler: typeof ts;

/** Each kernel has a TypeScript loaded already, and they are not the same one. */
export function useCompiler(loaded: typeof ts): void {
  compiler = loaded;
}

export function loadedCompiler(): typeof ts {
  return compiler;
}

export interface Import {
  specifier: string;
  local: string;
  /** Undefined for `import * as`. */
  exported?: string;
}

export function statementsOf(cell: string): readonly ts.Statement[] {
  return compiler.createSourceFile("cell.ts", cell, compiler.ScriptTarget.ES2022, true).statements;
}

export function allImportsIn(cell: string): Import[] {
  return statementsOf(cell)
    .filter(compiler.isImportDeclaration)
    .flatMap(({ moduleSpecifier, importClause }): Import[] => {
      const specifier = compiler.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : "";
      const { name, namedBindings: bindings } = importClause ?? {};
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

/** What a cell imports from the student's own files. */
export function importsIn(cell: string): Import[] {
  return allImportsIn(cell).filter(({ specifier }) => specifier.startsWith("."));
}

/** A cell of imports runs one at a time, so that one bad file does not take the helpers with it. */
export function partsOf(cell: string): string[] {
  const statements = statementsOf(cell);
  if (statements.length < 2 || !statements.every(compiler.isImportDeclaration)) return [cell];
  // Each keeps its line.
  return statements.map(
    (each) => cell.slice(0, each.getStart()).replace(/[^\n]/g, "") + each.getText(),
  );
}

/** Every name of a cell is kept, so `export` means nothing there. All else keeps its place. */
export function withoutExports(cell: string): string {
  const withoutOne = (code: string, statement: ts.Statement): string => {
    const start = statement.getStart();
    const [word = ""] = /^export(?=\s+(?!default\b|type\s*\{)\w)/.exec(statement.getText()) ?? [];
    return code.slice(0, start) + " ".repeat(word.length) + code.slice(start + word.length);
  };
  return statementsOf(cell).reduce(withoutOne, cell);
}

/** The variables, functions, classes and imports that a cell makes. */
export function namesMadeIn(cell: string): string[] {
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    const { name } = node as ts.NamedDeclaration;
    if (name && compiler.isIdentifier(name)) names.push(name.text);
    if (compiler.isImportClause(node)) node.forEachChild(visit);
    else if (name && !compiler.isIdentifier(name)) visit(name);
    else if (!name) node.forEachChild(visit);
  };
  const declares = (node: ts.Node): boolean =>
    "name" in node || compiler.isVariableStatement(node) || compiler.isImportDeclaration(node);
  statementsOf(cell).filter(declares).forEach(visit);
  return names;
}

/** Each name in a cell, but for those after a dot. */
export function namesUsedIn(cell: string): string[] {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (compiler.isIdentifier(node)) names.add(node.text);
    if (compiler.isPropertyAccessExpression(node)) visit(node.expression);
    else node.forEachChild(visit);
  };
  statementsOf(cell).forEach(visit);
  return [...names];
}

/** Puts its line's number in a comment before each statement. Compilers keep those, so places.ts can find the line again. */
export function withLineMarks(code: string): string {
  const starts: number[] = [];
  const visit = (node: ts.Node): void => {
    if (node.parent && (node.parent as ts.Block).statements?.includes(node as ts.Statement))
      starts.push(node.getStart());
    node.forEachChild(visit);
  };
  const statements = statementsOf(code);
  statements.forEach(visit);
  const lineAt = (start: number): number =>
    statements[0].getSourceFile().getLineAndCharacterOfPosition(start).line + 1;
  const pieces = starts.map(
    (start, index) => `/*@${lineAt(start)}*/${code.slice(start, starts[index + 1])}`,
  );
  return code.slice(0, starts.at(0)) + pieces.join("");
}
