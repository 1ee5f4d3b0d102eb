// Finds where a function changes something that outlives its call, and makes the edit with which it works on a copy.
import ts from "typescript";
import { grouped } from "../../base/lists";
import type { Splice } from "../../edits/small-edit";
import { isAssignment, isStep, methodOf } from "../../edits/syntax";
import type { Routine } from "../code-map";
import { nodesIn, remembered } from "./proposal";

const CHANGING_METHOD = /^(push|pop|shift|unshift|splice|sort|reverse|fill|set|add|delete|clear)$/;

const COPY = `(function copy(it) {
  if (Array.isArray(it)) return it.map(copy);
  if (it instanceof Map || it instanceof Set) return new it.constructor(it);
  if (it?.constructor !== Object) return it;
  return Object.fromEntries(Object.entries(it).map(([key, field]) => [key, copy(field)]));
})`.replaceAll("\n", "");

/** What an assignment, or a call such as `push`, changes. */
export function changedBy(node: ts.Node): ts.Node | undefined {
  if (isAssignment(node)) return node.left;
  if (isStep(node)) return node.operand;
  if (ts.isDeleteExpression(node)) return node.expression;
  const isChanging = ts.isCallExpression(node) && CHANGING_METHOD.test(methodOf(node) ?? "");
  return isChanging ? (node.expression as ts.PropertyAccessExpression).expression : undefined;
}

/** The code of each thing that is changed in there, with the nodes that change it. */
export const changesIn = remembered((whole) =>
  grouped(
    nodesIn(whole, ts.isExpression).filter(changedBy),
    (node) => changedBy(node)?.getText() ?? "",
  ),
);

function isDeclaration(node: ts.Node): node is ts.VariableDeclaration {
  return ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
}

const declaredIn = remembered(
  (body) => new Set(nodesIn(body, isDeclaration).map(({ name }) => name.getText())),
);

/** The field, the argument or the outer variable that this node changes, if any. */
export function lastingChangeBy(
  node: ts.Node,
  routine: Routine,
  body: ts.Node,
): string | undefined {
  const changed = changedBy(node)?.getText() ?? "";
  const [subject] = /^((this|exports)\.)?[#\w$]+(?=$|[.[])/.exec(changed) ?? [];
  if (!subject || /^(this|ctx|[A-Z][a-z]\w*)$/.test(subject) || declaredIn(body).has(subject))
    return undefined;
  if (subject.startsWith("this."))
    return routine.name.endsWith(".constructor") ? undefined : subject;
  // A new value for a parameter is gone with the call.
  const isSetAnew = changed === subject && !ts.isCallExpression(node);
  return isSetAnew && routine.parameters.includes(subject) ? undefined : subject;
}

export function onACopy(subject: string, { at, end, isExpression }: Routine): Splice[] {
  const [start, finish] = subject.includes(".")
    ? [
        `const __old = ${subject}; ${subject} = ${COPY}(__old); try {`,
        `} finally { ${subject} = __old; }`,
      ]
    : [`const __copy = ${COPY}(${subject}); { let ${subject} = __copy;`, "}"];
  return [
    { at, length: 0, text: `{ ${start} ${isExpression ? "return " : ""}` },
    { at: end, length: 0, text: `${finish} }` },
  ];
}
