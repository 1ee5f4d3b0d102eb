// Finds what a test file uses that the sandbox does not have, so that no student is blamed for it.
import ts from "typescript";
import { JEST_METHODS } from "../checks/jest-methods";
import { hasMember } from "../library/catalogue";

const ABSENT_GLOBALS = ["fetch", "document", "window", "localStorage", "navigator"];

const ABSENT_MEMBERS = ["toMatchSnapshot", "toThrowErrorMatchingSnapshot", "addSnapshotSerializer"];

function troubleWith(node: ts.Node, text: string): string | undefined {
  if (!ts.isIdentifier(node)) return undefined;
  const { parent, text: name } = node;
  if (name === "asymmetricMatch") return "a matcher object of its own (use expect.extend)";
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    const owner = parent.expression.getText();
    if (owner === "jest") return JEST_METHODS.includes(name) ? undefined : `jest.${name}`;
    if (owner === "process") return hasMember(owner, name) ? undefined : `process.${name}`;
    const { arguments: [snapshot] = [] } = parent.parent as Partial<ts.CallExpression>;
    const hasSnapshot = snapshot && ts.isStringLiteralLike(snapshot);
    if (name.endsWith("InlineSnapshot") && !hasSnapshot)
      return `${name} with anything but its snapshot`;
    return ABSENT_MEMBERS.includes(name) ? name : undefined;
  }
  const isOwn = new RegExp(
    `(const|let|var|function|class|import)\\b[^=;]*\\b${name}\\b|[.(,]\\s*${name}\\s*[=:]`,
  );
  const isUsed =
    ts.isExpression(node) &&
    (parent as ts.NamedDeclaration).name !== node &&
    !ts.isTypeNode(parent);
  return isUsed && ABSENT_GLOBALS.includes(name) && !isOwn.test(text) ? name : undefined;
}

/** @returns the first such thing, with its line */
export function unsupportedIn(file: ts.SourceFile): { what: string; line: number } | undefined {
  const visit = (node: ts.Node): ReturnType<typeof unsupportedIn> => {
    const what = troubleWith(node, file.text);
    if (!what) return ts.forEachChild(node, visit);
    return { what, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 };
  };
  return visit(file);
}
