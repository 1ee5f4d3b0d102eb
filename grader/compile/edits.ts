// Small changes to a source before it is translated. None adds or takes a line, so line numbers stay true.
import ts from "typescript";

export interface Edit {
  at: number;
  text: string;
  /** How many characters it replaces. */
  length?: number;
}

/** Calls `visit` for every node of a file, from the outside in. */
export function eachNode(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => eachNode(child, visit));
}

export function around(node: ts.Node, before: string, after: string): Edit[] {
  return [
    { at: node.getStart(), text: before },
    { at: node.end, text: after },
  ];
}

export function instead(node: ts.Node, text: string): Edit {
  return { at: node.getStart(), length: node.getWidth(), text };
}

/**
 * @param whole a file, or a part of one
 * @param editsOf is asked of every node
 */
export function edited(whole: ts.Node, editsOf: (node: ts.Node) => Edit[]): string {
  const file = whole.getSourceFile();
  const edits: Edit[] = [];
  // A node's last edit is at its end, and follows those of the nodes inside it.
  const visit = (node: ts.Node): void => {
    const own = editsOf(node);
    edits.push(...own.slice(0, 1));
    ts.forEachChild(node, visit);
    edits.push(...own.slice(1));
  };
  visit(whole);
  let [text, copied] = ["", whole.pos];
  for (const { at, text: added, length = 0 } of edits.sort(
    (a, b) => a.at - b.at || (a.length ?? 0) - (b.length ?? 0),
  )) {
    text += file.text.slice(copied, at) + added;
    copied = at + length;
  }
  return text + file.text.slice(copied, whole.end);
}
