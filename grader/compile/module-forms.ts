// What Node gives a module, and plain CommonJS in the sandbox lacks: a first line for the shell, `import.meta`, and `await` at the top.
import ts from "typescript";
import { isJavaScript } from "../course/project/file-kinds";
import { PROJECT_FOLDER } from "../library/catalogue";
import { around, eachNode, edited, instead } from "./edits";
import type { Edit } from "./edits";
import { parse } from "./members";
import { isReference } from "./node-types";

/** What only CommonJS has. */
const OF_COMMON_JS = ["require", "module", "exports", "__dirname", "__filename"];

/** Octal numbers and escapes, which the compiler refuses and sloppy JavaScript allows. */
const ONLY_STRICT_ERRORS = [1121, 1487, 1488, 1489];

/** `**` as `Math.pow`, which in ordinary tests is the host's. The two must agree to the last digit. */
const POWER = 'const __power = (a, b) => typeof a === "bigint" ? a ** b : Math.pow(a, b);';

/**
 * QuickJS takes half as many arguments as Node. For the calls that often get a long list,
 * these do most of the work first, and give back a short list with the same effect.
 */
const SHORTENING = `const __isLong = (list) => Array.isArray(list) && list.length > 60000,
  __extreme = (pick, list) => __isLong(list) ? [[...list].reduce((a, b) => pick(a, b))] : list,
  __pushed = (to, list) => __isLong(list) && Array.isArray(to) ? ([...list].forEach((item) => to.push(item)), []) : list;`.replaceAll(
  "\n",
  "",
);

/** For programs/dropped-promises.ts. */
const DROPPED = "const __dropped = module.onDropped ?? (() => {});";

const LACKING = "const __lacking = (why) => { throw new ReferenceError(why); };";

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

function spreadEdits(node: ts.Node): Edit[] {
  const { parent: call } = node;
  if (!ts.isSpreadElement(node) || !ts.isCallExpression(call) || call.arguments.length > 1)
    return [];
  const method = call.expression;
  if (/^Math\.(max|min)$/.test(method.getText()))
    return around(node.expression, `__extreme(${method.getText()}, `, ")");
  const isPush = ts.isPropertyAccessExpression(method) && method.name.text === "push";
  const list = isPush && isPlace(method.expression) ? method.expression.getText() : "\n";
  return /\n|\?/.test(list) ? [] : around(node.expression, `__pushed(${list}, `, ")");
}

function metaEdits(node: ts.Node): Edit[] {
  const isMeta = ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword;
  return isMeta ? [instead(node, "__importMeta")] : [];
}

/** Every module has a `require` here, so `createRequire` only has to give that one. */
function createRequireEdits(node: ts.Node): Edit[] {
  const isCall = (call?: ts.Node): boolean =>
    call !== undefined &&
    ts.isCallExpression(call) &&
    /^(\w+\.)?createRequire$/.test(call.expression.getText());
  if (isCall(node)) return around(node, "(true ? require : ", ")");
  const { parent } = node;
  const isItsName =
    ts.isIdentifier(node) && ts.isVariableDeclaration(parent) && isCall(parent.initializer);
  return isItsName && node.text === "require" ? [instead(node, "__ownRequire")] : [];
}

/** As in Node, an ES module has these names only if it declares them. */
function commonJsEdits(node: ts.Node, declared: Set<string>): Edit[] {
  if (!ts.isIdentifier(node) || !OF_COMMON_JS.includes(node.text) || declared.has(node.text))
    return [];
  if (!isReference(node) || ts.isShorthandPropertyAssignment(node.parent)) return [];
  if (ts.isTypeOfExpression(node.parent)) return [instead(node, "undefined")];
  const message = `${node.text} is not defined in an ES module`;
  return [instead(node, `__lacking("${message}")`)];
}

function namesDeclaredIn(file: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  eachNode(file, (node) => {
    if (ts.isIdentifier(node) && !isReference(node) && !ts.isPropertyAccessExpression(node.parent))
      names.add(node.text);
  });
  return names;
}

export function isSyntaxErrorIn(name: string, { code }: ts.Diagnostic): boolean {
  return !(isJavaScript(name) && ONLY_STRICT_ERRORS.includes(code));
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

/**
 * @param hasHostMath whether it runs under ordinary tests
 * @param isNativeModule whether Node itself would run it as an ES module
 */
export function prepared(
  name: string,
  source: string,
  hasHostMath: boolean,
  isNativeModule: boolean = false,
): Prepared {
  const text = source.replace(/^#!/, "//");
  const hasSpreads = hasHostMath && /\b(push|max|min)\(\.\.\./.test(text);
  const hasPowers = hasHostMath && /[^/*]\*\*[^/*]/.test(text);
  if (
    !hasPowers &&
    !hasSpreads &&
    !isNativeModule &&
    !/\b(await|createRequire)\b|\bimport\s*\.\s*meta\b/.test(text)
  )
    return { text, isAsync: false };
  const file = parse(name, text);
  const declared = isNativeModule && namesDeclaredIn(file);
  const editsOf = (node: ts.Node): Edit[] => [
    ...(hasPowers ? powerEdits(node) : []),
    ...(declared ? commonJsEdits(node, declared) : []),
    ...(hasSpreads ? spreadEdits(node) : []),
    ...metaEdits(node),
    ...createRequireEdits(node),
  ];
  return { text: edited(file, editsOf), isAsync: awaitsAtTheTop(file) };
}

/** Puts translated code into a scope of its own, where it may also use these names for something else. */
export function inItsScope(name: string, code: string, isAsync: boolean): string {
  if (
    !isAsync &&
    !/\b(module|__dirname|__filename|__importMeta|__power|__lacking|__extreme|__pushed|__dropped)\b/.test(
      code,
    )
  )
    return code;
  const filename = `${PROJECT_FOLDER}/${name}`;
  const dirname = filename.slice(0, filename.lastIndexOf("/"));
  const meta = { url: `file://${filename}`, filename, dirname };
  const names = `const __importMeta = ${JSON.stringify(meta)}, { filename: __filename, dirname: __dirname } = __importMeta;`;
  // A file that another has imported has a parent, and so does not start its own main program.
  const start = `${names} module.parent = (__importMeta.main = require.main === module) ? null : {}; ${DROPPED} ${POWER} ${LACKING} ${SHORTENING}`;
  return `${start} ${isAsync ? "module.ready = (async " : "("}() => {${code}\n})();`;
}
