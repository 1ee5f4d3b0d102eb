// What is left behind from the work: code in comments, and the TODOs of parts that are done.
import type { TSESTree } from "@typescript-eslint/utils";
import ts from "typescript";
import { NOT_STARTED } from "../../compile/translation";
import { defineRule } from "./rule";

/** Prose can parse too, as "radius" or "Total: points" do. Code that was switched off has brackets or an assignment, and ends as code does. */
const CODE_ENDING = /(;|[{}])$|^[\w.]+\.\w+\(.*\)$/;
const DOES_SOMETHING = /[\w\]]\(|[^=!<>]=[^=]|\+\+|--|^(return|break|continue)\b/;

function parses(code: string): boolean {
  const { diagnostics = [] } = ts.transpileModule(code, { reportDiagnostics: true });
  return diagnostics.length === 0;
}

function isCode(lines: string[]): boolean {
  if (!lines.some((line) => CODE_ENDING.test(line) && DOES_SOMETHING.test(line))) return false;
  const code = lines.join("\n");
  return [`function holder() {\n${code}\n}`, `class Holder {\n${code}\n}`, code].some(parses);
}

/** Comments on lines of their own, with those that follow one another taken together. */
function runsOf(comments: TSESTree.Comment[]): TSESTree.Comment[][] {
  const runs: TSESTree.Comment[][] = [];
  for (const comment of comments) {
    const last = runs.at(-1)?.at(-1);
    if (
      last?.type === "Line" &&
      comment.type === "Line" &&
      last.loc.end.line + 1 === comment.loc.start.line
    )
      runs.at(-1)?.push(comment);
    else runs.push([comment]);
  }
  return runs;
}

export const noLeftovers = defineRule(
  "No code in comments, and no TODO in finished work",
  (report, source) => ({
    Program(program): void {
      const isUnfinished = source.getText().includes(NOT_STARTED);
      const firstCode = program.body.at(0)?.range[0] ?? Infinity;
      // The header and the comments above methods have rules of their own.
      const comments = source
        .getAllComments()
        .filter(
          ({ range, type, value }) =>
            range[0] > firstCode && !(type === "Block" && value.startsWith("*")),
        );
      const todo = comments.find((comment) => {
        // A TODO between members may be waiting for a part that is not written.
        const isInBody = source.getNodeByRangeIndex(comment.range[0])?.type === "BlockStatement";
        const isInStub =
          isUnfinished &&
          source
            .getText(source.getNodeByRangeIndex(comment.range[0]) ?? program)
            .includes(NOT_STARTED);
        return (
          /^\W*(TODO|FIXME)\b(?! \p{Lu}{2})/u.test(comment.value) &&
          (isInBody ? !isInStub : !isUnfinished)
        );
      });
      if (todo)
        report(
          todo,
          "This TODO is still here. Once its work is done, delete it, and any others in this file.",
        );

      const ownLines = comments.filter(
        (comment) => source.getTokenBefore(comment)?.loc.end.line !== comment.loc.start.line,
      );
      for (const run of runsOf(ownLines)) {
        const lines = run.flatMap(({ value }) => value.split("\n")).map((line) => line.trim());
        // An example or a formula is introduced by a line of prose, so only a comment that is all code counts.
        if (isCode(lines)) report(run[0], "This is code that has been switched off. Delete it.");
      }
    },
  }),
);
