// The small edits of a source: the slips that people make, and so also the fixes of those slips.
import ts from "typescript";
import { parse } from "../compile/members";
import { callAndResultChanges } from "./calls";
import { operatorChanges } from "./operators";
import type { SmallEdit } from "./small-edit";
import { statementChanges } from "./statements";
import { valueChanges } from "./values";
import { Vocabulary } from "./vocabulary";

/** Types, imports and exports do nothing as the code runs. */
function isInert(node: ts.Node): boolean {
  return (
    ts.isTypeNode(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    (ts.isExpressionStatement(node) && /^module\.exports = [\w\s{},]+;?$/.test(node.getText()))
  );
}

/** @returns the function that gives the edits of one node of this file, without those of its parts */
export function editorOf(file: ts.SourceFile): (node: ts.Node) => SmallEdit[] {
  const words = new Vocabulary(file);
  return (node) =>
    [
      ...operatorChanges(node),
      ...valueChanges(node, words),
      ...callAndResultChanges(node, words),
      ...statementChanges(node),
    ].map((change) => ({
      ...change,
      line: file.getLineAndCharacterOfPosition(change.at).line + 1,
    }));
}

/**
 * In a fixed order: by place, and at each place the likeliest first. Apply one with `spliced`.
 * An edited source still parses. It may have a type error, loop for ever, or do the same as before.
 * @param name its ending tells JavaScript from TypeScript
 */
export function smallEdits(name: string, text: string): SmallEdit[] {
  const file = parse(name, text);
  const editsOf = editorOf(file);
  const edits: SmallEdit[] = [];
  const visit = (node: ts.Node): void => {
    if (isInert(node)) return;
    edits.push(...editsOf(node));
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(file, visit);
  return edits.sort((a, b) => a.at - b.at);
}
