// Edits of constants and names. Each list has the likeliest slip first.
import ts from "typescript";
import { changes, isCalled, isPlace, isVariable, isWritten, operatorOf, othersOf } from "./syntax";
import type { Change } from "./syntax";
import type { Vocabulary } from "./vocabulary";

/** How many of the source's other names or constants are tried in one place. */
const MOST_OTHERS = 4;

const PAIRED_PROPERTIES = [
  "x y",
  "width height",
  "left right",
  "top bottom",
  "row column",
  "fillStyle strokeStyle",
];

const some = (texts: string[]): string[] => [...new Set(texts)].slice(0, MOST_OTHERS);

function numberChanges(node: ts.NumericLiteral, words: Vocabulary): Change[] {
  const value = Number(node.text);
  const near = Number.isInteger(value) ? [value + 1, value - 1] : [];
  const asText = (number: number): string => (number < 0 ? `(${number})` : String(number));
  const far = [0, 1, value * 2, value / 2, -value].filter(
    (other) => other !== value && (Number.isInteger(other) || !Number.isInteger(value)),
  );
  // No other number is right where the smallest or the largest so far begins.
  const starts =
    value === 0 && ts.isVariableDeclaration(node.parent) ? ["-Infinity", "Infinity"] : [];
  const texts = [...near.map(asText), ...some(words.literalsFor(node)), ...far.map(asText)];
  return changes("constant", node, [...texts, ...starts]);
}

function stringChanges(node: ts.StringLiteral, words: Vocabulary): Change[] {
  const { text, parent } = node;
  const isCode = ts.isExpressionStatement(parent) || parent.getText().startsWith("require(");
  if (isCode || (parent as { name?: ts.Node }).name === node) return [];
  const near = [text === "" ? " " : "", text.trim(), text.toLowerCase(), text.toUpperCase()];
  const texts = near.filter((other) => other !== text).map((other) => JSON.stringify(other));
  return changes("constant", node, [...some(words.literalsFor(node)), ...texts]);
}

/** Whether it counts something: an index, an end of a range, or an argument of `slice`. */
function isCount(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isElementAccessExpression(parent)) return parent.argumentExpression === node;
  if (ts.isPropertyAccessExpression(node) && node.name.text === "length") return true;
  if (ts.isVariableDeclaration(parent)) return ts.isForStatement(parent.parent.parent);
  if (ts.isCallExpression(parent))
    return /\.(slice|splice|substring|substr|charAt|at|repeat)$/.test(parent.expression.getText());
  const isBound = /^[<>]=?$/.test(operatorOf(parent) ?? "");
  return isBound && (parent as ts.BinaryExpression).right === node;
}

function offByOneChanges(node: ts.Node): Change[] {
  const isNumeric =
    isPlace(node) || ts.isCallExpression(node) || /^[-+*/%]$/.test(operatorOf(node) ?? "");
  if (!isNumeric || isWritten(node) || isCalled(node)) return [];
  const isResult = ts.isReturnStatement(node.parent);
  if (!isCount(node) && !isResult) return [];
  // Brackets at the start of a statement would join it to the one before.
  if (ts.findAncestor(node, ts.isStatement)?.getStart() === node.getStart()) return [];
  return changes("off-by-one", node, [`(${node.getText()} + 1)`, `(${node.getText()} - 1)`]);
}

function propertyChanges(node: ts.PropertyAccessExpression, words: Vocabulary): Change[] {
  const paired = othersOf(node.name.text, PAIRED_PROPERTIES);
  const isBuiltIn = /^(Math|Object|Array|Number|String|JSON|console)$/.test(
    node.expression.getText(),
  );
  const others = isBuiltIn ? [] : words.propertiesFor(node);
  return changes("property", node.name, some([...paired, ...others]));
}

export function valueChanges(node: ts.Node, words: Vocabulary): Change[] {
  if (node.kind === ts.SyntaxKind.TrueKeyword) return changes("constant", node, ["false"]);
  if (node.kind === ts.SyntaxKind.FalseKeyword) return changes("constant", node, ["true"]);
  if (ts.isNumericLiteral(node)) return numberChanges(node, words);
  if (ts.isStringLiteral(node)) return stringChanges(node, words);
  const isName = isVariable(node) && !isCalled(node);
  return [
    ...(isName ? changes("name", node, some(words.variablesFor(node))) : []),
    ...(ts.isPropertyAccessExpression(node) ? propertyChanges(node, words) : []),
    ...offByOneChanges(node),
  ];
}
