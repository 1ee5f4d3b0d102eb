// Node's own types take a while to read, so only code that uses something of Node's is checked with them.
import ts from "typescript";
import { kitFile, readText } from "../base/files";
import { isNodeModule } from "../library/catalogue";
import { eachNode } from "./edits";

/** Where they stand among the compiler's libraries. */
export const NODE_TYPES = "node/";

const OF_NODE =
  /\b(require|module|exports|process|Buffer|global|__dirname|__filename|(set|clear)Immediate|NodeJS|captureStackTrace|stackTraceLimit|import\.meta|unref|(setTimeout|setInterval)\(.*\)\.ref)\b/;

let texts: Record<string, string> | undefined;

export function nodeTypesText(name: string): string | undefined {
  texts ??= JSON.parse(readText(kitFile("dist/library/node-types.json"))) as Record<string, string>;
  return texts[name.slice(NODE_TYPES.length)];
}

export function mentionsNode(code: string): boolean {
  const specifiers = [...code.matchAll(/\b(?:from|import)\s*\(?["']([\w:/]+)["']/g)];
  return OF_NODE.test(code) || specifiers.some(([, specifier]) => isNodeModule(specifier));
}

/** Editors add an import of a package or of Node's as one types, and leave it when the name is gone. */
export function isInUnusedImport({ file, start = 0 }: ts.Diagnostic): boolean {
  const statement = file?.statements.find(({ pos, end }) => pos <= start && start < end);
  if (!file || !statement || !ts.isImportDeclaration(statement) || !statement.importClause)
    return false;
  if (/^["']\./.test(statement.moduleSpecifier.getText())) return false;
  const imported = new Set<string>();
  eachNode(statement.importClause, (node) => {
    if (ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name === node)
      imported.add(node.text);
  });
  let isUsed = false;
  for (const other of file.statements.filter((each) => each !== statement)) {
    eachNode(other, (node) => {
      isUsed ||= ts.isIdentifier(node) && imported.has(node.text) && isReference(node);
    });
  }
  return !isUsed;
}

/** Not a name after a dot, and not one that is being declared. */
export function isReference(name: ts.Identifier): boolean {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent) || ts.isExportSpecifier(parent)) return true;
  return (parent as ts.NamedDeclaration).name !== name;
}
