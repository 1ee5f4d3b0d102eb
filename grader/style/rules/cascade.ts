import type { TSESTree } from "@typescript-eslint/utils";
import { alwaysLeaves, asRoutine, defineRule, descendants, nameOf } from "./rule";
import type { FunctionNode, Routine } from "./rule";

export const cascade = defineRule<{ methods: string[] }>(
  "These methods choose with a cascading if",
  (report, source, { methods = [] }) => {
    const routines: (Routine & { nodes: TSESTree.Node[] })[] = [];
    const calleesIn = (nodes: TSESTree.Node[]): string[] =>
      nodes.flatMap((node) =>
        node.type === "CallExpression"
          ? [nameOf(node.callee.type === "MemberExpression" ? node.callee.property : node.callee)]
          : [],
      );
    const isImported = (name: string): boolean =>
      source.ast.body.some(
        (node) =>
          node.type === "ImportDeclaration" &&
          node.specifiers.some(({ local }) => local.name === name),
      );
    return {
      ":function"(node: FunctionNode): void {
        const routine = asRoutine(node);
        if (routine) routines.push({ ...routine, nodes: descendants(node, source) });
      },
      "Program:exit"(): void {
        for (const { name, id, nodes } of routines.filter((routine) =>
          methods.includes(routine.name),
        )) {
          // The cascade may be in a helper, even one in another file.
          const callees = calleesIn(nodes);
          const all = [
            ...nodes,
            ...routines
              .filter((helper) => callees.includes(helper.name))
              .flatMap((helper) => helper.nodes),
          ];
          const separate = all.flatMap((node) => {
            const ifs =
              node.type === "BlockStatement"
                ? node.body.filter(
                    (item) =>
                      item.type === "IfStatement" &&
                      !item.alternate &&
                      !alwaysLeaves(item.consequent),
                  )
                : [];
            return ifs.slice(1);
          });
          if (separate.length > 0)
            report(
              separate[0],
              `These ifs are all tested, even after one has matched. Join them with "else if", or return from each.`,
            );
          else if (!all.some((node) => node.type === "IfStatement") && !callees.some(isImported)) {
            report(
              id,
              `The handout asks ${name} to choose with a cascading if: "else if", or an early return from each branch.`,
            );
          }
        }
      },
    };
  },
  { methods: { type: "array" } },
);
