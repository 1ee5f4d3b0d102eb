// Makes a cell a module that exports all its names. All cells share one `exports`, so each sees the others' latest values.
import ts from "typescript";
import { allImportsIn, isAmbient, namesMadeIn, statementsOf } from "./cell-syntax";
import { VALUE } from "./compiled-cell";

/** Keeps only the line breaks, so that what follows stays on its line. */
function blank(text: string): string {
  return text.replace(/[^\n]/g, "");
}

/** A `using` cannot begin with `export`. */
function isPlainVariable(statement: ts.Statement): boolean {
  return (
    ts.isVariableStatement(statement) && !(statement.declarationList.flags & ts.NodeFlags.Using)
  );
}

function rewritten(statement: ts.Statement, isLast: boolean): string {
  const text = statement.getText();
  if (isAmbient(statement) || ts.isExportDeclaration(statement)) return `;${blank(text)}`;
  if (ts.isImportDeclaration(statement)) {
    // The runner binds the names itself, so that they follow the file's edits.
    const isRun = statement.importClause?.phaseModifier !== ts.SyntaxKind.TypeKeyword;
    return `${isRun ? `import ${statement.moduleSpecifier.getText()}` : ""};${blank(text)}`;
  }
  if (isLast && ts.isExpressionStatement(statement))
    return `;${VALUE} = (${statement.expression.getText()});`;
  const unexported = text.replace(/^export\s+(default\s+)?/, blank);
  return isPlainVariable(statement) ? `export ${unexported}` : unexported;
}

/** @param earlier the names of earlier cells that it uses */
export function cellAsModule(cell: string, earlier: string[]): string {
  const statements = statementsOf(cell);
  const pieces = statements.map(
    (each, index) =>
      cell.slice(each.pos, each.getStart()) + rewritten(each, index === statements.length - 1),
  );
  const unexported = statements
    .filter((each) => !isPlainVariable(each) && !isAmbient(each) && !ts.isImportDeclaration(each))
    .flatMap((each) => namesMadeIn(each.getText()));
  const made = namesMadeIn(cell);
  const shared = [
    VALUE,
    ...allImportsIn(cell).map(({ local }) => local),
    ...earlier.filter((name) => !made.includes(name)),
  ];
  return [
    pieces.join(""),
    `export { ${[...new Set(unexported)].join(", ")} };`,
    `export declare let ${shared.join(", ")};`,
  ].join("\n;");
}
