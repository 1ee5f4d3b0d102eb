import type { TSESTree } from "@typescript-eslint/utils";
import { defineRule } from "./rule";

/** Less than this is a list of similar steps, such as four calls, which is often the clearest way to write them. */
const LEAST = { statements: 3, tokens: 25 };

export const noPastedBlocks = defineRule<{ copies: number }>(
  "No block is repeated with only its values changed",
  (report, source, { copies = 4 }) => {
    /** A statement without its own names and values: only keywords, signs and what follows a dot. */
    const shapeOf = (statement: TSESTree.Node): string[] =>
      source.getTokens(statement).map(({ type, value }, index, tokens) => {
        const isValue =
          ["Identifier", "Numeric", "String", "Template"].includes(type) &&
          tokens[index - 1]?.value !== ".";
        return isValue ? "_" : value;
      });

    /** The calls and assignments that a statement makes, whatever their arguments. */
    const deedOf = (statement: TSESTree.Node): string =>
      shapeOf(statement)
        .join(" ")
        .replace(/( [(=] ).*/, "$1");

    return {
      BlockStatement({ body }): void {
        if (body.length < copies * LEAST.statements) return;
        const deeds = body.map(deedOf);
        for (let length = LEAST.statements; length * copies <= body.length; length++) {
          for (let start = 0; start + length * copies <= body.length; start++) {
            const block = deeds.slice(start, start + length);
            const isRepeated = deeds
              .slice(start, start + length * copies)
              .every((deed, index) => deed === block[index % length]);
            const tokens = body.slice(start, start + length).flatMap(shapeOf).length;
            if (!isRepeated || new Set(block).size < LEAST.statements || tokens < LEAST.tokens)
              continue;
            return report(
              body[start],
              `These ${length} statements are repeated ${copies} times in a row, with other values. Write them once, in a loop or a method.`,
            );
          }
        }
      },
    };
  },
  { copies: { type: "integer" } },
);
