// The names and constants of one source, from which an edit takes its replacement.
import ts from "typescript";
import { eachNode } from "../compile/edits";
import { isCalled, isVariable, isWritten, memberAround } from "./syntax";

interface Variable {
  name: string;
  at: number;
  /** The block or the function in which it can be used. */
  scope: ts.Node;
  /** Worked out when it is first asked for. */
  use?: Use;
}

interface Use {
  isRead: boolean;
  /** Whether it seems to be a list, a string or an object, and not a number. */
  hasParts: boolean;
}

function isOpened(read: ts.Identifier): boolean {
  const { parent } = read;
  const opens =
    ts.isPropertyAccessExpression(parent) ||
    ts.isElementAccessExpression(parent) ||
    ts.isForOfStatement(parent) ||
    ts.isSpreadElement(parent);
  return opens && parent.expression === read;
}

function scopeOf(declaration: ts.Node): ts.Node {
  const isVar =
    ts.isVariableDeclaration(declaration) &&
    !ts.isCatchClause(declaration.parent) &&
    (declaration.parent.flags & ts.NodeFlags.BlockScoped) === 0;
  const holds = (node: ts.Node): boolean =>
    ts.isFunctionLike(node) ||
    (!isVar && (ts.isBlock(node) || ts.isIterationStatement(node, false)));
  return ts.findAncestor(declaration.parent, holds) ?? declaration.getSourceFile();
}

function declaresValue(node: ts.Node): node is ts.Node & { name: ts.Identifier } {
  if (!ts.isVariableDeclaration(node) && !ts.isParameter(node) && !ts.isBindingElement(node))
    return false;
  const { name, initializer } = node;
  const isCode =
    initializer && (ts.isFunctionLike(initializer) || /\brequire\(/.test(initializer.getText()));
  return ts.isIdentifier(name) && !isCode && !name.text.startsWith("__");
}

const isInside = (node: ts.Node, outer: ts.Node): boolean =>
  outer.pos <= node.pos && node.end <= outer.end;

/** A table of thousands of constants or variables must not take the square of that in time. */
const MOST_NEIGHBOURS = 50;

function neighbours<Item>(items: Item[], item: Item): Item[] {
  const index = items.indexOf(item);
  return items.slice(Math.max(0, index - MOST_NEIGHBOURS), index + MOST_NEIGHBOURS);
}

function nearestFirst<Node extends ts.Node>(nodes: Node[], to: ts.Node): Node[] {
  return [...nodes].sort((a, b) => Math.abs(a.pos - to.pos) - Math.abs(b.pos - to.pos));
}

export class Vocabulary {
  /** The names of the methods that the source declares. */
  public readonly methods = new Set<string>();
  private readonly variables: Variable[] = [];
  private readonly reads = new Map<string, ts.Identifier[]>();
  /** By the text before the dot. */
  private readonly properties = new Map<string, ts.PropertyAccessExpression[]>();
  private readonly literals: ts.LiteralExpression[] = [];

  public constructor(file: ts.SourceFile) {
    const add = <Value>(lists: Map<string, Value[]>, key: string, value: Value): unknown =>
      lists.get(key)?.push(value) ?? lists.set(key, [value]);
    eachNode(file, (node) => {
      if (declaresValue(node))
        this.variables.push({ name: node.name.text, at: node.end, scope: scopeOf(node) });
      if (isVariable(node) && !isWritten(node)) add(this.reads, node.text, node);
      if (ts.isShorthandPropertyAssignment(node)) add(this.reads, node.name.text, node.name);
      if (ts.isPropertyAccessExpression(node))
        add(this.properties, node.expression.getText(), node);
      if (ts.isMethodDeclaration(node)) this.methods.add(node.name.getText());
      if (ts.isNumericLiteral(node) || ts.isStringLiteral(node)) this.literals.push(node);
    });
  }

  /** The variables that could stand in its place: first those that nothing reads, then the nearest. */
  public variablesFor(node: ts.Identifier): string[] {
    const visible = this.variables.filter(
      ({ at, scope }) => at <= node.pos && isInside(node, scope),
    );
    const own = visible.findLast(({ name }) => name === node.text);
    if (!own) return [];
    const others = neighbours(visible, own).filter(({ name }) => name !== own.name);
    const alike = others.filter((other) => this.useOf(other).hasParts === this.useOf(own).hasParts);
    const distance = ({ at }: Variable): number => Math.abs(at - own.at);
    const unread = others.filter((other) => !this.useOf(other).isRead);
    return [...unread, ...alike.sort((a, b) => distance(a) - distance(b))].map(({ name }) => name);
  }

  /** What else the source takes from the same object, the nearest first. A method stands only for a method. */
  public propertiesFor(node: ts.PropertyAccessExpression): string[] {
    const argumentsOf = (access: ts.Node): number | undefined =>
      isCalled(access) ? (access.parent as ts.CallExpression).arguments?.length : -1;
    const others = neighbours(this.properties.get(node.expression.getText()) ?? [], node).filter(
      (other) => other.name.text !== node.name.text && argumentsOf(other) === argumentsOf(node),
    );
    return nearestFirst(others, node).map(({ name }) => name.text);
  }

  /** The other constants of its kind in the same function, the nearest first. */
  public literalsFor(node: ts.LiteralExpression): string[] {
    const member = memberAround(node);
    const others = neighbours(this.literals, node).filter(
      (other) => other.kind === node.kind && other.text !== node.text && isInside(other, member),
    );
    return nearestFirst(others, node).map((other) => other.getText());
  }

  private useOf(variable: Variable): Use {
    if (variable.use) return variable.use;
    const { name, scope } = variable;
    const reads = this.reads.get(name)?.filter((read) => isInside(read, scope)) ?? [];
    return (variable.use = { isRead: reads.length > 0, hasParts: reads.some(isOpened) });
  }
}
