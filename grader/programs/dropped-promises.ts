// In Node, a promise that fails with nobody waiting for it ends the program. QuickJS does not tell of one.
// So the value of each call that is a statement, such as `main();`, goes to the running program, which watches it.
import ts from "typescript";

/** Declared in each module that uses it: see compile/module-forms.ts. */
const DROPPED = "__dropped";

function droppedCall(node: ts.Node): ts.Expression | undefined {
  if (!ts.isExpressionStatement(node)) return undefined;
  const value = ts.isVoidExpression(node.expression) ? node.expression.expression : node.expression;
  const inner = ts.isParenthesizedExpression(value) ? value.expression : value;
  if (!ts.isCallExpression(inner) && !ts.isNewExpression(inner)) return undefined;
  const isPlain = /^(super|console\.\w+)$/.test(inner.expression.getText());
  return isPlain ? undefined : value;
}

export const watchingDroppedPromises: ts.TransformerFactory<ts.SourceFile> =
  (context) => (file) => {
    const { factory } = context;
    const visit = (node: ts.Node): ts.Node => {
      const call = droppedCall(node);
      if (!call) return ts.visitEachChild(node, visit, context);
      const inside = ts.visitEachChild(call, visit, context);
      return factory.updateExpressionStatement(
        node as ts.ExpressionStatement,
        factory.createCallExpression(factory.createIdentifier(DROPPED), undefined, [inside]),
      );
    };
    return ts.visitEachChild(file, visit, context);
  };
