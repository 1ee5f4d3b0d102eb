// Expressions that can be worked out again without changing anything, so that many repairs can be tried in one run.
import ts from "typescript";
import { isAssignment, isCalled, isStep, isVariable, isWritten } from "../../edits/syntax";

const PURE_CALL =
  /^(Math\.(?!random)\w+|Number(\.\w+)?|String|parse(Int|Float)|isNaN|Array\.isArray)$|\.(includes|(lastI|i)ndexOf|(starts|ends)With|char(Code)?At|at|to(Lower|Upper)Case|toString|toFixed|trim|substring|join|has|get[A-Z]\w*|get)$/;

function isPure(node: ts.Node): boolean {
  if (ts.isCallExpression(node))
    return (
      PURE_CALL.test(node.expression.getText()) &&
      node.arguments.every(isPure) &&
      isPure(node.expression)
    );
  const isPlain =
    ts.isMemberName(node) ||
    ts.isLiteralExpression(node) ||
    ts.isPropertyAccessExpression(node) ||
    ts.isElementAccessExpression(node) ||
    ts.isParenthesizedExpression(node) ||
    ts.isConditionalExpression(node) ||
    ts.isTypeOfExpression(node) ||
    ts.isTemplateExpression(node) ||
    ts.isTemplateSpan(node) ||
    (ts.isToken(node) && node.kind !== ts.SyntaxKind.SuperKeyword) ||
    (ts.isBinaryExpression(node) && !isAssignment(node)) ||
    (ts.isPrefixUnaryExpression(node) && !isStep(node));
  return isPlain && !ts.forEachChild(node, (child) => !isPure(child));
}

const known = new WeakMap<ts.Node, ts.Node | undefined>();

/** The largest such expression that holds this node, if there is one. */
export function pureAround(node: ts.Node): ts.Node | undefined {
  if (known.has(node)) return known.get(node);
  const outer = isPure(node) ? (pureAround(node.parent) ?? node) : undefined;
  const isValue = outer && ts.isExpression(outer) && (!ts.isIdentifier(outer) || isVariable(outer));
  const found =
    isValue && !isWritten(outer) && !isCalled(outer) && !ts.isDeleteExpression(outer.parent)
      ? outer
      : undefined;
  known.set(node, found);
  return found;
}
