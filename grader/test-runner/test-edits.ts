// What only a test may do goes through a function that student code lacks: replacing a built-in, and steering or reading a mock.
import ts from "typescript";
import { around, edited } from "../compile/edits";
import type { Edit } from "../compile/edits";
import { AS_TEST } from "./protocol";

const OF_A_MOCK = /^(mock([A-Z]\w*)?|withImplementation|getMockImplementation|whenCalledWith)$/;
const OF_ITS_CALLS = /^(calls|results|instances|contexts|lastCall|invocationCallOrder)$/;
const DESCRIBING = /^(Object|Reflect)\.(defineProperty|getOwnPropertyDescriptor)$/;

function isChanged(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isDeleteExpression(parent)) return true;
  const isAssignment =
    ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  return isAssignment && parent.left === node;
}

function accessEdits(node: ts.PropertyAccessExpression): Edit[] {
  const { expression: owner, name, parent } = node;
  if (ts.isPrivateIdentifier(name) || owner.kind === ts.SyntaxKind.SuperKeyword) return [];
  if (!isChanged(node) && !OF_A_MOCK.test(name.text)) return [];
  // A call in its place would be what `new` makes.
  if (ts.isNewExpression(parent) && parent.expression === node) return [];
  // In `a?.b.mockClear()`, a missing `a` must still skip the rest.
  const tail = ts.isOptionalChain(node) && !node.questionDotToken ? "?" : "";
  const readsCalls =
    name.text === "mock" &&
    !ts.isOptionalChain(node) &&
    ts.isPropertyAccessExpression(parent) &&
    OF_ITS_CALLS.test(parent.name.text);
  const [open, close] = around(owner, ` ${AS_TEST}(`, `, "${name.text}", ${readsCalls})`);
  return [open, close, { at: name.pos - 1, text: tail }];
}

function editsOf(node: ts.Node): Edit[] {
  if (ts.isPropertyAccessExpression(node)) return accessEdits(node);
  if (!ts.isCallExpression(node) || !DESCRIBING.test(node.expression.getText())) return [];
  const [owner, key] = node.arguments as readonly (ts.Expression | undefined)[];
  const isNamed = owner && key && ts.isStringLiteralLike(key);
  return isNamed ? around(owner, `${AS_TEST}(`, `, ${JSON.stringify(key.text)})`) : [];
}

/** @returns the file's text, with every line in its place */
export function withTestsRights(file: ts.SourceFile): string {
  return edited(file, editsOf);
}
