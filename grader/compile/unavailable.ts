// Finds where code uses something that the types declare and the sandbox lacks, such as the network.
import ts from "typescript";
import type { Assignment } from "../course/assignment";
import { importsIn } from "../course/project/imports";
import {
  CANVAS_GLOBALS,
  hasGlobal,
  hasMember,
  hasModule,
  isNodeModule,
  withoutScheme,
} from "../library/catalogue";
import { lackOfPackage } from "../packages/package-modules";
import { isOfWindow, LACKED_GLOBALS, LACKED_MEMBERS } from "../pages/names";
import { isOfPrograms } from "../programs/offered";
import type { Unavailable } from "../result";
import { eachNode } from "./edits";
import { parse } from "./members";
import { isReference } from "./node-types";
import { isTypeScript, libraryAt, pathInProgram } from "./program";
import type { Source } from "./sources";

const MAX_PLACES = 50;

const REASONS: [names: RegExp, reason: string][] = [
  [
    /^(fetch|XMLHttpRequest|WebSocket|EventSource|Request|Response|Headers|https?2?|net|dns|tls|dgram)\b/,
    "Graded code has no network.",
  ],
  [
    /^(fs(?!.*\.)|localStorage|sessionStorage|indexedDB)\b/,
    "Graded code cannot read or save files.",
  ],
  [
    /^(process\.stdin|prompt|confirm)\b/,
    "Nobody types while it is graded: your code gets its input as arguments.",
  ],
  [/^(document|window|alert|navigator|HTML\w+|Image|Audio)\b/, "There is no web page here."],
  [
    /^[a-z]+$/,
    'If you meant a name of your own, check that it is declared. A field needs "this." before it.',
  ],
];

function unavailableText(name: string, isModule: boolean): string {
  const reasons = isModule ? REASONS.slice(0, -1) : REASONS;
  const reason = reasons.find(([names]) => names.test(name))?.[1];
  const lack = name === "process.stdin" ? "gives no input" : "is not available";
  return `${name} ${lack} here. ${reason ?? "Find a way that does without it."}`;
}

/** Something of the outside world's that an expression stands for. */
interface Origin {
  /** A global, a module, or the prototype of an object. */
  owner: string;
  member?: string;
  kind: "language" | "global" | "module" | "object";
}

function moduleNamed(specifier: ts.Node | undefined): string | undefined {
  const isNodes = specifier && ts.isStringLiteralLike(specifier) && isNodeModule(specifier.text);
  return isNodes ? withoutScheme(specifier.text) : undefined;
}

function importedOrigin(declaration: ts.Node): Origin | undefined {
  const statement = ts.findAncestor(declaration, ts.isImportDeclaration);
  const owner = ts.isImportEqualsDeclaration(declaration)
    ? moduleNamed((declaration.moduleReference as ts.ExternalModuleReference).expression)
    : moduleNamed(statement?.moduleSpecifier);
  if (owner === undefined) return undefined;
  const member = ts.isImportSpecifier(declaration)
    ? (declaration.propertyName ?? declaration.name).text
    : undefined;
  return { owner, member: member === "default" ? undefined : member, kind: "module" };
}

/** For the name after a dot, where that is a member of one of a browser's classes. */
function memberOrigin(name: ts.Identifier, checker: ts.TypeChecker): Origin | undefined {
  if (!ts.isPropertyAccessExpression(name.parent)) return undefined;
  const declaration = checker.getSymbolAtLocation(name)?.declarations?.at(0);
  if (!declaration || !libraryAt(declaration.getSourceFile().fileName)) return undefined;
  const type = checker.getTypeAtLocation(name.parent.expression).getNonNullableType();
  return { owner: `${type.getSymbol()?.name}.prototype`, member: name.text, kind: "object" };
}

function originOf(node: ts.Node, checker: ts.TypeChecker): Origin | undefined {
  if (ts.isCallExpression(node) && /^(require|import)$/.test(node.expression.getText())) {
    const owner = moduleNamed(node.arguments.at(0));
    return owner === undefined ? undefined : { owner, kind: "module" };
  }
  if (!ts.isIdentifier(node)) return undefined;
  const { parent } = node;
  const isOfGlobalThis =
    ts.isPropertyAccessExpression(parent) && parent.expression.getText() === "globalThis";
  if (!isReference(node) && !isOfGlobalThis) return memberOrigin(node, checker);
  const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
  const libraries = declarations.map((each) => libraryAt(each.getSourceFile().fileName));
  if (libraries.length === 0) return undefined;
  if (libraries.includes(undefined)) return importedOrigin(declarations[0]);
  const isOfLanguage = libraries.some((name) => name?.startsWith("lib.es"));
  return { owner: node.text, kind: isOfLanguage ? "language" : "global" };
}

function isOffered({ owner, kind }: Origin, hasCanvas: boolean, hasPages: boolean): boolean {
  if (kind === "global" && hasPages && isOfWindow(owner)) return true;
  if (kind === "module") return hasModule(owner, !hasCanvas);
  if (kind === "global") return hasGlobal(owner) || (hasCanvas && CANVAS_GLOBALS.includes(owner));
  return kind === "object" || hasMember("globalThis", owner);
}

