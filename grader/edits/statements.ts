// Edits of whole statements.
import ts from "typescript";
import { changes, isAssignment, isStep, swapped } from "./syntax";
import type { Change } from "./syntax";

function isDroppable(node: ts.Node): boolean {
  if (ts.isExpressionStatement(node))
    return !ts.isStringLiteral(node.expression) && !node.getText().startsWith("super(");
  // To drop a function's last `return` is no slip that anyone makes.
  if (ts.isReturnStatement(node)) return !ts.isFunctionLike(node.parent.parent);
  return ts.isBreakOrContinueStatement(node) || ts.isThrowStatement(node);
}

function flowChanges(node: ts.Statement): Change[] {
  const text = node.getText();
  const instead = (start: string): Change[] => changes("flow", node, [text.replace(/^\w+/, start)]);
  const isInLoop = ts.findAncestor(node, (outer) =>
    ts.isFunctionLike(outer) ? "quit" : ts.isIterationStatement(outer, false),
  );
  if (ts.isBreakStatement(node)) return isInLoop && !node.label ? instead("continue") : [];
  if (ts.isContinueStatement(node)) return instead("break");
  if (ts.isWhileStatement(node)) return /\b(break|continue)\b/.test(text) ? [] : instead("if");
  if (ts.isIfStatement(node))
    return node.elseStatement || /\b(return|throw|break)\b/.test(text) ? [] : instead("while");
  if (ts.isReturnStatement(node) || ts.isThrowStatement(node))
    return isInLoop ? changes("flow", node, ["continue;", "break;"]) : [];
  if (!ts.isExpressionStatement(node) || !ts.findAncestor(node, ts.isFunctionLike)) return [];
  const isLast = ts.isBlock(node.parent) && node.parent.statements.at(-1) === node;
  const isChange = isAssignment(node.expression) || isStep(node.expression);
  const isBranch =
    ts.isIfStatement(node.parent) || (isLast && ts.isIfStatement(node.parent.parent));
  const whole = text.replace(/;?$/, ";");
  return changes("flow", node, [
    ...((isLast || isBranch) && !isChange ? [`return ${text}`] : []),
    ...(isBranch ? [`{ ${whole} ${isInLoop ? "break" : "return"}; }`] : []),
  ]);
}

function orderChanges(node: ts.Statement): Change[] {
  if (!ts.isBlock(node.parent)) return [];
  const next = node.parent.statements.at(node.parent.statements.indexOf(node) + 1);
  const acts = (statement: ts.Statement): boolean =>
    ts.isExpressionStatement(statement) || ts.isIfStatement(statement);
  const moves = (statement: ts.Statement): boolean =>
    (acts(statement) || ts.isVariableStatement(statement)) && /[;}]$/.test(statement.getText());
  return next && moves(node) && moves(next) && (acts(node) || acts(next))
    ? swapped(node, next)
    : [];
}

export function statementChanges(node: ts.Node): Change[] {
  if (!ts.isStatement(node)) return [];
  return [
    ...(isDroppable(node) ? changes("statement", node, [";"]) : []),
    ...flowChanges(node),
    ...orderChanges(node),
  ];
}
