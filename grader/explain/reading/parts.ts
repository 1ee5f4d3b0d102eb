// The pieces of an expression whose values tell a reader what happened on its line.
import ts from "typescript";
import { isAssignment, isCalled, isPlace, isStep, isWritten, operatorOf } from "../../edits/syntax";
import type { Part } from "../code-map";
import { asWritten } from "./translated";

export const MAX_CODE_LENGTH = 40;

/** Code that could do harm if it were run a second time. */
const HAS_EFFECT = /[(=]|\+\+|--/;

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
  if (changed && !HAS_EFFECT.test(changed.getText())) add(changed, "ahead");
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

/** A line such as `return true` has no values of its own. What tells is why it was reached. */
export function partsOfGuard(node: ts.Node): Part[] {
  const guard = ts.findAncestor(node.parent, (outer) =>
    ts.isFunctionLike(outer) ? "quit" : ts.isIfStatement(outer),
  );
  if (!guard || node.pos < (guard as ts.IfStatement).expression.end) return [];
  return partsOf((guard as ts.IfStatement).expression)
    .filter(({ code }) => !HAS_EFFECT.test(code))
    .map((part) => ({ ...part, form: "ahead" }));
}
