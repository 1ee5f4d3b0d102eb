// Dolos's fingerprints of an answer's shape. The tokens come from the parser, so layout, comments and the student's own names are gone.
import ts from "typescript";
import { parse } from "../../../grader/compile";
import { isCode, isTestFile } from "../../../grader";
import type { SourceFile } from "../../../grader";

/** Tokens in a run, and runs in a window. docs/similar-work.md has the false alarms that these give. */
const RUN = 16;
const WINDOW = 4;

export interface Fingerprint {
  hash: number;
  file: string;
  lines: [first: number, last: number];
}

interface Token {
  text: string;
  line: number;
}

/** Nodes that can be added or dropped without changing what the code does. */
const TRANSPARENT = [
  ts.SyntaxKind.Block,
  ts.SyntaxKind.ParenthesizedExpression,
  ts.SyntaxKind.ExpressionStatement,
  ts.SyntaxKind.VariableStatement,
];

function ownNames(files: ts.SourceFile[]): Set<string> {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    const name = ts.isPropertyAccessExpression(node)
      ? undefined
      : (node as ts.NamedDeclaration).name;
    if (name && ts.isIdentifier(name)) names.add(name.text);
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
  return names;
}

/** Names such as Math.hypot are not the student's to change, and say much. */
function tokenText(node: ts.Node, own: Set<string>): string {
  if (ts.isIdentifier(node) && !own.has(node.text)) return node.text;
  if (ts.isMemberName(node)) return "name";
  return ts.isStringLiteralLike(node) ? "text" : `#${node.kind}`;
}

function tokensOf(file: ts.SourceFile, own: Set<string>): Token[] {
  const tokens: Token[] = [];
  const visit = (node: ts.Node): void => {
    if (
      ts.isTypeNode(node) ||
      ts.isModifier(node) ||
      ts.isImportDeclaration(node) ||
      ts.isEmptyStatement(node)
    )
      return;
    const text = tokenText(node, own);
    if (!TRANSPARENT.includes(node.kind))
      tokens.push({ text, line: file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1 });
    ts.forEachChild(node, visit);
  };
  ts.forEachChild(file, visit);
  return tokens;
}

/** @param window 1 gives every run, as is right for the starter, whose runs are to be ignored wherever they fall */
export function fingerprintsOf(sources: SourceFile[], window: number = WINDOW): Fingerprint[] {
  const { WinnowFilter } = require("@dodona/dolos-core") as typeof import("@dodona/dolos-core");
  try {
    const files = sources
      .filter((file) => isCode(file.name) && !isTestFile(file))
      .map(({ name, text }) => parse(name, text));
    const own = ownNames(files);
    return files.flatMap((file) => {
      const tokens = tokensOf(file, own);
      return new WinnowFilter(RUN, window)
        .fingerprints(tokens.map(({ text }) => text))
        .map(({ hash, start, stop }): Fingerprint => ({
          hash,
          file: file.fileName,
          lines: [tokens[start].line, tokens[stop].line],
        }));
    });
  } catch (error) {
    // Code that is nested too deeply to parse has its own verdict already.
    if (error instanceof RangeError) return [];
    throw error;
  }
}
