// What the makers of larger repairs share.
import ts from "typescript";
import { eachNode } from "../../compile/edits";
import type { Splice } from "../../edits/small-edit";
import type { RepairKind } from "../code-map";

export interface Proposal {
  kind: RepairKind;
  splices: Splice[];
  /** The position whose line it blames, where that is not the start of the node that it was made for. */
  blames?: number;
}

export const before = (node: ts.Node, text: string): Splice => ({
  at: node.getStart(),
  length: 0,
  text,
});
export const after = (node: ts.Node, text: string): Splice => ({ at: node.end, length: 0, text });
export const around = (node: ts.Node, start: string, end: string): Splice[] => [
  before(node, start),
  after(node, end),
];
export const instead = (node: ts.Node, text: string): Splice => ({
  at: node.getStart(),
  length: node.getWidth(),
  text,
});

export function neighbour(statement: ts.Node, step: 1 | -1): ts.Statement | undefined {
  const { parent } = statement;
  if (!ts.isBlock(parent)) return undefined;
  return parent.statements[parent.statements.indexOf(statement as ts.Statement) + step];
}

export function isLoop(node: ts.Node): node is ts.IterationStatement {
  return ts.isIterationStatement(node, false);
}

/** The innermost, within the same function. */
export function loopAround(node: ts.Node): ts.IterationStatement | undefined {
  const loop = ts.findAncestor(node.parent, (outer) =>
    ts.isFunctionLike(outer) ? "quit" : isLoop(outer),
  );
  return loop as ts.IterationStatement | undefined;
}

export function nodesIn<Node extends ts.Node>(
  whole: ts.Node,
  isWanted: (node: ts.Node) => node is Node,
): Node[] {
  const found: Node[] = [];
  eachNode(whole, (node) => void (isWanted(node) && found.push(node)));
  return found;
}

/** Where its last code is. A card that showed only a closing brace would say nothing. */
export function lastCodeIn(node: ts.Node): number {
  return node.getStart() + Math.max(0, node.getText().search(/[^\s;)}][\s;)}]*$/));
}

/** For a question about a class or a function, which each of its many statements may ask. */
export function remembered<Answer>(ask: (node: ts.Node) => Answer): (node: ts.Node) => Answer {
  const known = new WeakMap<ts.Node, Answer>();
  return (node) => {
    if (!known.has(node)) known.set(node, ask(node));
    return known.get(node) as Answer;
  };
}
