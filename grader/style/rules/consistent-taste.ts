import type { TSESTree } from "@typescript-eslint/utils";
import { NOT_STARTED } from "../../compile/translation";
import { defineRule } from "./rule";

const ENDED_BY_SEMICOLON =
  "ExpressionStatement, VariableDeclaration, ReturnStatement, ThrowStatement, ImportDeclaration, PropertyDefinition, BreakStatement, ContinueStatement";

export const consistentTaste = defineRule(
  "Either quote will do, and semicolons or none, if a file keeps to its choice",
  (report, source) => {
    const quotes: [double: TSESTree.Node[], single: TSESTree.Node[]] = [[], []];
    const endings: [semicolon: TSESTree.Node[], none: TSESTree.Node[]] = [[], []];
    const reportMinority = (
      [first, second]: TSESTree.Node[][],
      messages: [string, string],
    ): void => {
      if (first.length === 0 || second.length === 0) return;
      if (first.length >= second.length) report(second[0], messages[0]);
      else report(first[0], messages[1]);
    };
    return {
      "Literal"(node): void {
        // The other quote is the right one around a quote, and the starter's own lines are not the student's choice.
        if (
          typeof node.value !== "string" ||
          /["']/.test(node.value) ||
          node.value.startsWith(NOT_STARTED)
        )
          return;
        quotes[node.raw.startsWith('"') ? 0 : 1].push(node);
      },
      [ENDED_BY_SEMICOLON](node: TSESTree.Node): void {
        const last = source.getLastToken(node);
        const next = source.getTokenAfter(node);
        const isInHeader =
          node.parent?.type.startsWith("For") &&
          (node.parent as TSESTree.ForStatement).body !== node;
        if (
          !last ||
          isInHeader ||
          next?.loc.start.line === last.loc.end.line ||
          source.getText(node).includes(NOT_STARTED)
        )
          return;
        endings[last.value === ";" ? 0 : 1].push(node);
      },
      "Program:exit"(): void {
        reportMinority(quotes, [
          "This file mostly uses double quotes. Keep to one kind.",
          "This file mostly uses single quotes. Keep to one kind.",
        ]);
        reportMinority(endings, [
          "This file mostly ends its statements with a semicolon. Keep to that.",
          "This file mostly leaves semicolons out. Keep to that.",
        ]);
      },
    };
  },
);
