import { asRoutine, defineRule, linesOf, saysSomething } from "./rule";
import type { FunctionNode } from "./rule";

export const commentedParts = defineRule<{ maxLines: number }>(
  "A long method has comments on its parts",
  (report, source, { maxLines = 20 }) => ({
    ":function"(node: FunctionNode): void {
      const routine = asRoutine(node);
      if (!routine || linesOf(source.getCommentsInside(node.body)).some(saysSomething)) return;
      // Lines that hold only brackets or an `else` do not count, so that no style of braces makes a method long.
      const lines = new Set(
        source
          .getTokens(node.body)
          .filter(({ type, value }) => type !== "Punctuator" && value !== "else")
          .map(({ loc }) => loc.start.line),
      );
      if (lines.size > maxLines)
        report(
          routine.id,
          `${routine.name} has ${lines.size} lines of code and no comment inside. Say what each part does, or split it up.`,
        );
    },
  }),
  { maxLines: { type: "integer" } },
);
