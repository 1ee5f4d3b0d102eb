// The order in which a file's statements run: mocks of modules, then a JavaScript module's imports, then the rest.
import ts from "typescript";
import { isJavaScript } from "../course/project/file-kinds";

const OF_A_RUNNER = /^["'](@jest\/globals|vitest)["']$/;
const HOISTED =
  /^(?:(?:const|let|var)\s[^=]+=\s*)?(?:await )?(?:jest|vi)\s*\.(?:mock|unmock|hoisted)\s*[(<]/;

/** What test-edits.ts puts at the end of a file, to wait there for mocks that are made by a promise. */
export const MOCKS_READY = "await __mocksReady();";

const TURNS = ["directive", "runner", "mock", "mocks ready", "import", "rest"] as const;

function turnOf(statement: ts.Statement): (typeof TURNS)[number] {
  const text = statement.getText();
  if (/^["']use strict["']/.test(text)) return "directive";
  if (ts.isImportDeclaration(statement)) {
    if (OF_A_RUNNER.test(statement.moduleSpecifier.getText())) return "runner";
    // TypeScript leaves an import where it stands, and tests for ts-jest rely on that.
    return isJavaScript(statement.getSourceFile().fileName) ? "import" : "rest";
  }
  if (/^\w+ \{[^}]*\} = require\(["']@jest\/globals/.test(text)) return "runner";
  if (HOISTED.test(text)) return "mock";
  return text === MOCKS_READY ? "mocks ready" : "rest";
}

/** The source map keeps each statement's own line. */
export const statementsInOrder: ts.TransformerFactory<ts.SourceFile> =
  ({ factory }) =>
  (file) => {
    const turns = new Map(
      file.statements.map((statement) => [statement, TURNS.indexOf(turnOf(statement))]),
    );
    const sorted = [...turns].sort((a, b) => a[1] - b[1]).map(([statement]) => statement);
    const isSame = sorted.every((statement, index) => statement === file.statements[index]);
    return isSame ? file : factory.updateSourceFile(file, sorted);
  };
