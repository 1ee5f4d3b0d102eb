// What Node gives a module, and plain CommonJS in the sandbox lacks: a first line for the shell, `import.meta`, and `await` at the top.
import ts from "typescript";
import { around, eachNode, edited, instead } from "./edits";
import type { Edit } from "./edits";
import { parse } from "./members";

/** Where a hand-in seems to lie. */
const FOLDER = "/hand-in";

/** `**` as `Math.pow`, which in ordinary tests is the host's. The two must agree to the last digit. */
const POWER = 'const __power = (a, b) => typeof a === "bigint" ? a ** b : Math.pow(a, b);';

export interface Prepared {
  /** For the compiler to translate. */
  text: string;
  isAsync: boolean;
}

function isPlace(node: ts.Node): boolean {
  if (ts.isPropertyAccessExpression(node)) return isPlace(node.expression);
  if (ts.isElementAccessExpression(node))
    return isPlace(node.expression) && isPlace(node.argumentExpression);
  return ts.isIdentifier(node) || ts.isLiteralExpression(node) || node.getText() === "this";
}

function powerEdits(node: ts.Node): Edit[] {
  if (!ts.isBinaryExpression(node)) return [];
  const { left, operatorToken: operator } = node;
  const [open, close] = around(node, " __power(", ")");
  if (operator.kind === ts.SyntaxKind.AsteriskAsteriskToken)
    return [open, instead(operator, ","), close];
  if (operator.kind !== ts.SyntaxKind.AsteriskAsteriskEqualsToken || !isPlace(left)) return [];
  return [instead(operator, `= __power(${left.getText().replace(/\s*\n\s*/g, "")},`), close];
}

function metaEdits(node: ts.Node): Edit[] {
  const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
  return isMeta ? [instead(node, "__importMeta")] : [];
}

function awaitsAtTheTop(file: ts.SourceFile): boolean {
  let awaits = false;
  eachNode(file, (node) => {
    const isAwait =
      ts.isAwaitExpression(node) ||
      (ts.isForOfStatement(node) && node.awaitModifier !== undefined) ||
      (ts.isVariableDeclarationList(node) && node.getText().startsWith("await"));
    awaits ||= isAwait && !ts.findAncestor(node, ts.isFunctionLike);
  });
  return awaits;
}

/** @param hasHostMath whether it runs under ordinary tests */
export function prepared(name: string, source: string, hasHostMath: boolean): Prepared {
  const text = source.replace(/^#!/, "//");
  const hasPowers = hasHostMath && /[^/*]\*\*[^/*]/.test(text);
  if (!hasPowers && !/\bawait\b|\bimport\s*\.\s*meta\b/.test(text)) return { text, isAsync: false };
  const file = parse(name, text);
  const editsOf = (node: ts.Node): Edit[] =>
    hasPowers && ts.isBinaryExpression(node) ? powerEdits(node) : metaEdits(node);
  return { text: edited(file, editsOf), isAsync: awaitsAtTheTop(file) };
}

/** Puts translated code into a scope of its own, where it may also use these names for something else. */
export function inItsScope(name: string, code: string, isAsync: boolean): string {
  if (!isAsync && !/\b(module|__dirname|__filename|__importMeta|__power)\b/.test(code)) return code;
  const filename = `${FOLDER}/${name}`;
  const dirname = filename.slice(0, filename.lastIndexOf("/"));
  const meta = { url: `file://${filename}`, filename, dirname, main: false };
  const names = `const __importMeta = ${JSON.stringify(meta)}, { filename: __filename, dirname: __dirname } = __importMeta;`;
  // A file that another has imported has a parent, and so does not start its own main program.
  const start = `module.parent = {}; ${names} ${POWER}`;
  return `${start} ${isAsync ? "module.ready = (async " : "("}() => {${code}\n})();`;
}
