// Edits that put in what beginners often leave out. Unlike the small edits, none of these is a slip itself.
import ts from "typescript";
import type { Splice } from "../../edits/small-edit";
import { isCalled, isPlace, isWritten, methodOf, operatorOf } from "../../edits/syntax";
import { dropsItsResult, fallsThrough, isNeverRead } from "./oddities";
import type { Program } from "./program";
import { after, around, before, loopAround, neighbour, nodesIn } from "./proposal";

const MOST_HOMES = 4;

const PATH_METHOD = /^(moveTo|lineTo|arc|rect|ellipse|closePath)$/;

/** A result that goes nowhere, or into a variable where a field was meant. */
function stores(node: ts.Expression): Splice[][] {
  if (dropsItsResult(node) && ts.isCallExpression(node)) {
    const owner = (node.expression as ts.PropertyAccessExpression).expression.getText();
    const target = owner === "Math" ? node.arguments.at(0)?.getText() : owner;
    // A list that is a constant must be filled again instead.
    const refill = around(node, `${target}.splice(0, Infinity, ...`, ")");
    return [[before(node, `${target} = `)], refill];
  }
  const isSet = ts.isVariableDeclaration(node.parent) || operatorOf(node) === "=";
  if (!isSet || !ts.findAncestor(node, ts.isClassLike) || !isNeverRead(node)) return [];
  const name = ts.isVariableDeclaration(node.parent) ? node.parent.name : node.getChildAt(0);
  return [[before(node, `this.${name.getText()} = `)]];
}

