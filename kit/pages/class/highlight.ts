import ts from "typescript";

/** A piece of a line, and the class that colours it. */
export type Token = [text: string, className?: string];

const CLASSES: Partial<Record<ts.ClassificationType, string>> = {
  [ts.ClassificationType.comment]: "comment",
  [ts.ClassificationType.keyword]: "keyword",
  [ts.ClassificationType.numericLiteral]: "literal",
  [ts.ClassificationType.stringLiteral]: "literal",
};

/** Each line of TypeScript, in colours. */
export function highlighted(lines: string[]): Token[][] {
  const classifier = ts.createClassifier();
  let state = ts.EndOfLineState.None;
  return lines.map((line) => {
    const { spans, endOfLineState } = classifier.getEncodedLexicalClassifications(
      line,
      state,
      true,
    );
    const pieces: Token[] = [];
    let done = 0;
    for (let at = 0; at < spans.length; at += 3) {
      const [start, end, name] = [
        spans[at],
        spans[at] + spans[at + 1],
        CLASSES[spans[at + 2] as ts.ClassificationType],
      ];
      if (!name) continue;
      pieces.push([line.slice(done, start)], [line.slice(start, end), name]);
      done = end;
    }
    state = endOfLineState;
    pieces.push([line.slice(done)]);
    return pieces.filter(([text]) => text !== "");
  });
}
