import ts from "typescript";
import { html } from "../../../grader/base";
import type { Content } from "../../../grader/base";

const CLASSES: Partial<Record<ts.ClassificationType, string>> = {
  [ts.ClassificationType.comment]: "comment",
  [ts.ClassificationType.keyword]: "keyword",
  [ts.ClassificationType.numericLiteral]: "literal",
  [ts.ClassificationType.stringLiteral]: "literal",
};

/** Each line of TypeScript, in colours. */
export function highlighted(lines: string[]): Content[] {
  const classifier = ts.createClassifier();
  let state = ts.EndOfLineState.None;
  return lines.map((line) => {
    const { spans, endOfLineState } = classifier.getEncodedLexicalClassifications(
      line,
      state,
      true,
    );
    const pieces: Content[] = [];
    let done = 0;
    for (let at = 0; at < spans.length; at += 3) {
      const [start, end, name] = [
        spans[at],
        spans[at] + spans[at + 1],
        CLASSES[spans[at + 2] as ts.ClassificationType],
      ];
      if (!name) continue;
      pieces.push(
        line.slice(done, start),
        html`<span class="${name}">${line.slice(start, end)}</span>`,
      );
      done = end;
    }
    state = endOfLineState;
    return [...pieces, line.slice(done)];
  });
}