/** The result of one of the student's own functions may belong in a field or a variable that is used nearby. */
function homesFor(call: ts.Expression): Splice[][] {
  const nearby = nodesIn(ts.findAncestor(call, ts.isFunctionLike) ?? call, ts.isExpression)
    .filter((node) => isPlace(node) && !isCalled(node) && /^(this\.)?[#\w$]+$/.test(node.getText()))
    .filter((node) => !/_\d+$/.test(node.getText()))
    .sort((a, b) => Math.abs(a.pos - call.end) - Math.abs(b.pos - call.end));
  const names = [...new Set(nearby.map((node) => node.getText()))].slice(0, MOST_HOMES);
  return [...names.map((name) => [before(call, `${name} = `)]), [before(call, "return ")]];
}

function inExpressions(node: ts.Expression): Splice[][] {
  const [operator, text] = [operatorOf(node), node.getText()];
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  const canWait = owner && ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Async;
  const found: Splice[][] = [];
  if (ts.isCallExpression(node) && canWait && !ts.isAwaitExpression(node.parent))
    found.push(around(node, "(await ", ")"));
  if (ts.isBinaryExpression(node)) {
    const { left, right } = node;
    const asText = (side: ts.Node): Splice[] => around(side, "JSON.stringify(", ")");
    const isValue = (side: ts.Node): boolean => isPlace(side) || ts.isCallExpression(side);
    if (operator === "%")
      found.push(around(node, "((", `+ ${right.getText()}) % ${right.getText()})`));
    if (/^[=!]==?$/.test(operator ?? "") && isValue(left) && isValue(right))
      found.push([...asText(left), ...asText(right)]);
    if (operator === "+=" && ts.isElementAccessExpression(left))
      found.push(around(node, `(${left.getText()} ??= 0, `, ")"));
  }
  const isOperand = /^[-+*]$/.test(operatorOf(node.parent) ?? "");
  if (ts.isElementAccessExpression(node) && isOperand && !isWritten(node))
    found.push(around(node, "(", " ?? 0)"));
  if (/^(Number\.)?parse(Int|Float)$/.test(text) && isCalled(node))
    found.push([{ at: node.getStart(), length: text.length, text: "Number" }]);
  if (methodOf(node) === "split") found.push([after(node, ".filter(Boolean)")]);
  if (ts.isRegularExpressionLiteral(node))
    for (const flag of "gi")
      if (!text.split("/").at(-1)?.includes(flag)) found.push([after(node, flag)]);
  return found;
}

/** A flag that is never set back, or a best so far that is never renewed. */
function updates({ expression: asked, thenStatement }: ts.IfStatement): Splice[][] {
  const flag = ts.isPrefixUnaryExpression(asked) ? asked.operand : asked;
  if (isPlace(flag) && flag.getText().startsWith("this."))
    return ["false", "true"].map((value) =>
      around(asked, "[", `, ${flag.getText()} = ${value}][0]`),
    );
  const [set, field] = /(\w+\.\w+) = true/.exec(thenStatement.getText()) ?? [];
  if (set) return [around(asked, `(${field} = false, `, ")")];
  if (!ts.isBinaryExpression(asked) || !/^[<>]=?$/.test(operatorOf(asked) ?? "")) return [];
  const [left, right] = [asked.left, asked.right];
  return [
    [left, right],
    [right, left],
  ]
    .filter(
      ([best]) => ts.isIdentifier(best) && !thenStatement.getText().includes(`${best.getText()} =`),
    )
    .map(([best, next]) => around(thenStatement, `{ ${best.getText()} = ${next.getText()}; `, "}"));
}

/** This `if`, and those straight after it. */
function ifsFrom(statement: ts.Statement | undefined): ts.Statement[] {
  return statement && ts.isIfStatement(statement)
    ? [statement, ...ifsFrom(neighbour(statement, 1))]
    : [];
}

/** A variable that starts afresh in each round, or a verdict that is given in the first. */
function movedOutOfLoop(node: ts.Statement): Splice[][] {
  const loop = loopAround(node);
  if (!loop || !ts.isBlock(loop.parent)) return [];
  const [at, text] = [node.getStart(), node.getText()];
  const [start, name] = /^(?:let|const) ([\w$]+) = /.exec(text) ?? [];
  if (start?.startsWith("let"))
    return [
      [{ at, length: start.length, text: `var ${name} = ${name} !== undefined ? ${name} : ` }],
    ];
  const isVerdict = /^(return( [\w$."-]+)?;|throw new)/.test(text) && !text.includes("\n");
  return isVerdict ? [[{ at, length: text.length, text: ";" }, after(loop, text)]] : [];
}

function inStatements(node: ts.Statement): Splice[][] {
  const [previous, next] = [neighbour(node, -1), neighbour(node, 1)];
  const found = ts.isIfStatement(node) ? updates(node) : [];
  const followsIf = previous && ts.isIfStatement(previous) && !previous.elseStatement;
  if (followsIf && (ts.isIfStatement(node) || ts.isExpressionStatement(node)))
    found.push([before(node, "else ")]);
  if (followsIf && ts.isIfStatement(node) && next && ts.isIfStatement(next))
    found.push(ifsFrom(node).map((each) => before(each, "else ")));
  found.push(...movedOutOfLoop(node));
  if (fallsThrough(node)) found.push([after(node, "break;")]);
  const draws = (statement?: ts.Statement): boolean =>
    statement !== undefined &&
    ts.isExpressionStatement(statement) &&
    PATH_METHOD.test(methodOf(statement.expression) ?? "");
  if (!draws(node) || !ts.isBlock(node.parent)) return found;
  const canvas = node.getText().replace(/\.\w+\([^]*/, "");
  if (!draws(previous) && !previous?.getText().includes("beginPath"))
    found.push([before(node, `${canvas}.beginPath();`)]);
  if (!draws(next) && !/\.(fill|stroke)/.test(next?.getText() ?? ""))
    found.push([after(node, `${canvas}.stroke();`)], [after(node, `${canvas}.fill();`)]);
  return found;
}

export function omissionsAt(node: ts.Node, program: Program): Splice[][] {
  if (ts.isExpression(node) && program.dropsResult(node)) return homesFor(node);
  if (ts.isExpression(node)) return [...stores(node), ...inExpressions(node)];
  return ts.isStatement(node) ? inStatements(node) : [];
}
