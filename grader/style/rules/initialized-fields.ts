// The compiler insists on this too, except where a field is marked with ! or ?, or may be undefined.
import { NOT_STARTED } from "../../compile/translation";
import { defineRule, descendants, nameOf } from "./rule";

export const initializedFields = defineRule(
  "Every field is set in the constructor or where it is declared",
  (report, source) => ({
    ClassBody({ body }): void {
      const constructor = body.find(
        (member) => member.type === "MethodDefinition" && member.kind === "constructor",
      );
      const assigned = (constructor ? descendants(constructor, source) : [])
        .flatMap((node) =>
          node.type === "AssignmentExpression" ? descendants(node.left, source) : [],
        )
        .flatMap((node) =>
          node.type === "MemberExpression" && node.object.type === "ThisExpression"
            ? [nameOf(node.property)]
            : [],
        );
      // An unwritten constructor will get to it.
      if (constructor && source.getText(constructor).includes(NOT_STARTED)) return;
      for (const member of body) {
        if (
          member.type !== "PropertyDefinition" ||
          member.value ||
          member.declare ||
          assigned.includes(nameOf(member.key))
        )
          continue;
        report(
          member.key,
          `The field "${nameOf(member.key)}" has no first value. Set it in the constructor, or where it is declared.`,
        );
      }
    },
  }),
);
