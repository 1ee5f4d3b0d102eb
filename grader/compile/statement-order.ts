// The order in which a file's statements run: mocks of modules, then imports, then the rest.
import ts from "typescript";

const OF_A_RUNNER = /^["'](@jest\/globals|vitest)["']$/;
const HOISTED =
  /^(?:(?:const|let|var)\s[^=]+=\s*)?(?:await )?(?:jest|vi)\s*\.(?:mock|unmock|hoisted)\s*[(<]/;

/** What test-edits.ts puts at the end of a file, to wait there for mocks that are made by a promise. */
export const MOCKS_READY = "await __mocksReady();";

function turnOf(statement: ts.Statement): number {
  const text = statement.getText();
  if (/^["']use strict["']/.test(text)) return 0;
  if (ts.isImportDeclaration(statement))
    return OF_A_RUNNER.test(statement.moduleSpecifier.getText()) ? 1 : 4;
  if (/^\w+ \{[^}]*\} = require\("@jest\/globals"\)/.test(text.replaceAll("'", '"'))) return 1;
  if (HOISTED.test(text)) return 2;
  return text === MOCKS_READY ? 3 : 5;
}

/** The source map keeps each statement's own line. */
export const statementsInOrder: ts.TransformerFactory<ts.SourceFile> =
  ({ factory }) =>
  (file) => {
    const turns = new Map(file.statements.map((statement) => [statement, turnOf(statement)]));
    const sorted = [...turns].sort((a, b) => a[1] - b[1]).map(([statement]) => statement);
    const isSame = sorted.every((statement, index) => statement === file.statements[index]);
    return isSame ? file : factory.updateSourceFile(file, sorted);
  };
