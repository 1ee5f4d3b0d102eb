// Finds what a test file uses that the sandbox does not have, so that no student is blamed for it.
import ts from "typescript";
import { JEST_METHODS, MODULE_METHODS, VI_METHODS } from "../checks/jest-methods";
import { eachNode } from "../compile/edits";
import type { Project } from "../course/project/project";
import { hasMember, LISTENING } from "../library/catalogue";
import type { Found } from "./import-obstacles";

const KIND_OF: Record<string, Found["kind"] | undefined> = {
  "fetch": "server",
  "document": "page",
  "window": "page",
  "localStorage": "page",
  "navigator": "page",
  "process.stdin": "input",
};

const METHODS_OF: Record<string, string[] | undefined> = {
  jest: [...JEST_METHODS, ...MODULE_METHODS],
  vi: [...JEST_METHODS, ...MODULE_METHODS, ...VI_METHODS],
};

const ABSENT_MEMBERS = ["addSnapshotSerializer", "toMatchFileSnapshot"];

function troubleWithMember(
  { expression, name: { text: name }, parent }: ts.PropertyAccessExpression,
  hasSnapshots: boolean,
): string | undefined {
  const owner = expression.getText();
  if (Object.hasOwn(METHODS_OF, owner))
    return METHODS_OF[owner]?.includes(name) ? undefined : `${owner}.${name}`;
  // A test that listens to the process would hear nothing.
  if (owner === "process")
    return hasMember(owner, name) && !LISTENING.includes(name) ? undefined : `process.${name}`;
  const { arguments: args = [] } = parent as Partial<ts.CallExpression>;
  if (name.endsWith("InlineSnapshot") && ![...args].some(ts.isStringLiteralLike))
    return `${name} with anything but its snapshot`;
  if (/^to(Match|ThrowErrorMatching)Snapshot$/.test(name) && !hasSnapshots)
    return `${name} without its file in __snapshots__`;
  return ABSENT_MEMBERS.includes(name) ? name : undefined;
}

function troubleWith(node: ts.Node, text: string, hasSnapshots: boolean): string | undefined {
  if (!ts.isIdentifier(node)) return undefined;
  const { parent, text: name } = node;
  if (name === "asymmetricMatch") return "a matcher object of its own (use expect.extend)";
  if (ts.isPropertyAccessExpression(parent) && parent.name === node)
    return troubleWithMember(parent, hasSnapshots);
  if (!Object.hasOwn(KIND_OF, name)) return undefined;
  const isOwn = new RegExp(
    `(const|let|var|function|class|import)\\b[^=;]*\\b${name}\\b|[.(,]\\s*${name}\\s*[=:]|["']${name}["']\\s*[,)]|typeof ${name}\\b`,
  );
  const isUsed =
    ts.isExpression(node) &&
    (parent as ts.NamedDeclaration).name !== node &&
    !ts.isTypeNode(parent);
  return isUsed && !isOwn.test(text) ? name : undefined;
}

/** Each such thing once, at its first use. */
export function unsupportedIn(
  file: ts.SourceFile,
  { hasPages }: Project,
  hasSnapshots: boolean,
): Found[] {
  const found: Found[] = [];
  eachNode(file, (node) => {
    const name = troubleWith(node, file.text, hasSnapshots);
    if (!name || found.some((each) => each.name === name)) return;
    const kind = KIND_OF[name] ?? "feature";
    if (kind === "page" && hasPages) return;
    const reason =
      kind === "page"
        ? `${name} needs a web page. To get one, begin the file with /** @jest-environment jsdom */`
        : `${name} is not supported in the sandbox`;
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    found.push({ kind, name, line, reason });
  });
  return found;
}
