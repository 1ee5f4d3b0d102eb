import type { TSESTree } from "@typescript-eslint/utils";
import { alwaysLeaves, defineRule, descendants } from "./rule";

const OPPOSITE: Record<string, string> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "===": "!==",
  "!==": "===",
  "==": "!=",
  "!=": "==",
};
const MIRRORED: Record<string, string> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
/** What else is true whenever a comparison is. */
const IMPLIED: Record<string, string[]> = { "<": ["<=", "!=="], ">": [">=", "!=="] };

function partsOf(test: TSESTree.Expression, operator: "&&" | "||"): TSESTree.Expression[] {
  return test.type === "LogicalExpression" && test.operator === operator
    ? [...partsOf(test.left, operator), ...partsOf(test.right, operator)]
    : [test];
}

/** The tests that were false on the way to an `if`: earlier branches of its chain, and the early returns just above it. */
function failedBefore(node: TSESTree.IfStatement): TSESTree.Expression[] {
  const { parent } = node;
  if (parent.type === "IfStatement")
    return parent.alternate === node ? [parent.test, ...failedBefore(parent)] : [];
  if (parent.type !== "BlockStatement") return [];
  const previous = parent.body[parent.body.indexOf(node) - 1] as TSESTree.Statement | undefined;
  if (!previous)
    return parent.parent.type === "IfStatement" && parent.parent.alternate === parent
      ? [parent.parent.test, ...failedBefore(parent.parent)]
      : [];
  return previous.type === "IfStatement" && !previous.alternate && alwaysLeaves(previous.consequent)
    ? [previous.test, ...failedBefore(previous)]
    : [];
}

export const noSettledComparison = defineRule(
  "No comparison that an earlier branch has settled",
  (report, source) => {
    const textOf = (node: TSESTree.Node): string =>
      source
        .getTokens(node)
        .map(({ value }) => value)
        .join("");
    const usesChance = (node: TSESTree.Node): boolean =>
      descendants(node, source).some((part) => part.type === "UpdateExpression") ||
      /random/i.test(textOf(node));
    // (a && b) being false says nothing of b, unless a is already known to hold.
    const learn = (known: Set<string>, test: TSESTree.Expression): void => {
      for (const alternative of partsOf(test, "||")) {
        const open = partsOf(alternative, "&&").filter((part) => !known.has(textOf(part)));
        const [part] = open;
        if (
          open.length !== 1 ||
          part.type !== "BinaryExpression" ||
          !(part.operator in OPPOSITE) ||
          usesChance(part)
        )
          continue;
        const opposite = OPPOSITE[part.operator];
        for (const operator of [opposite, ...(IMPLIED[opposite] ?? [])]) {
          known.add(`${textOf(part.left)}${operator}${textOf(part.right)}`);
          known.add(`${textOf(part.right)}${MIRRORED[operator] ?? operator}${textOf(part.left)}`);
        }
      }
    };
    return {
      IfStatement(node): void {
        const known = new Set<string>();
        for (const test of failedBefore(node).reverse()) learn(known, test);
        for (const part of partsOf(node.test, "&&").filter((candidate) =>
          known.has(textOf(candidate)),
        )) {
          report(
            part,
            `"${source.getText(part)}" is always true here: an earlier branch has dealt with every other case. Leave it out.`,
          );
        }
      },
    };
  },
);
