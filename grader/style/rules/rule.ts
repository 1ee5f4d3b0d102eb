// What our ESLint rules share. Node types are compared as plain strings, so that loading a rule loads no library.
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";

export type Report = (
  where: TSESTree.Node | TSESTree.Token | TSESTree.SourceLocation,
  message: string,
) => void;
export type Rule = TSESLint.RuleModule<"finding", unknown[]>;
export type FunctionNode =
  TSESTree.FunctionDeclaration | TSESTree.FunctionExpression | TSESTree.ArrowFunctionExpression;

/** @param options the JSON schema of each field of the rule's one options object */
export function defineRule<Options extends object = object>(
  description: string,
  create: (
    report: Report,
    source: Readonly<TSESLint.SourceCode>,
    options: Partial<Options>,
    file: string,
  ) => TSESLint.RuleListener,
  options: Record<string, { type: "array" | "boolean" | "integer" }> = {},
): Rule {
  return {
    meta: {
      type: "suggestion",
      docs: { description },
      messages: { finding: "{{message}}" },
      schema: [{ type: "object", properties: options, additionalProperties: false }],
    },
    create(context): TSESLint.RuleListener {
      const report: Report = (where, message) =>
        context.report({
          loc: "loc" in where ? where.loc : where,
          messageId: "finding",
          data: { message },
        });
      return create(
        report,
        context.sourceCode,
        context.options[0] ?? {},
        decodeURIComponent(context.filename.replace(/%(?![\dA-F]{2})/g, "%25")),
      );
    },
  };
}

export function isFunction(node: TSESTree.Node | null | undefined): node is FunctionNode {
  return (
    node?.type === "FunctionDeclaration" ||
    node?.type === "FunctionExpression" ||
    node?.type === "ArrowFunctionExpression"
  );
}

export function nameOf(key: TSESTree.Node | null): string {
  return key && "name" in key && typeof key.name === "string" ? key.name : "";
}

/** A method or a top-level function, however it is written. */
export interface Routine {
  name: string;
  /** What its documentation stands above. */
  declaration: TSESTree.Node;
  id: TSESTree.Node;
}

export function asRoutine(node: FunctionNode): Routine | undefined {
  const { parent } = node;
  if (parent.type === "MethodDefinition" || parent.type === "PropertyDefinition")
    return { name: nameOf(parent.key), declaration: parent, id: parent.key };
  const ownId = node.type === "FunctionDeclaration" ? node.id : null;
  const id = parent.type === "VariableDeclarator" ? parent.id : ownId;
  const statement = parent.type === "VariableDeclarator" ? parent.parent : node;
  const declaration = statement.parent.type.startsWith("Export") ? statement.parent : statement;
  return id && declaration.parent?.type === "Program"
    ? { name: nameOf(id), declaration, id }
    : undefined;
}

/** A node and all below it, in source order. */
export function descendants(
  node: TSESTree.Node,
  source: Readonly<TSESLint.SourceCode>,
  enterFunctions: boolean = true,
): TSESTree.Node[] {
  const found: TSESTree.Node[] = [];
  const visit = (current: TSESTree.Node): void => {
    found.push(current);
    if (current !== node && !enterFunctions && isFunction(current)) return;
    for (const key of source.visitorKeys[current.type] ?? []) {
      const children = [
        (current as unknown as Record<string, TSESTree.Node | (TSESTree.Node | null)[] | null>)[
          key
        ],
      ].flat();
      for (const child of children) if (child) visit(child);
    }
  };
  visit(node);
  return found;
}

/** Whether running a statement always leaves its block. */
export function alwaysLeaves(statement: TSESTree.Statement | null | undefined): boolean {
  if (statement?.type === "BlockStatement") return alwaysLeaves(statement.body.at(-1));
  if (statement?.type === "IfStatement")
    return alwaysLeaves(statement.consequent) && alwaysLeaves(statement.alternate);
  return ["ReturnStatement", "ThrowStatement", "ContinueStatement", "BreakStatement"].includes(
    statement?.type ?? "",
  );
}

/** A comment's lines, without their stars and slashes. */
export function linesOf(comments: TSESTree.Comment[]): string[] {
  return comments
    .flatMap(({ value }) => value.split("\n"))
    .map((line) => line.replace(/^[\s*/]+|[\s*]+$/g, ""));
}

/** Whether text says something, in any script, and is not a starter's placeholder. */
export function saysSomething(text: string): boolean {
  return /\p{L}.*\p{L}/su.test(text) && !/^\W*(TODO|FIXME|TBD|xxx+)\b/i.test(text);
}
