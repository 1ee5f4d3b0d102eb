import type { TSESTree } from "@typescript-eslint/utils";
import { defineRule, isFunction, nameOf } from "./rule";

/** An interface may ask for a field, which then has to be public. */
function mayServeInterface(
  field: TSESTree.PropertyDefinition | TSESTree.TSParameterProperty,
): boolean {
  let owner: TSESTree.Node | undefined = field.parent;
  while (owner && !("implements" in owner)) owner = owner.parent;
  return field.readonly && (owner?.implements.length ?? 0) > 0;
}

export const privateFields = defineRule("An object's data is private", (report) => {
  const judge = (
    node: TSESTree.PropertyDefinition | TSESTree.TSParameterProperty,
    id: TSESTree.Node,
  ): void => {
    if (
      node.accessibility === "private" ||
      node.accessibility === "protected" ||
      id.type === "PrivateIdentifier" ||
      mayServeInterface(node)
    )
      return;
    report(
      id,
      `Any code can reach the field "${nameOf(id)}". Make it private, so that only this class depends on it.`,
    );
  };
  return {
    PropertyDefinition(node): void {
      // A constant may be shared, and an arrow function is a method by another spelling.
      if (!(node.static && node.readonly) && !isFunction(node.value)) judge(node, node.key);
    },
    TSParameterProperty: (node): void =>
      judge(
        node,
        node.parameter.type === "AssignmentPattern" ? node.parameter.left : node.parameter,
      ),
  };
});
