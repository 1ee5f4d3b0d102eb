// Which variables can be read at a place in the code, without an error and without running anything.
import ts from "typescript";
import { isReference } from "../../compile/node-types";

export type Runnable = ts.FunctionLikeDeclaration & { body: ts.ConciseBody };

interface Declared {
  name: string;
  node: ts.Node;
  /** Functions, classes and imports are not worth showing. */
  isVariable: boolean;
}

const MOST_VARIABLES = 24;

const declaredInScope = new WeakMap<ts.Node, Declared[]>();

export function isRunnable(node: ts.Node): node is Runnable {
  return ts.isFunctionLike(node) && (node as Runnable).body !== undefined;
}

/** Calls `visit` for all that is inside a node, but not inside the functions there. */
function eachOwnNode(node: ts.Node, visit: (node: ts.Node) => void): void {
  ts.forEachChild(node, (child) => {
    visit(child);
    if (!ts.isFunctionLike(child)) eachOwnNode(child, visit);
  });
}

export function namesIn(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return name.text === "this" ? [] : [name.text];
  return name.elements.flatMap((each) => (ts.isBindingElement(each) ? namesIn(each.name) : []));
}

/** Whether it only gives a name to a function, a class or a module. */
export function holdsCode({ initializer: value }: ts.VariableDeclaration): boolean {
  if (!value) return false;
  return (
    ts.isFunctionLike(value) || ts.isClassExpression(value) || /^require\(/.test(value.getText())
  );
}

function variablesOf(node: ts.VariableDeclaration | ts.ParameterDeclaration): Declared[] {
  const isAmbient = (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient) !== 0;
  const isVariable = ts.isParameter(node) || !(isAmbient || holdsCode(node));
  return namesIn(node.name).map((name) => ({ name, node, isVariable }));
}

function isBlockScoped(node: ts.Node): node is ts.VariableDeclarationList {
  return ts.isVariableDeclarationList(node) && (node.flags & ts.NodeFlags.BlockScoped) !== 0;
}

function declaredBy(node: ts.Node): Declared[] {
  if (ts.isVariableStatement(node)) return declaredBy(node.declarationList);
  if (isBlockScoped(node)) return node.declarations.flatMap(variablesOf);
  const isNamed =
    ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) || ts.isEnumDeclaration(node);
  return isNamed && node.name ? [{ name: node.name.text, node, isVariable: false }] : [];
}

/** Those declared with `var`, which belong to the whole function. */
function hoistedIn(scope: ts.Node): Declared[] {
  const found: Declared[] = [];
  eachOwnNode(scope, (node) => {
    const isVar = ts.isVariableDeclarationList(node) && !isBlockScoped(node as ts.Node);
    if (isVar) found.push(...node.declarations.flatMap(variablesOf));
  });
  return found;
}

function findDeclared(scope: ts.Node): Declared[] {
  if (ts.isSourceFile(scope)) return [...scope.statements.flatMap(declaredBy), ...hoistedIn(scope)];
  if (ts.isBlock(scope) || ts.isModuleBlock(scope)) return scope.statements.flatMap(declaredBy);
  if (ts.isCaseBlock(scope))
    return scope.clauses.flatMap(({ statements }) => statements.flatMap(declaredBy));
  if (ts.isCatchClause(scope))
    return scope.variableDeclaration ? variablesOf(scope.variableDeclaration) : [];
  if (isRunnable(scope)) return [...scope.parameters.flatMap(variablesOf), ...hoistedIn(scope)];
  const head = ts.isIterationStatement(scope, false) && (scope as ts.ForStatement).initializer;
  return head ? declaredBy(head) : [];
}

function declaredIn(scope: ts.Node): Declared[] {
  if (!declaredInScope.has(scope)) declaredInScope.set(scope, findDeclared(scope));
  return declaredInScope.get(scope) as Declared[];
}

/** A `switch` can jump over a declaration, so only one in the same case has surely run. */
function hasRunBy(position: number, { node }: Declared, scope: ts.Node): boolean {
  const isCase = ts.isCaseBlock(scope);
  const clause = isCase ? ts.findAncestor(node, ({ parent }) => parent === scope) : undefined;
  return node.end <= position && (!clause || position < clause.end);
}

/** The function's own variables that have their values by a position inside `scope`, as they were declared. */
export function localsAt(scope: ts.Node, position: number): string[] {
  const [seen, found] = [new Set<string>(), [] as Declared[]];
  for (let around = scope; ; around = around.parent) {
    for (const declared of declaredIn(around)) {
      const isShown = declared.isVariable && hasRunBy(position, declared, around);
      if (isShown && !seen.has(declared.name)) found.push(declared);
      seen.add(declared.name);
    }
    if (isRunnable(around) || ts.isSourceFile(around)) break;
  }
  found.sort((a, b) => a.node.pos - b.node.pos);
  return found.slice(-MOST_VARIABLES).map(({ name }) => name);
}

/**
 * The variables that a function uses and does not declare, with "this" where it has one.
 * @param known variables that the file has without declaring them
 */
export function outsideOf(owner: Runnable, known: string[]): string[] {
  const isMember = ts.isClassLike(owner.parent) || ts.isClassElement(owner.parent);
  const isStatic = (ts.getCombinedModifierFlags(owner) & ts.ModifierFlags.Static) !== 0;
  const names = new Set(isMember && !isStatic ? ["this"] : []);
  eachOwnNode(owner, (node) => {
    if (node.kind === ts.SyntaxKind.ThisKeyword) names.add("this");
    if (!ts.isIdentifier(node) || !isReference(node)) return;
    const isIt = ({ name }: Declared): boolean => name === node.text;
    const scope = ts.findAncestor(node, (around) => declaredIn(around).some(isIt));
    if (scope && ts.findAncestor(scope, (around) => around === owner)) return;
    const isKnown = (!scope || ts.isSourceFile(scope)) && known.includes(node.text);
    if (isKnown || (scope && declaredIn(scope).find(isIt)?.isVariable)) names.add(node.text);
  });
  return [...names].slice(0, MOST_VARIABLES);
}

/** A function's body may declare one name twice, and a block may not. So such a body cannot go into a `try`. */
export function declaresTwice(owner: Runnable): boolean {
  if (!ts.isBlock(owner.body)) return false;
  const functions = owner.body.statements.filter(isRunnable).flatMap(declaredBy);
  const all = [...functions, ...declaredIn(owner)];
  return functions.some(({ name }) => all.filter((other) => other.name === name).length > 1);
}
