// What goes around statements and expressions, so that a run tells of each.
import ts from "typescript";
import { holdsCode, namesIn } from "./scopes";
import { codeOf, FRAME } from "./site-list";
import type { SiteList } from "./site-list";

export type Wrapping = [before: string, after: string];

export function isDirective(node: ts.Node): boolean {
  return ts.isExpressionStatement(node) && ts.isStringLiteral(node.expression);
}

/** Where a function's first statement may go. */
export function afterDirectives(body: ts.Block): number {
  const firstOwn = body.statements.findIndex((statement) => !isDirective(statement));
  const directives = body.statements.slice(0, firstOwn < 0 ? undefined : firstOwn);
  return directives.at(-1)?.end ?? body.getStart() + 1;
}

function idOf(loop: ts.Node): string {
  return `${loop.getSourceFile().fileName} ${loop.pos}`;
}

function takesStep(node: ts.Statement): boolean {
  if (ts.isVariableStatement(node)) {
    const isAmbient = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
    return !isAmbient && !node.declarationList.declarations.every(holdsCode);
  }
  if (ts.isExpressionStatement(node)) return !isDirective(node);
  return (
    [
      ts.isReturnStatement,
      ts.isThrowStatement,
      ts.isBreakOrContinueStatement,
      ts.isSwitchStatement,
    ].some((isOfKind) => isOfKind(node)) || ts.isIterationStatement(node, false)
  );
}

/** Conditions take steps of their own, so `if` needs none here. */
function stepBefore(node: ts.Statement, sites: SiteList): string {
  let inner = node;
  while (ts.isLabeledStatement(inner)) inner = inner.statement;
  if (!takesStep(inner) || ts.isLabeledStatement(node.parent)) return "";
  if (ts.isSwitchStatement(inner)) return `${sites.before(node, {}, inner.expression.end)};`;
  if (!ts.isIterationStatement(inner, false)) return `${sites.before(node)};`;
  const first = ts.isForStatement(inner) ? inner.initializer : undefined;
  const isSilent = !first && !ts.isForOfStatement(inner) && !ts.isForInStatement(inner);
  const more = { code: first && codeOf(first), begins: idOf(inner), isSilent };
  return `${sites.before(node, more, inner.statement.pos)};`;
}

/** The body of a loop that has no condition to tell of its rounds. */
function round(body: ts.Statement, sites: SiteList): Wrapping {
  const loop = body.parent;
  const isEach = ts.isForOfStatement(loop) || ts.isForInStatement(loop);
  if (!isEach && !(ts.isForStatement(loop) && !loop.condition)) return ["", ""];
  const head = isEach ? loop.initializer : undefined;
  const renews =
    head &&
    (ts.isVariableDeclarationList(head) ? namesIn(head.declarations[0].name) : [codeOf(head)]);
  const more = { loop: idOf(loop), renews };
  const step = `${sites.step("round", [loop, body.pos], [loop.getStart(), body.pos], more)};`;
  const waits = ts.isForOfStatement(loop) && loop.awaitModifier;
  return waits ? [`${step}try{`, `}finally{${FRAME}.away()}`] : [step, ""];
}

export function aroundStatement(node: ts.Statement, sites: SiteList): Wrapping {
  const isInList = "statements" in node.parent;
  if (isInList) return [stepBefore(node, sites).replace(/^./, ";$&"), ""];
  const isBody = ts.isIfStatement(node.parent) || ts.isIterationStatement(node.parent, false);
  if (!isBody) return ["", ""];
  const [begin, end] = round(node, sites);
  return [`{${begin}${stepBefore(node, sites)}`, `${end}}`];
}

function condition(node: ts.Expression, sites: SiteList): Wrapping {
  const { parent } = node;
  const isHead = ts.isWhileStatement(parent) || ts.isForStatement(parent);
  const more = { code: codeOf(node), loop: isHead ? idOf(parent) : undefined };
  // Its statement has taken a step already.
  const first = ts.isConditionalExpression(parent)
    ? ""
    : `${sites.before(node, { code: more.code })},`;
  const ifTrue = sites.add("true", node.getStart(), node.end, more);
  sites.add("false", node.getStart(), node.end, more);
  return [` (${first}${FRAME}.test(${ifTrue},(`, ")))"];
}

export function returned(node: ts.Expression, sites: SiteList): Wrapping {
  const start = (ts.isReturnStatement(node.parent) ? node.parent : node).getStart();
  return [` ${FRAME}.gives(${sites.add("return", start, node.end)},(`, "))"];
}

/** By what its statement, or the expression around it, does with it. */
export function aroundExpression(node: ts.Expression, sites: SiteList): Wrapping {
  const { parent } = node;
  const isTested =
    ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  if (isTested || (parent as ts.ConditionalExpression | ts.ForStatement).condition === node)
    return condition(node, sites);
  if (ts.isForStatement(parent) && parent.incrementor === node)
    return [`${sites.before(node, { code: codeOf(node) })},`, ""];
  if (ts.isReturnStatement(parent)) return returned(node, sites);
  const isAwaited =
    ts.isAwaitExpression(parent) ||
    ts.isYieldExpression(parent) ||
    (ts.isForOfStatement(parent) && parent.awaitModifier && parent.expression === node);
  return isAwaited ? [` ${FRAME}.away(`, ")"] : ["", ""];
}

/** Other code runs while a function waits, and the function may go on under another caller. */
export function aroundPause(node: ts.Node, sites: SiteList): Wrapping {
  if (!ts.isAwaitExpression(node) && !ts.isYieldExpression(node)) return ["", ""];
  const site = sites.add("back", node.getStart(), node.getStart());
  return [` ${FRAME}.back(${site},`, node.expression ? ")" : ` ${FRAME}.away())`];
}
