// Code that is legal and seldom meant. It is a clue only where a failing check ran it.
import ts from "typescript";
import { grouped } from "../../base/lists";
import { isVariable, isWritten, methodOf, operatorOf } from "../../edits/syntax";
import type { Oddity } from "../code-map";
import { isUnfilledTemplate } from "./misreadings";
import type { Program } from "./program";
import { nodesIn, remembered } from "./proposal";

/** Methods that change nothing, and only give something back. */
const PURE_METHOD =
  /^(to(Lower|Upper)Case|toFixed|toSorted|toReversed|trim\w*|replace(All)?|concat|slice|substring|filter|split|join|flat|pad(Start|End)|floor|ceil|round|abs|min|max)$/;

export function dropsItsResult(node: ts.Node): boolean {
  if (!ts.isExpressionStatement(node.parent)) return false;
  const isOwn = node.getText().startsWith(`this.${methodOf(node)}(`);
  return (
    (PURE_METHOD.test(methodOf(node) ?? "") && !isOwn) ||
    /^([-+*/]|===?)$/.test(operatorOf(node) ?? "")
  );
}

const namesIn = remembered((owner) => grouped(nodesIn(owner, ts.isIdentifier), ({ text }) => text));

/** Whether it gives a value to a function's own variable, which nothing reads afterwards. */
export function isNeverRead(node: ts.Node): boolean {
  const { parent } = node;
  const isDeclared = ts.isVariableDeclaration(parent);
  const isSet = operatorOf(node) === "=" && ts.isExpressionStatement(parent);
  const name = isDeclared ? parent.name : isSet && (node as ts.BinaryExpression).left;
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  if (!name || !ts.isIdentifier(name) || !owner) return false;
  if (!isDeclared && !owner.parameters.some((each) => each.name.getText() === name.text))
    return false;
  const loop = ts.findAncestor(node, (outer) => ts.isIterationStatement(outer, false));
  const from = loop && !isDeclared ? loop.pos : node.end;
  const later = (namesIn(owner).get(name.text) ?? []).filter(({ pos }) => pos >= from);
  return !later.some((other) => {
    const isSetAgain = isWritten(other) && operatorOf(other.parent) === "=";
    return ts.isShorthandPropertyAssignment(other.parent) || (isVariable(other) && !isSetAgain);
  });
}

export function fallsThrough(statement: ts.Node): boolean {
  const clause = statement.parent;
  if (!ts.isCaseClause(clause) || clause.statements.at(-1) !== statement) return false;
  return ts.isExpressionStatement(statement) && clause.parent.clauses.at(-1) !== clause;
}

export function oddityOf(node: ts.Node, program: Program): Oddity | undefined {
  if (!ts.isExpression(node)) return undefined;
  if (dropsItsResult(node) || program.dropsResult(node)) return "unused-result";
  if (nodesIn(node, isUnfilledTemplate).length > 0) return "unfilled-template";
  if (isNeverRead(node)) return "unused-value";
  if (fallsThrough(node.parent)) return "falls-through";
  if (/^[\w.]+\.(forEach|filter)\(async\b/.test(node.getText())) return "unawaited-callback";
  return /\^ 2\b/.test(node.getText()) && !/["'`]|=>/.test(node.getText()) ? "caret" : undefined;
}
