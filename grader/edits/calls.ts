// Edits of calls, and of what is done to a value on its way. Each list has the likeliest slip first.
import ts from "typescript";
import { changes, isAssignment, isCalled, isPlace, isWritten, methodOf } from "./syntax";
import { operatorOf, othersOf, swapped } from "./syntax";
import type { Change } from "./syntax";
import type { Vocabulary } from "./vocabulary";

const RELATED_METHODS = [
  "floor round ceil trunc",
  "min max",
  "sin cos",
  "push unshift",
  "pop shift",
  "some every",
  "find findLast",
  "indexOf lastIndexOf",
  "includes startsWith endsWith",
  "toLowerCase toUpperCase",
  "padStart padEnd",
  "trim trimStart trimEnd",
  "slice splice",
  "replace replaceAll",
  "map filter",
  "keys values",
  "fill stroke",
  "fillRect strokeRect",
  "moveTo lineTo",
];

const IN_PLACE = ["sort", "reverse", "splice"];
const COPY =
  "((it) => Array.isArray(it) ? it.map((item) => item?.constructor === Object ? { ...item } : item) : it?.constructor === Object ? { ...it } : it)";
const BOUND = `((it) => new Proxy(it, { get: (_, key) => typeof it[key] === "function" ? it[key].bind(it) : it[key] }))`;

function methodChanges(node: ts.CallExpression, access: ts.PropertyAccessExpression): Change[] {
  const [method, owner] = [access.name.text, access.expression.getText()];
  const args = node.arguments.map((argument) => argument.getText());
  const isOfMath = owner === "Math";
  const isUsed = !ts.isExpressionStatement(node.parent);
  const isAngle = isOfMath && ["sin", "cos", "tan"].includes(method) && args.length === 1;
  return [
    ...changes("method", access.name, othersOf(method, RELATED_METHODS)),
    ...(method === "sort" && args.length === 0
      ? changes("sort", node, [`${owner}.sort((a, b) => a - b)`, `${owner}.sort((a, b) => b - a)`])
      : []),
    ...(IN_PLACE.includes(method) && isUsed
      ? changes("copy", access.expression, [`${owner}.slice()`])
      : []),
    ...(isUsed && !isOfMath && owner !== "super" ? changes("unwrap", node, [owner]) : []),
    ...(isAngle ? changes("wrap", node.arguments[0], [`(${args[0]}) * Math.PI / 180`]) : []),
  ];
}

function callChanges(node: ts.CallExpression | ts.NewExpression): Change[] {
  const args = [...(node.arguments ?? [])].filter((argument) => !ts.isSpreadElement(argument));
  const isUsed = !ts.isExpressionStatement(node.parent);
  const isOfOne = ts.isIdentifier(node.expression) || node.getText().startsWith("Math.");
  const inner = isUsed && isOfOne && ts.isCallExpression(node) ? args.slice(0, 2) : [];
  const data = args.filter((argument) => !ts.isFunctionLike(argument));
  return [
    ...(ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)
      ? methodChanges(node, node.expression)
      : []),
    ...changes(
      "unwrap",
      node,
      inner.map((argument) => `(${argument.getText()})`),
    ),
    ...data.slice(1).flatMap((argument, index) => swapped(data[index], argument)),
  ];
}

/** Whether its value is stored, given back or compared. */
function isOutcome(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent))
    return parent.initializer === node;
  if (isAssignment(parent)) return parent.right === node;
  return ts.isReturnStatement(parent) || /^([<>]=?|[=!]==?)$/.test(operatorOf(parent) ?? "");
}

function wrapChanges(node: ts.Node): Change[] {
  const operator = operatorOf(node);
  const text = node.getText();
  const within = (names: string): string[] => names.split(" ").map((name) => `${name}(${text})`);
  if (operator === "/" || (operator === "*" && text.includes("random")))
    return changes("wrap", node, within("Math.floor Math.round Math.ceil"));
  if (operator === "-" || operator === "%") return changes("wrap", node, within("Math.abs"));
  if (!isOutcome(node) || !(isPlace(node) || ts.isCallExpression(node) || operator)) return [];
  if (isWritten(node) || /^([<>=!&|?,])/.test(operator ?? "")) return [];
  const ofText = ["toLowerCase", "trim"].map((name) => `(${text}).${name}()`);
  return changes("wrap", node, [
    ...within("Math.abs Math.round Number"),
    ...(operator ? [] : ofText),
  ]);
}

/** A list or an object that is kept or given back as it is. */
function sharingChanges(node: ts.Node): Change[] {
  const isPassed = isOutcome(node) && !/^[<>=!]=|^[<>]/.test(operatorOf(node.parent) ?? "");
  return isPlace(node) && isPassed ? changes("copy", node, [`${COPY}(${node.getText()})`]) : [];
}

function bindingChanges(node: ts.Node, words: Vocabulary): Change[] {
  if (ts.isVariableDeclaration(node) && ts.isObjectBindingPattern(node.name) && node.initializer)
    return changes("binding", node.initializer, [`${BOUND}(${node.initializer.getText()})`]);
  if (!ts.isPropertyAccessExpression(node) || isCalled(node) || isWritten(node)) return [];
  const { parent, expression: owner, name } = node;
  if (ts.isPropertyAccessExpression(parent) || owner.getText() === "super") return [];
  const isCallback = /^(map|forEach|filter|find|some|every|sort|reduce)$/.test(
    methodOf(parent) ?? "",
  );
  const variable = ts.isVariableDeclaration(parent) ? parent.name.getText() : undefined;
  const isCalledLater = variable && parent.getSourceFile().text.includes(`${variable}(`, node.end);
  if (!isCallback && !isCalledLater && !words.methods.has(name.text)) return [];
  return changes("binding", node, [`${node.getText()}.bind(${owner.getText()})`]);
}

export function callAndResultChanges(node: ts.Node, words: Vocabulary): Change[] {
  return [
    ...(ts.isCallOrNewExpression(node) ? callChanges(node) : []),
    ...(ts.isExpression(node) ? [...wrapChanges(node), ...sharingChanges(node)] : []),
    ...bindingChanges(node, words),
  ];
}
