import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { defineRule, nameOf } from "./rule";

const VAGUE =
  /^(foo|bar|baz|qux|temp|tmp|thing|stuff|blah|asdf|abc|xyz|var|variable|val|num|str|obj|arr|my(var|variable|num|number|thing))\d*$/i;
const SHORT_WORDS = /^(id|up|on|ok|to|at|ms|go|pi|is)$/i;
/** x, y, dx, cy, x1, y2 and the like. */
const COORDINATE = /^[cdpv]?[xy]\d?$/i;
const COUNTER = /^[ijkn]$/;

function isLoopCounter(id: TSESTree.Node): boolean {
  // As in `for (const [i, ring] of rings.entries())`.
  const declared = id.parent?.type === "ArrayPattern" ? id.parent : id;
  // The second index of a loop is often declared in its body.
  const holder = declared.parent?.parent?.parent;
  return (
    COUNTER.test(nameOf(id)) &&
    [holder, holder?.type === "BlockStatement" ? holder.parent : undefined].some((node) =>
      node?.type.startsWith("For"),
    )
  );
}

/** `let i;` above `for (i = 0; ...)`, as in C. */
function isCountedLater({ name, references }: TSESLint.Scope.Variable): boolean {
  return (
    COUNTER.test(name) &&
    references.some(({ identifier }) => identifier.parent.parent?.type === "ForStatement")
  );
}

/** `(a, b) => a + b`, or the index of a forEach: the call around it says what these are. */
function isCallbackParameter(id: TSESTree.Node): boolean {
  const owner = id.parent;
  if (owner?.type !== "ArrowFunctionExpression" || owner.parent.type !== "CallExpression")
    return false;
  return owner.expression || /^[ijk]$/.test(nameOf(id));
}

export const meaningfulNames = defineRule<{ allow: string[] }>(
  "Names say what they stand for",
  (report, source, { allow = [] }) => {
    const reported = new Set<string>();
    const judge = (id: TSESTree.Node): void => {
      const name = nameOf(id).replace(/^_+/, "");
      // Two characters can be a whole word in other scripts.
      const isCryptic =
        /^([a-z]{1,2}\d*|([a-z])\2+)$/i.test(name) &&
        !COORDINATE.test(name) &&
        !SHORT_WORDS.test(name);
      if (
        !(isCryptic || VAGUE.test(name)) ||
        allow.includes(name) ||
        isLoopCounter(id) ||
        isCallbackParameter(id) ||
        reported.has(name)
      )
        return;
      reported.add(name);
      report(
        id,
        `"${name}" does not say what it stands for. Give it a name that a stranger would understand.`,
      );
    };
    return {
      "PropertyDefinition, MethodDefinition": (node: TSESTree.PropertyDefinition): void =>
        judge(node.key),
      "Program:exit"(): void {
        for (const variable of source.scopeManager?.scopes.flatMap((scope) => scope.variables) ??
          []) {
          const { defs } = variable;
          if (
            defs.length > 0 &&
            !isCountedLater(variable) &&
            defs[0].type !== "ImportBinding" &&
            defs[0].node.type !== "TSTypeParameter"
          )
            judge(defs[0].name);
        }
      },
    };
  },
  { allow: { type: "array" } },
);
