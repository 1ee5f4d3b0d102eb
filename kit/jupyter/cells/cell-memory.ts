// How the compiler knows earlier cells: each is a module, from which later ones import the names that they use.
import path from "path-browserify";
import ts from "typescript";
import type { Source } from "../../../grader/compile";
import type { SourceFile } from "../../../grader";
import { allImportsIn, isAmbient, namesMadeIn, namesUsedIn, statementsOf } from "./cell-syntax";
import type { CellMemory, CellQuestion, Known } from "./compiled-cell";

/** What it takes from earlier cells is added at its end, so that its own positions stay true. */
export function cellAsFile({ code, folder, memory }: CellQuestion): SourceFile {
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

export function memoryAfter({ code, memory, files }: CellQuestion, cell: Source): CellMemory {
  const isVariable = (each: ts.Statement): boolean =>
    ts.isVariableStatement(each) && !(each.declarationList.flags & ts.NodeFlags.Const);
  const namesOf = (fits: (statement: ts.Statement) => boolean): string[] =>
    statementsOf(code)
      .filter(fits)
      .flatMap((each) => namesMadeIn(each.getText()));
  const [variables, globals] = [namesOf(isVariable), namesOf(isAmbient)];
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
  const text = `${cell.text}\nexport { ${made.map(([name]) => name).join(", ")} };`;
  return {
    cells: [...memory.cells, { name: cell.name, text }],
    names: { ...memory.names, ...Object.fromEntries(made) },
  };
}
