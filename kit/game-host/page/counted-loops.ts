// A page runs student code without the sandbox, so an endless loop there must stop itself.
import { parse } from "acorn";
import type { Statement } from "acorn";
import { simple } from "acorn-walk";
import { COUNT_ROUND } from "./count-round";

export { COUNT_ROUND };

/** The same code on the same lines, in which each round of each loop is counted. */
export function withCountedLoops(code: string): string {
  const insertions: { at: number; text: string }[] = [];
  const count = ({ body }: { body: Statement }): void => {
    insertions.push({ at: body.start, text: `{${COUNT_ROUND}();` }, { at: body.end, text: "}" });
  };
  try {
    simple(
      parse(code, {
        ecmaVersion: "latest",
        allowReturnOutsideFunction: true,
        allowAwaitOutsideFunction: true,
      }),
      {
        WhileStatement: count,
        DoWhileStatement: count,
        ForStatement: count,
        ForInStatement: count,
        ForOfStatement: count,
      },
    );
  } catch {
    // It is no JavaScript, so the browser will not run it either.
    return code;
  }
  return insertions
    .sort((a, b) => b.at - a.at)
    .reduce((counted, { at, text }) => counted.slice(0, at) + text + counted.slice(at), code);
}
