// Which nodes of a file are routines and places, and what each of those does.
import ts from "typescript";
import { shortened } from "../../base/words";
import { eachNode } from "../../compile/edits";
import { isAssignment, isCalled, isCondition, isStep, isWritten } from "../../edits/syntax";
import { wordsIn } from "../code-map";
import type { Place, Routine } from "../code-map";
import { changedBy } from "./lasting";
import { oddityOf } from "./oddities";
import { MAX_CODE_LENGTH, partsOf, partsOfGuard } from "./parts";
import type { Program } from "./program";
import { asWritten } from "./translated";

/** Beyond this, an expression is mostly a function with places of its own. */
const MOST_LETTERS = 200;

type WithBody = ts.FunctionLikeDeclaration & { body: ts.Node };

/** A function that is called where it is written only wraps the file. */
export function isRoutine(node: ts.Node): node is WithBody {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined && !isCalled(node);
}

function nameOf(node: ts.Node): string | undefined {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  if (!ts.isPropertyDeclaration(node.parent)) return name?.getText();
  return node.parent.name.getText();
}

export function routineOf(node: WithBody): Omit<Routine, "file" | "line" | "lastLine"> | undefined {
  const owner = ts.findAncestor(node, ts.isClassLike);
  const name = ts.isConstructorDeclaration(node) ? "constructor" : nameOf(node);
  if (name === undefined) return undefined;
  const className = owner && nameOf(owner);
  return {
    name: className ? `${className}.${name}` : name,
    at: node.body.getStart(),
    end: node.body.end,
    isExpression: !ts.isBlock(node.body),
    parameters: node.parameters.flatMap(({ name: each }) =>
      ts.isIdentifier(each) ? each.text : [],
    ),
  };
}

export function roleOf(node: ts.Node): Place["role"] | undefined {
  const { parent } = node;
  if (ts.isBreakOrContinueStatement(node) || (ts.isReturnStatement(node) && !node.expression))
    return "jump";
  const isDefinition = (value: ts.Node): boolean =>
    ts.isFunctionLike(value) ||
    ts.isClassLike(value) ||
    (isAssignment(value) && isDefinition(value.right));
  if (!ts.isExpression(node) || isDefinition(node)) return undefined;
  if (isCondition(node)) return ts.isConditionalExpression(parent) ? undefined : "condition";
  if (ts.isReturnStatement(parent) || (ts.isArrowFunction(parent) && parent.body === node))
    return "return";
  const { initializer, expression } = parent as unknown as Record<string, ts.Node>;
  if (
    ts.isVariableDeclaration(parent) ||
    ts.isPropertyDeclaration(parent) ||
    ts.isParameter(parent)
  )
    return initializer === node ? "store" : undefined;
  const isWhole = ts.isForStatement(parent) || (ts.isStatement(parent) && expression === node);
  if (!isWhole || ts.isStringLiteral(node)) return undefined;
  return isAssignment(node) || isStep(node) ? "store" : "action";
}

function targetOf(node: ts.Node): ts.Node | undefined {
  if (!ts.isExpressionStatement(node.parent) && !ts.isForStatement(node.parent))
    return (node.parent as ts.NamedDeclaration).name;
  return isAssignment(node) ? node.left : undefined;
}

function readsOf(whole: ts.Node): string[] {
  const names = new Set<string>();
  eachNode(whole, (node) => {
    if (!ts.isMemberName(node)) return;
    const isField = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    if (!isWritten(isField ? node.parent : node)) names.add(node.text);
  });
  return [...names];
}

function writesOf(node: ts.Node, target: ts.Node | undefined, isShared: boolean): Place["writes"] {
  const text = asWritten(changedBy(node) ?? target ?? node);
  if (!changedBy(node) && !target) return [];
  const [, field] = /^this\.([#\w$]+)/.exec(text) ?? [];
  if (field) return [{ name: field, isLocal: false }];
  // A pattern such as `[a, b]` sets all its names.
  const names = text.match(/^[[{]/.test(text) ? /[\w$]+/g : /^[#\w$]+/g) ?? [];
  return names.map((name) => ({ name, isLocal: !isShared }));
}

/** A function inside it has places of its own. */
function workOf(node: ts.Node, program: Program): number {
  if (ts.isFunctionLike(node)) return 0;
  const isOperation = ts.isBinaryExpression(node) && !/^[=,]$/.test(node.operatorToken.getText());
  const isWork =
    isOperation ||
    isStep(node) ||
    ts.isPrefixUnaryExpression(node) ||
    ts.isConditionalExpression(node) ||
    ts.isElementAccessExpression(node) ||
    (ts.isCallExpression(node) && node.arguments.length > 0 && !program.isOwnCall(node));
  let work = Number(isWork);
  ts.forEachChild(node, (child) => void (work += workOf(child, program)));
  return work;
}

export function factsOf(
  node: ts.Node,
  role: Place["role"],
  isAtTop: boolean,
  program: Program,
): Omit<Place, "file" | "line"> {
  const target = role === "store" ? targetOf(node) : undefined;
  const stores = target && ts.isExpression(target) ? asWritten(target) : undefined;
  const isField = ts.isPropertyDeclaration(node.parent);
  const parts = partsOf(node);
  const isCallback = ts.isArrowFunction(node.parent) && ts.isCallExpression(node.parent.parent);
  const [, shares] =
    (isAtTop || isField ? /^([#\w$]+)$/ : /^this\.([#\w$]+)$/).exec(stores ?? "") ?? [];
  return {
    at: node.getStart(),
    end: node.end,
    role,
    stores,
    callback: isCallback ? shortened(asWritten(node), MAX_CODE_LENGTH) : undefined,
    shares,
    reads: readsOf(node),
    writes: writesOf(node, target, isAtTop || isField),
    work: workOf(node, program),
    words: wordsIn(asWritten(node).slice(0, MOST_LETTERS)),
    parts: parts.length > 0 ? parts : partsOfGuard(node),
    oddity: oddityOf(node, program),
  };
}
