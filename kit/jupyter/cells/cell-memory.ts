// How the compiler knows earlier cells: each is a module, from which later ones import the names that they use.
import path from "path-browserify";
import ts from "typescript";
import type { Source } from "../../../grader/compile";
import type { SourceFile } from "../../../grader";
import { allImportsIn, isAmbient, namesMadeIn, namesUsedIn, statementsOf } from "./cell-syntax";
import type { CellMemory, CellQuestion, Known } from "./compiled-cell";

function specifierOf(cell: string): string {
  return JSON.stringify(`./${path.basename(cell)}`);
}

function importLine(name: string, cell: string): string {
  return `import { ${name} } from ${specifierOf(cell)};`;
}

/** What it takes from earlier cells is added at its end, so that its own positions stay true. */
export function cellAsFile({ code, folder, memory }: CellQuestion): SourceFile {
  const own = namesMadeIn(code);
  const earlier = namesUsedIn(code).filter(
    (name) => Object.hasOwn(memory.names, name) && !own.includes(name),
  );
  const lines = earlier.map((name) => {
    const { cell, isVariable } = memory.names[name];
    return isVariable
      ? `declare let ${name}: typeof import(${specifierOf(cell)}).${name};`
      : importLine(name, cell);
  });
  return {
    name: path.join(folder, `.cell-${memory.cells.length}.ts`),
    text: [code, ";", ...lines, "export {};"].join("\n"),
  };
}

function isVariable(statement: ts.Statement): boolean {
  return (
    ts.isVariableStatement(statement) && !(statement.declarationList.flags & ts.NodeFlags.Const)
  );
}

function isType(statement: ts.Statement): boolean {
  const kinds = [
    ts.isClassDeclaration,
    ts.isInterfaceDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isEnumDeclaration,
  ];
  return kinds.some((isOfKind) => isOfKind(statement));
}

/** `let size;` and `const sizes = []` take their types from later lines, which an export does not see. */
function exportLine(name: string, code: string): string {
  const { type, initializer } = statementsOf(code)
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .find((each) => each.name.getText() === name) ?? { type: true };
  const start = type ? "typed" : (initializer?.getText().replace(/\s/g, "") ?? "undefined");
  if (!["[]", "null", "undefined"].includes(start)) return `export { ${name} };`;
  return `const __${name}${start === "[]" ? "" : ": any"} = ${name}; export { __${name} as ${name} };`;
}

/** Once a class or a type is made again, earlier cells mean the new one, as they do when they run. */
function withNewTypes({ cells, names }: CellMemory, types: string[], cell: string): SourceFile[] {
  const remade = types.filter((name) => Object.hasOwn(names, name) && !names[name].imported);
  const renewed = (text: string, name: string): string =>
    text.split(importLine(name, names[name].cell)).join(importLine(name, cell));
  return cells.map(({ name, text }) => ({ name, text: remade.reduce(renewed, text) }));
}

export function memoryAfter({ code, memory, files }: CellQuestion, cell: Source): CellMemory {
  const namesOf = (fits: (statement: ts.Statement) => boolean): string[] =>
    statementsOf(code)
      .filter(fits)
      .flatMap((each) => namesMadeIn(each.getText()));
  const [variables, globals] = [namesOf(isVariable), namesOf(isAmbient)];
  const made = [...new Set(namesMadeIn(code))].map((name): [string, Known] => {
    const found = allImportsIn(code).find(({ local }) => local === name);
    const imported = found && {
      module: cell.imports[found.specifier] ?? found.specifier,
      exported: found.exported,
    };
    const { hides, imported: before } = Object.hasOwn(memory.names, name)
      ? memory.names[name]
      : ({} as Known);
    const hidden =
      before && files.some((file) => file.name === before.module)
        ? path.basename(before.module)
        : hides;
    return [
      name,
      {
        cell: cell.name,
        isVariable: variables.includes(name),
        isGlobal: globals.includes(name),
        imported,
        hides: found ? undefined : hidden,
      },
    ];
  });
  const text = [cell.text, ...made.map(([name]) => exportLine(name, code))].join("\n");
  return {
    cells: [...withNewTypes(memory, namesOf(isType), cell.name), { name: cell.name, text }],
    names: { ...memory.names, ...Object.fromEntries(made) },
  };
}
