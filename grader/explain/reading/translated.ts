// A student's file as it was translated. Edits are made in that code, so that none needs the compiler to run again.
import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { parse } from "../../compile/members";
import type { Module } from "../../compile/translation";

/** The statements by which the compiler imports and exports. */
const PLUMBING =
  /^(Object\.defineProperty\(exports|(module\.)?exports(\.\w+)? = (exports\.|void 0|[\w.]+;|\{[\w\s,:]*\};)|(const|var|let) (__|[^=]*= (__\w+\()?require\())/;

/** Code as the student wrote it, without the compiler's names for modules. */
export function asWritten(node: ts.Node): string {
  return node
    .getText()
    .replace(/(?<![\w$])\(0, ([\w$.]+)\)(?=\()/g, "$1")
    .replace(/(?<![\w$.])(exports|\w+_\d+)\./g, "")
    .replace(/\s+/g, " ");
}

export class Translated {
  public readonly tree: ts.SourceFile;
  private readonly map: TraceMap;

  public constructor({ code, map }: Module) {
    this.tree = parse("translated.js", code);
    this.map = new TraceMap(map as string);
  }

  /** The student's line. The compiler's own code has none, and ours is all on the first line. */
  public lineAt(position: number): number | undefined {
    const { line, character: column } = this.tree.getLineAndCharacterOfPosition(position);
    if (line === 0) return undefined;
    const find = (bias?: typeof LEAST_UPPER_BOUND): number | null =>
      originalPositionFor(this.map, { line: line + 1, column, bias }).line;
    return find() ?? find(LEAST_UPPER_BOUND) ?? undefined;
  }

  public isPlumbing(node: ts.Node): boolean {
    if (!ts.isExpressionStatement(node) && !ts.isVariableStatement(node)) return false;
    return PLUMBING.test(this.tree.text.slice(node.getStart(), node.end));
  }
}