/** A type is gone when the code runs, and `typeof` only asks whether something is there. */
function isUsedAsValue(node: ts.Node): boolean {
  const isTypeOrImport = (above: ts.Node): boolean =>
    ts.isImportDeclaration(above) ||
    ts.isInterfaceDeclaration(above) ||
    ts.isTypeQueryNode(above) ||
    ts.isPartOfTypeNode(above);
  const isPropertyName = ts.isBindingElement(node.parent) && node.parent.propertyName === node;
  return (
    !isPropertyName && !ts.isTypeOfExpression(node.parent) && !ts.findAncestor(node, isTypeOrImport)
  );
}

/** Something that jsdom lacks. JavaScript is read without the browser's types, so its name must do. */
function lackedOfPage(node: ts.Node, checker: ts.TypeChecker): Origin | undefined {
  if (!ts.isIdentifier(node)) return undefined;
  if (isReference(node) && LACKED_GLOBALS.test(node.text) && !checker.getSymbolAtLocation(node))
    return { owner: node.text, kind: "global" };
  if (!ts.isPropertyAccessExpression(node.parent)) return undefined;
  const { expression, name } = node.parent;
  const isOfGlobal = expression.getText() === "window" && LACKED_GLOBALS.test(node.text);
  const isLacked = name === node && (isOfGlobal || LACKED_MEMBERS.test(node.text));
  return isLacked ? { owner: node.text, kind: "global" } : undefined;
}

function lackedAt(
  node: ts.Node,
  checker: ts.TypeChecker,
  hasCanvas: boolean,
  hasPages: boolean,
): Origin | undefined {
  const origin = (hasPages && lackedOfPage(node, checker)) || originOf(node, checker);
  if (!origin) return undefined;
  const { parent } = node;
  const isOwner = ts.isPropertyAccessExpression(parent) && parent.expression === node;
  const member = origin.member ?? (isOwner ? parent.name.text : undefined);
  const hasOwner = isOffered(origin, hasCanvas, hasPages);
  if (hasOwner && (member === undefined || hasMember(origin.owner, member))) return undefined;
  if (!isUsedAsValue(node)) return undefined;
  return { ...origin, member: hasOwner ? member : undefined };
}

/** Asking the compiler takes longer than all the tests of a small project, so JavaScript must give cause. */
export function mayLackSomething(source: Source, hasPages: boolean = false): boolean {
  const suspect =
    /\b(fetch|XMLHttpRequest|WebSocket|\w+Storage|prompt|confirm|alert|document|window|navigator|process\.stdin)\b/;
  const isLacking = (specifier: string): boolean =>
    isNodeModule(specifier) && !hasModule(withoutScheme(specifier), true);
  return (
    isTypeScript(source) ||
    (hasPages ? [LACKED_GLOBALS, LACKED_MEMBERS] : [suspect]).some((words) =>
      words.test(source.text),
    ) ||
    importsIn(source.text).some(isLacking)
  );
}

/** Each import of a package that cannot be had. In TypeScript, one that the assignment never named is the compiler's error. */
export function lackingPackagesIn(sources: Source[], assignment: Assignment): Unavailable[] {
  return sources.flatMap((source) =>
    ts.preProcessFile(source.text, true, true).importedFiles.flatMap(({ fileName: name, pos }) => {
      const isKnown = Object.hasOwn(source.imports, name);
      const lack = lackOfPackage(assignment, name, source.imports);
      if (!lack || source.isGiven || (!isKnown && isTypeScript(source))) return [];
      const { line, character } = parse(source.name, source.text).getLineAndCharacterOfPosition(
        pos,
      );
      const message = `${name} is not available here: ${lack.reason}.`;
      return {
        file: source.name,
        line: line + 1,
        columns: [character, character + name.length + 2],
        name,
        message,
      };
    }),
  );
}

/**
 * @param hasCanvas whether checks run it, and not only ordinary tests
 * @param isProgram whether it is run with input
 */
export function unavailableIn(
  program: ts.Program,
  sources: Source[],
  hasCanvas: boolean,
  isProgram: boolean = false,
  hasPages: boolean = false,
): Unavailable[] {
  const checker = program.getTypeChecker();
  const found: Unavailable[] = [];
  for (const source of sources.filter(({ isGiven }) => !isGiven)) {
    const file = program.getSourceFile(pathInProgram(source.name)) as ts.SourceFile;
    eachNode(file, (node) => {
      const lacked = lackedAt(node, checker, hasCanvas, hasPages);
      if (!lacked) return;
      const name = lacked.member === undefined ? lacked.owner : `${lacked.owner}.${lacked.member}`;
      if (isProgram && isOfPrograms(name)) return;
      const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
      found.push({
        file: source.name,
        line: line + 1,
        columns: [character, character + node.getWidth()],
        name,
        message: unavailableText(name, lacked.kind === "module"),
      });
    });
  }
  return found.slice(0, MAX_PLACES);
}
