// The pieces of an expression whose values tell a reader what happened on its line.
import ts from "typescript";
import { isAssignment, isCalled, isPlace, isStep, isWritten, operatorOf } from "../../edits/syntax";
import type { Part } from "../code-map";
import { asWritten } from "./translated";

const MAX_CODE_LENGTH = 40;

/** Their members are the same for everyone, and the others are the compiler's. */
const NOT_DATA = /^(Math|Number|Object|Array|String|JSON|Promise|console|exports|\w+_\d+|__\w*)$/;

/** Wrapped in a call, these would mean something else. */
function mustStayBare(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isTypeOfExpression(parent) || ts.isDeleteExpression(parent)) return true;
  return (
    isWritten(node) || isCalled(node) || (ts.isOptionalChain(node) && ts.isOptionalChain(parent))
  );
}

function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isCallExpression(node))
    return !/^(__|super\b)/.test(node.getText()) && !ts.isExpressionStatement(parent);
  if (!isPlace(node) || NOT_DATA.test(node.getText()) || /^(Math|Number)\./.test(node.getText()))
    return false;
  // Of `head.x` only the whole is shown, and of `list.push(x)` the list.
  return !ts.isPropertyAccessExpression(parent) || isCalled(parent);
}

/** In the order in which they begin. */
export function partsOf(whole: ts.Node): Part[] {
  const parts: Part[] = [];
  const add = (node: ts.Node, form?: Part["form"]): void => {
    const code = asWritten(node);
    if (code.length <= MAX_CODE_LENGTH && !code.includes("__"))
      parts.push({ at: node.getStart(), end: node.end, code, form });
  };
  const changed = isStep(whole)
    ? whole.operand
    : isAssignment(whole) && operatorOf(whole) !== "=" && whole.left;
  // To read it twice must do no harm.
  if (changed && !/[(]|\+\+|--/.test(changed.getText())) add(changed, "ahead");
  const visit = (node: ts.Node): void => {
    if (ts.isFunctionLike(node) || ts.isClassLike(node)) return;
    if (ts.isShorthandPropertyAssignment(node) && !isWritten(node.parent))
      add(node.name, "shorthand");
    else if (isShown(node) && !mustStayBare(node)) add(node);
    ts.forEachChild(node, visit);
  };
  visit(whole);
  return parts;
}
