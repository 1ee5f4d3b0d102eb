// What can be told from a cell's text alone.
import ts from "typescript";

export interface Import {
  specifier: string;
  local: string;
  /** Undefined for `import * as`. */
  exported?: string;
}

export function statementsOf(cell: string): readonly ts.Statement[] {
  return ts.createSourceFile("cell.ts", cell, ts.ScriptTarget.Latest, true).statements;
}

/** A console asks this, to know whether Enter runs the code. Two blank lines run it in any case. */
export function isUnfinished(cell: string): boolean {
  const { diagnostics = [] } = ts.transpileModule(cell, { reportDiagnostics: true });
  const isAtEnd = ({ start = 0 }: ts.Diagnostic): boolean => start >= cell.trimEnd().length;
  return !/\n\s*\n\s*$/.test(cell) && diagnostics.some(isAtEnd);
}

export function allImportsIn(cell: string): Import[] {
  return statementsOf(cell)
    .filter(ts.isImportDeclaration)
    .flatMap(({ moduleSpecifier, importClause }): Import[] => {
      const specifier = ts.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : "";
      const { name, namedBindings: bindings } = importClause ?? {};
      const byDefault = name ? [{ specifier, local: name.text, exported: "default" }] : [];
      if (bindings && ts.isNamespaceImport(bindings))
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
  if (statements.length < 2 || !statements.every(ts.isImportDeclaration)) return [cell];
  // Each keeps its line.
  return statements.map(
    (each) => cell.slice(0, each.getStart()).replace(/[^\n]/g, "") + each.getText(),
  );
}

/** Whether it begins with `declare`, and so makes nothing when it runs. */
export function isAmbient(statement: ts.Statement): boolean {
  const modifiers = ts.canHaveModifiers(statement) ? ts.getModifiers(statement) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword) ?? false;
}

/** The variables, functions, classes and imports that a cell makes. */
export function namesMadeIn(cell: string): string[] {
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    const { name } = node as ts.NamedDeclaration;
    if (name && ts.isIdentifier(name)) names.push(name.text);
    if (ts.isImportClause(node)) node.forEachChild(visit);
    else if (name && !ts.isIdentifier(name)) visit(name);
    else if (!name) node.forEachChild(visit);
  };
  const declares = (node: ts.Node): boolean =>
    "name" in node || ts.isVariableStatement(node) || ts.isImportDeclaration(node);
  statementsOf(cell).filter(declares).forEach(visit);
  return names;
}

/** Each name in a cell, but for those after a dot. */
export function namesUsedIn(cell: string): string[] {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) names.add(node.text);
    if (ts.isPropertyAccessExpression(node)) visit(node.expression);
    else node.forEachChild(visit);
  };
  statementsOf(cell).forEach(visit);
  return [...names];
}
