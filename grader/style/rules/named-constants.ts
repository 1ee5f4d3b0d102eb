// The stock no-magic-numbers also flags `const POINTS = [50, 25]` and `const GAPS = RINGS - 3`, which do name their numbers.
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { spellsANumber } from "./empty-words";
import { defineRule, descendants, isFunction, nameOf } from "./rule";

function isMadeOfConstants(value: TSESTree.Node, source: Readonly<TSESLint.SourceCode>): boolean {
  return descendants(value, source).every((node) => {
    if (
      node.type === "ThisExpression" ||
      node.type === "CallExpression" ||
      node.type === "NewExpression"
    )
      return false;
    if (node.type !== "Identifier" || node.parent.type === "TSTypeReference") return true;
    return (
      /^\p{Lu}/u.test(node.name) ||
      (node.parent.type === "Property" && node.parent.key === node && !node.parent.shorthand)
    );
  });
}

/** @param namingCalls functions that describe a value, so that a number given to one is named already */
function isNamed(
  literal: TSESTree.Node,
  source: Readonly<TSESLint.SourceCode>,
  namingCalls: string[],
): boolean {
  for (let node = literal.parent; node && !isFunction(node); node = node.parent) {
    if (node.type === "TSEnumMember" || node.type === "TSLiteralType") return true;
    if (node.type === "CallExpression" && namingCalls.includes(nameOf(node.callee))) return true;
    if (node.type === "PropertyDefinition") return node.readonly;
    if (node.type === "VariableDeclarator" && node.init) {
      const isTopLevel = ["Program", "ExportNamedDeclaration"].includes(node.parent.parent.type);
      return node.parent.kind === "const" && (isTopLevel || isMadeOfConstants(node.init, source));
    }
  }
  return false;
}

/** The 3 of `RADII[3]` is a position, and no name would say more. */
function isIndex(literal: TSESTree.Literal): boolean {
  return literal.parent.type === "MemberExpression" && literal.parent.property === literal;
}

export const namedConstants = defineRule<{ allow: number[]; namingCalls: string[] }>(
  "Numbers with a meaning have a name",
  (report, source, { allow = [], namingCalls = [] }) => {
    const reported = new Set<number>();
    return {
      "VariableDeclarator, PropertyDefinition"(
        node: TSESTree.VariableDeclarator | TSESTree.PropertyDefinition,
      ): void {
        const [id, value] =
          node.type === "VariableDeclarator" ? [node.id, node.init] : [node.key, node.value];
        if (
          value?.type !== "Literal" ||
          typeof value.value !== "number" ||
          !spellsANumber(nameOf(id))
        )
          return;
        report(
          id,
          `"${nameOf(id)}" only spells out ${value.value}. Name it after what the number means.`,
        );
      },
      "Literal"(node): void {
        if (typeof node.value !== "number") return;
        const value =
          node.parent.type === "UnaryExpression" && node.parent.operator === "-"
            ? -node.value
            : node.value;
        if (
          allow.includes(value) ||
          reported.has(value) ||
          isIndex(node) ||
          isNamed(node, source, namingCalls)
        )
          return;
        reported.add(value);
        report(
          node,
          `What does ${value} mean here? Give it a name with const or static readonly, and use the name.`,
        );
      },
    };
  },
  { allow: { type: "array" }, namingCalls: { type: "array" } },
);
