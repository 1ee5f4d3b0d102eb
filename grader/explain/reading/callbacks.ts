// `addEventListener("click", add())`: a function is called at once, where it should be handed over to be called later.
import ts from "typescript";
import { isAssignment, methodOf } from "../../edits/syntax";
import { around, instead } from "./proposal";
import type { Proposal } from "./proposal";

/** For each function that takes a callback, which of its arguments that is. */
const CALLBACK_AT = new Map([
  ...["addEventListener", "on", "once", "question"].map((name) => [name, 1] as const),
  ..."setTimeout setInterval setImmediate requestAnimationFrame queueMicrotask then catch finally"
    .split(" ")
    .map((name) => [name, 0] as const),
]);

function standsForCallback(node: ts.Node): boolean {
  const { parent } = node;
  if (isAssignment(parent))
    return parent.right === node && /\.on[a-z]+$/.test(parent.left.getText());
  if (!ts.isCallExpression(parent)) return false;
  const at = CALLBACK_AT.get(methodOf(parent) ?? parent.expression.getText());
  return at !== undefined && parent.arguments[at] === node;
}

export function callbacksAt(node: ts.Node): Proposal[] {
  if (!ts.isCallExpression(node) || !standsForCallback(node) || methodOf(node) === "bind")
    return [];
  const callee = node.expression.getText();
  // The name that was meant for what the callback is given, as in `save(event)`.
  const given = node.arguments.find((each) => /^(e|ev|evt|event)$/.test(each.getText()));
  const later =
    node.arguments.length === 0
      ? [instead(node, `((...__given) => ${callee}(...__given))`)]
      : around(node, `((${given?.getText() ?? ""}) => `, ")");
  return [{ kind: "called", splices: later }];
}
