// Edits of operators and conditions. Each list has the likeliest slip first.
import ts from "typescript";
import { changes, isCondition, isPlace, isStep, operatorOf, swapped } from "./syntax";
import type { Change } from "./syntax";
import type { EditKind } from "./small-edit";

const OTHER_OPERATORS: Record<string, Partial<Record<EditKind, string>>> = {
  "<": { bound: "<=", comparison: "> >= !==" },
  "<=": { bound: "<", comparison: ">= > ===" },
  ">": { bound: ">=", comparison: "< <= !==" },
  ">=": { bound: ">", comparison: "<= < ===" },
  "===": { comparison: "!== >= <=" },
  "!==": { comparison: "=== > <" },
  "==": { comparison: "!= >= <= ===" },
  "!=": { comparison: "== > < !==" },
  "&&": { logic: "||" },
  "||": { logic: "&&", truthiness: "??" },
  "+": { operator: "- *" },
  "-": { operator: "+" },
  "*": { operator: "/ + **" },
  "/": { operator: "* %" },
  "%": { operator: "/" },
  "**": { operator: "*" },
  "^": { operator: "** & |" },
  "&": { operator: "| ^" },
  "|": { operator: "& ^" },
  "<<": { operator: ">>" },
  ">>": { operator: "<<" },
  "=": { operator: "+= -=" },
  "+=": { operator: "-= = *=" },
  "-=": { operator: "+= =" },
  "*=": { operator: "/= += =" },
  "/=": { operator: "*= %=" },
  "%=": { operator: "/=" },
};

const ARITHMETIC = ["+", "-", "*", "/", "%"];
const LOGICAL = ["&&", "||"];

const isAmong = (operators: string[], node: ts.Node): boolean =>
  operators.includes(operatorOf(node) ?? "");

/** JavaScript refuses `a || b ?? c`, `-a ** b` and `[a] += b`. */
function isAllowed(node: ts.BinaryExpression, operator: string): boolean {
  const { left, right, parent } = node;
  if (operator === "??") return ![left, right, parent].some((each) => isAmong(LOGICAL, each));
  if (operator === "**") return isPlace(left) || ts.isParenthesizedExpression(left);
  return operatorOf(node) !== "=" || isPlace(left);
}

function bracketChanges(node: ts.BinaryExpression): Change[] {
  const { left, right, operatorToken } = node;
  const operator = operatorToken.getText();
  const family = isAmong(LOGICAL, node) ? LOGICAL : ARITHMETIC;
  const differs = (inner: ts.Node): inner is ts.BinaryExpression =>
    isAmong(family, node) &&
    isAmong(family, inner) &&
    (operatorOf(inner) !== operator || "-/".includes(operator));
  const texts: string[] = [];
  if (differs(right))
    texts.push(
      `(${left.getText()} ${operator} ${right.left.getText()}) ${operatorOf(right)} ${right.right.getText()}`,
    );
  if (differs(left))
    texts.push(
      `${left.left.getText()} ${operatorOf(left)} (${left.right.getText()} ${operator} ${right.getText()})`,
    );
  const unbracketed = [left, right]
    .filter(ts.isParenthesizedExpression)
    .filter(({ expression }) => isAmong(family, node) && isAmong(family, expression))
    .flatMap((inner) => changes("brackets", inner, [` ${inner.expression.getText()}`]));
  return [...changes("brackets", node, texts), ...unbracketed];
}

function binaryChanges(node: ts.BinaryExpression): Change[] {
  const { left, right, operatorToken } = node;
  const operator = operatorToken.getText();
  const others = Object.entries(OTHER_OPERATORS[operator] ?? {}).flatMap(([kind, words]) => {
    const allowed = words.split(" ").filter((other) => isAllowed(node, other));
    // The spaces keep `a - -b` from becoming `a--b`.
    const texts = allowed.map((other) => ` ${other} `);
    const isSpaced = left.end < operatorToken.getStart() && operatorToken.end < right.getStart();
    return changes(kind as EditKind, operatorToken, isSpaced ? allowed : texts);
  });
  const isCombination = isAmong([...ARITHMETIC, ...LOGICAL], node);
  const isOrdered = "-/%".includes(operator) && !ts.isBinaryExpression(left);
  return [
    ...others,
    ...(isCombination ? changes("operand", node, [left.getText(), ` ${right.getText()}`]) : []),
    ...(isOrdered && !ts.isPrefixUnaryExpression(left) ? swapped(left, right) : []),
    ...bracketChanges(node),
  ];
}

function unaryChanges(node: ts.Node): Change[] {
  if (isStep(node)) {
    const operand = node.operand.getText();
    const isUp = node.operator === ts.SyntaxKind.PlusPlusToken;
    const [same, other] = isUp ? ["++", "--"] : ["--", "++"];
    const [reversed, moved] = ts.isPrefixUnaryExpression(node)
      ? [` ${other}${operand}`, `${operand}${same}`]
      : [`${operand}${other}`, ` ${same}${operand}`];
    const isAlone = ts.isExpressionStatement(node.parent) || ts.isForStatement(node.parent);
    return changes("operator", node, [reversed, isAlone ? `${operand} ${same[0]}= 2` : moved]);
  }
  if (!ts.isPrefixUnaryExpression(node)) return [];
  const kind = node.operator === ts.SyntaxKind.ExclamationToken ? "logic" : "operator";
  return changes(kind, node, [` ${node.operand.getText()}`]);
}

/** Whether only its being true or false counts. */
function isAsked(node: ts.Node): boolean {
  const { parent } = node;
  if (isCondition(node)) return true;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  return operatorOf(parent) === "&&" || (operatorOf(parent) === "||" && isAsked(parent));
}

function conditionChanges(node: ts.Node): Change[] {
  if (!ts.isExpression(node) || !isAsked(node)) return [];
  const text = node.getText();
  const isPlain = isPlace(node) || ts.isCallExpression(node);
  const isNegated = ts.isPrefixUnaryExpression(node.parent);
  const isLoop = ts.isIterationStatement(node.parent, false);
  return [
    ...(isPlain ? changes("truthiness", node, [`((${text} ?? false) !== false)`]) : []),
    ...(isPlain && !isNegated ? changes("logic", node, [`!${text}`]) : []),
    ...(isCondition(node) && isAmong(LOGICAL, node) ? changes("logic", node, [`!(${text})`]) : []),
    ...(isCondition(node) && !isLoop ? changes("condition", node, ["false", "true"]) : []),
  ];
}

export function operatorChanges(node: ts.Node): Change[] {
  return [
    ...(ts.isBinaryExpression(node) ? binaryChanges(node) : unaryChanges(node)),
    ...conditionChanges(node),
    ...(ts.isConditionalExpression(node) ? swapped(node.whenTrue, node.whenFalse) : []),
  ];
}
