// The stock no-useless-assignment follows variables. This does the plain cases for fields.
import type { TSESTree } from "@typescript-eslint/utils";
import { defineRule } from "./rule";

function fieldAssignment(
  statement: TSESTree.Statement | null,
): TSESTree.AssignmentExpression | undefined {
  const only =
    statement?.type === "BlockStatement" && statement.body.length === 1
      ? statement.body[0]
      : statement;
  const expression = only?.type === "ExpressionStatement" ? only.expression : undefined;
  if (expression?.type !== "AssignmentExpression" || expression.operator !== "=") return undefined;
  return expression.left.type === "MemberExpression" &&
    expression.left.object.type === "ThisExpression"
    ? expression
    : undefined;
}

export const noExtraAssignment = defineRule(
  "No field is set only to be set again",
  (report, source) => {
    const mayRead = (node: TSESTree.Node, field: string): boolean => {
      const text = source.getText(node);
      return text.includes(field) || /this\.#?\w+\(|this(?!\.)/.test(text);
    };
    const overwrites = (statement: TSESTree.Statement | null, field: string): boolean => {
      if (statement?.type === "IfStatement") {
        return (
          !mayRead(statement.test, field) &&
          overwrites(statement.consequent, field) &&
          overwrites(statement.alternate, field)
        );
      }
      const assignment = fieldAssignment(statement);
      return (
        assignment !== undefined &&
        source.getText(assignment.left) === field &&
        !mayRead(assignment.right, field)
      );
    };
    return {
      BlockStatement({ body }): void {
        body.forEach((statement, index) => {
          const assignment = fieldAssignment(statement);
          if (!assignment) return;
          const field = source.getText(assignment.left);
          const next = body
            .slice(index + 1)
            .find(
              (later) =>
                mayRead(later, field) ||
                /\b(return|throw|break|continue)\b/.test(source.getText(later)),
            );
          if (next && overwrites(next, field))
            report(
              statement,
              `${field} is set again below before this value is ever used. Leave this assignment out.`,
            );
        });
      },
    };
  },
);
