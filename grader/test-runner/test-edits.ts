// What only a test may do goes through a function that student code lacks: replacing a built-in, and steering or reading a mock.
import ts from "typescript";
import { around, edited, instead } from "../compile/edits";
import type { Edit } from "../compile/edits";
import { MOCKS_READY } from "../compile/statement-order";
import { AS_TEST, TESTS_OWN_GLOBALS } from "./protocol";

const OF_A_MOCK = /^(mock([A-Z]\w*)?|withImplementation|getMockImplementation|whenCalledWith)$/;
const OF_ITS_CALLS = /^(calls|results|instances|contexts|lastCall|invocationCallOrder)$/;
/** The calls that take an object and the name of a property to replace, the last ones being sinon's and chai-spies'. */
const DESCRIBING =
  /^(Object|Reflect)\.(defineProperty|getOwnPropertyDescriptor)$|^(sinon|sandbox)\.(stub|spy|replace)$|spy\.on$/;

const FAKED_BY_TIMERS = `Date performance Intl queueMicrotask setTimeout setInterval setImmediate
  clearTimeout clearInterval clearImmediate requestAnimationFrame cancelAnimationFrame`.split(
  /\s+/,
);

/** The built-ins that a test assigns to or spies on. Any other path that this finds names no built-in. */
export function replacedIn(source: string): string[] {
  const text = source
    .replace(/\((global(?:This)?) as [^)]*\)/g, "$1")
    .replaceAll("stubGlobal(", "spyOn(global, ");
  const spied = text.matchAll(
    /(?:spyOn|replaceProperty|defineProperty|\.(?:stub|spy|replace|on|method))\(\s*([\w.]+)[^,]*,\s*["'`](\w+)/g,
  );
  const assigned = text.matchAll(/(?<![\w.])([\w.]+\.\w+)\s*=[^=>]/g);
  const paths = [...spied, ...assigned].map((found) => found.slice(1).join("."));
  const faked = /useFakeTimers|setSystemTime|timers\.enable/.test(text) ? FAKED_BY_TIMERS : [];
  return [...paths.map((each) => each.replace(/^global(This)?\./, "")), ...faked];
}

/** Chai's `should`, which any value could otherwise bring along, and the globals that only tests see. */
function isOfAssertions({ expression: owner, name, parent }: ts.PropertyAccessExpression): boolean {
  const isGlobal = /^global(This)?$/.test(owner.getText());
  const isShould = name.text === "should" && ts.isPropertyAccessExpression(parent);
  return isShould || (isGlobal && TESTS_OWN_GLOBALS.includes(name.text));
}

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
  if (/^(jest|vi)$/.test(owner.getText())) return [];
  if (!isChanged(node) && !OF_A_MOCK.test(name.text) && !isOfAssertions(node)) return [];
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
  // In vi.mock(import("./sum")), the import only names the module.
  const isImport =
    ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
  if (
    isImport &&
    ts.isCallExpression(node.parent) &&
    /^vi\.\w*mock$/i.test(node.parent.expression.getText())
  )
    return [instead(node.expression, "")];
  if (!ts.isCallExpression(node) || !DESCRIBING.test(node.expression.getText())) return [];
  const [owner, key] = node.arguments as readonly (ts.Expression | undefined)[];
  const isNamed = owner && key && ts.isStringLiteralLike(key);
  return isNamed ? around(owner, `${AS_TEST}(`, `, ${JSON.stringify(key.text)})`) : [];
}

/** @returns the file's text, with every line in its place */
export function withTestsRights(file: ts.SourceFile): string {
  const text = edited(file, editsOf);
  return /\bvi\s*\.mock\b/.test(text) ? `${text}\n${MOCKS_READY}` : text;
}
