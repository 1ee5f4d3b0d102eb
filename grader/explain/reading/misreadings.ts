// Repairs for a piece of the language that does something else than a beginner expects.
import ts from "typescript";
import type { Splice } from "../../edits/small-edit";
import { isPlace, isWritten, methodOf, operatorOf } from "../../edits/syntax";
import { after, around, before, instead, nodesIn, remembered } from "./proposal";
import type { Proposal } from "./proposal";

export function isUnfilledTemplate(node: ts.Node): node is ts.StringLiteral {
  return ts.isStringLiteral(node) && /\$\{[^`]+\}/.test(node.text);
}

function inCalls(node: ts.CallExpression): Splice[][] {
  const [method = "", last] = [methodOf(node), node.arguments.at(-1)];
  if (!last || ts.isSpreadElement(last) || !ts.isPropertyAccessExpression(node.expression))
    return [];
  const owner = node.expression.expression.getText();
  if (owner === "Math" && /^(min|max)$/.test(method) && isPlace(last))
    return [[before(last, "...")]];
  if (node.arguments.length > 1) return [];
  if (method === "reduce") return [[after(last, ", 0")]];
  if (!/^(includes|indexOf)$/.test(method) || !isPlace(last)) return [];
  const isEqual = `(__it) => JSON.stringify(__it) === JSON.stringify(${last.getText()})`;
  return [[instead(node, `${owner}.${method === "includes" ? "some" : "findIndex"}(${isEqual})`)]];
}

const keysIn = remembered((owner) => {
  const accesses = nodesIn(owner, ts.isElementAccessExpression);
  return new Set(accesses.map(({ argumentExpression }) => argumentExpression.getText()));
});

/** `thing.key`, where `key` is a variable that holds the name. */
function inBrackets(node: ts.PropertyAccessExpression): Splice[][] {
  const [name, owner] = [node.name.text, ts.findAncestor(node, ts.isFunctionLike)];
  if (!owner || !ts.isIdentifier(node.expression)) return [];
  return /^(key|prop|property|field)$/.test(name) || keysIn(owner).has(name)
    ? [[instead(node, `${node.expression.text}[${name}]`)]]
    : [];
}

function misreadings(node: ts.Node): Splice[][] {
  if (isUnfilledTemplate(node)) return [[instead(node, `\`${node.text}\``)]];
  if (ts.isCallExpression(node)) return inCalls(node);
  if (ts.isPropertyAccessExpression(node)) return inBrackets(node);
  if (!ts.isBinaryExpression(node) || operatorOf(node) !== "in") return [];
  return [[instead(node, `${node.right.getText()}.includes(${node.left.getText()})`)]];
}

/** Two entries of a table that have each other's values. */
function swappedEntries(node: ts.Node): Proposal[] {
  if (!ts.isPropertyAssignment(node) || ts.findAncestor(node, ts.isFunctionLike)) return [];
  const next = node.parent.properties.at(node.parent.properties.indexOf(node) + 1);
  const isRow = ts.isObjectLiteralExpression(node.parent.parent.parent);
  if (!next || !ts.isPropertyAssignment(next) || isRow) return [];
  const [one, other] = [node.initializer, next.initializer];
  return [
    { kind: "entries", splices: [instead(one, other.getText()), instead(other, one.getText())] },
  ];
}

/** A number that is used whole where its half was meant, or the other way round. */
function scaled(node: ts.Node): Proposal[] {
  const { parent } = node;
  const isArgument = ts.isCallExpression(parent) && parent.expression !== node;
  const isUsed = isArgument || /^[-+*<>]=?$/.test(operatorOf(parent) ?? "");
  if (!isUsed || !isPlace(node) || isWritten(node) || node.getText().startsWith("Math.")) return [];
  return [" / 2)", " * 2)"].map((end) => ({ kind: "scale", splices: around(node, "(", end) }));
}

export function misreadingsAt(node: ts.Node): Proposal[] {
  const found = misreadings(node).map((splices): Proposal => ({ kind: "missing", splices }));
  return [...found, ...swappedEntries(node), ...scaled(node)];
}
