// Turns a cell, or a file that it imports, into JavaScript whose lines can be traced.
import ts from "typescript";
import { inItsScope, prepared } from "../../../../grader/compile";
import { namesMadeIn, statementsOf, withLineMarks } from "../../cells/cell-syntax";
import { CELL } from "./protocol";

function moduleCode(text: string, module: ts.ModuleKind = ts.ModuleKind.CommonJS): string {
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module };
  return ts.transpileModule(withLineMarks(text), { compilerOptions }).outputText;
}

/** With the forms of a module that the grader allows. */
export function fileCode(name: string, source: string): string {
  const { text, isAsync } = prepared(name, source, false);
  return inItsScope(name, moduleCode(text), isAsync);
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, "");
}

/** The kernel binds imports itself, and every name is kept whether or not it is exported. */
function plainStatement(statement: ts.Statement, isLast: boolean): string {
  const text = statement.getText();
  if (ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)) return blank(text);
  if (isLast && ts.isExpressionStatement(statement))
    return `${CELL}.value = (${statement.expression.getText()});`;
  return text.replace(/^export\s+(default\s+)?/, blank);
}

export function cellCode(cell: string): string {
  const statements = statementsOf(cell);
  const plain = statements
    .map(
      (each, index) =>
        cell.slice(each.pos, each.getStart()) +
        plainStatement(each, index === statements.length - 1),
    )
    .join("");
  const accessors = namesMadeIn(plain).map(
    (name) => `get ${name}() { return ${name}; }, set ${name}(${CELL}) { ${name} = ${CELL}; }`,
  );
  return `${CELL}.names = { ${accessors.join(", ")} };\n${moduleCode(plain, ts.ModuleKind.Preserve)}`;
}
