// What the makers of edits share: ways to change a node, and questions about where it stands.
import ts from "typescript";
import type { EditKind, SmallEdit } from "./small-edit";

export type Change = Omit<SmallEdit, "line">;

const lineBreaksIn = (text: string): number => text.split("\n").length - 1;

/** One change for each text. Each is given the line breaks that it lacks, and one with too many is left out. */
export function changes(kind: EditKind, node: ts.Node, texts: string[]): Change[] {
  const original = node.getText();
  return [...new Set(texts)].flatMap((text) => {
    const lacking = lineBreaksIn(original) - lineBreaksIn(text);
    if (text === original || lacking < 0) return [];
    const padded = text + "\n".repeat(lacking);
    return [{ kind, at: node.getStart(), length: original.length, text: padded }];
  });
}

export function swapped(first: ts.Node, second: ts.Node): Change[] {
  if (first.getText() === second.getText()) return [];
  const between = first.getSourceFile().text.slice(first.end, second.getStart());
  const at = first.getStart();
  const text = second.getText() + between + first.getText();
  return [{ kind: "order", at, length: second.end - at, text }];
}

/** The others of each group that has this word. */
export function othersOf(word: string, groups: string[]): string[] {
  return groups
    .map((group) => group.split(" "))
    .flatMap((group) => (group.includes(word) ? group : []))
    .filter((other) => other !== word);
}

export function operatorOf(node: ts.Node): string | undefined {
  return ts.isBinaryExpression(node) ? node.operatorToken.getText() : undefined;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  const kind = ts.isBinaryExpression(node) ? node.operatorToken.kind : 0;
  return ts.SyntaxKind.FirstAssignment <= kind && kind <= ts.SyntaxKind.LastAssignment;
}

export function isStep(
  node: ts.Node,
): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(node.operator);
}

/** Whether it is given a value here, also as a part of `[a, b] = ...`. */
export function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node;
  if (ts.isForOfStatement(parent) || ts.isForInStatement(parent))
    return parent.initializer === node;
  const isPattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isPropertyAssignment(parent);
  return isStep(parent) || (isPattern && isWritten(parent));
}

export function isCalled(node: ts.Node): boolean {
  const { parent } = node;
  // The compiler calls an imported function as `(0, module.name)(...)`.
  if (ts.isParenthesizedExpression(parent) || operatorOf(parent) === ",") return isCalled(parent);
  if (ts.isTaggedTemplateExpression(parent)) return parent.tag === node;
  return ts.isCallOrNewExpression(parent) && parent.expression === node;
}

/** Whether it is the whole of what an `if`, a loop or a `?:` asks. */
export function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent))
    return parent.condition === node;
  const asks = ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  return asks && parent.expression === node;
}

/** Whether a name stands for a variable's value, and is not being declared, nor a property or a label. */
export function isVariable(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node) || ["undefined", "NaN", "Infinity"].includes(node.text)) return false;
  const { name, propertyName, label } = node.parent as unknown as Record<string, ts.Node>;
  return ![name, propertyName, label].includes(node);
}

/** A variable, a field or an item: `i`, `this.size`, `list[i]`. */
export function isPlace(node: ts.Node): boolean {
  return (
    isVariable(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)
  );
}

/** "push" for `list.push(1)`. */
export function methodOf(node: ts.Node): string | undefined {
  const isMethodCall = ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression);
  return isMethodCall ? node.expression.name.text : undefined;
}

/** The outermost function around a node, or else its file. */
export function memberAround(node: ts.Node): ts.Node {
  let member: ts.Node = node.getSourceFile();
  for (let outer = node.parent; outer; outer = outer.parent)
    // A function that is called where it is written only wraps the file.
    if (ts.isFunctionLike(outer) && !isCalled(outer)) member = outer;
  return member;
}
