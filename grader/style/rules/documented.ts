// One finding for each method, naming all that its comment lacks. eslint-plugin-jsdoc would charge one gap several times.
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { listed } from "../../../kit/base/words";
import { asRoutine, defineRule, descendants, linesOf, nameOf, saysSomething } from "./rule";
import type { FunctionNode } from "./rule";

function parameterName(parameter: TSESTree.Node): string {
  if (parameter.type === "TSParameterProperty") return parameterName(parameter.parameter);
  if (parameter.type === "AssignmentPattern") return parameterName(parameter.left);
  return parameter.type === "RestElement" ? parameterName(parameter.argument) : nameOf(parameter);
}

function givesResult(node: FunctionNode, source: Readonly<TSESLint.SourceCode>): boolean {
  if (node.returnType) return !["TSVoidKeyword", "TSNeverKeyword"].includes(node.returnType.typeAnnotation.type);
  return node.body.type !== "BlockStatement" || descendants(node, source, false).some((part) => part.type === "ReturnStatement" && part.argument);
}

/** The comment's prose, then each of its tags. "Returns: ..." counts as "@returns ...". */
function sectionsOf(comments: TSESTree.Comment[]): string[] {
  const text = linesOf(comments).map((line) => line.replace(/^(returns?|result|param(?:eter)?s?|changes|modifies)\s*:/i, "@$1")).join("\n");
  return ` ${text}`.split(/\s(?=@\w)/).map((section) => section.trim().replace(/^(@\w+)\s*\{.*?\}/, "$1"));
}

export const documented = defineRule("Each method says what it does, takes and gives", (report, source) => ({
  ":function"(node: FunctionNode): void {
    const routine = asRoutine(node);
    if (!routine) return;
    const before = source.getTokenBefore(routine.declaration);
    const above = source.getCommentsBefore(routine.declaration).filter((comment) => comment.loc.start.line !== before?.loc.end.line);
    const lastBlock = above.findLast((comment) => comment.type === "Block");
    const comments = lastBlock ? above.slice(above.indexOf(lastBlock)) : above;
    const [prose, ...tags] = sectionsOf(comments);
    const tagged = (pattern: RegExp): string[] => tags.filter((tag) => pattern.test(tag)).map((tag) => tag.replace(/^@\w+\s*/, ""));
    const parameters = tagged(/^@(param|arg)/i);
    const isDescribed = (name: string): boolean => parameters.some((text) => {
      const words = text.split(/[\s[\]:,=-]+/).filter(Boolean);
      return words.includes(name) && saysSomething(words.filter((word) => word !== name).join(" "));
    });
    const needsResult = routine.name !== "constructor" && givesResult(node, source);
    const hasResult = tagged(/^@(return|result)/i).some((text) => saysSomething(text) || /\d/.test(text));
    const hasPurpose = [prose, ...tagged(/^@(desc|summary|brief|purpose)/i)].some(saysSomething);
    const lacking = [
      // For a plain getter, saying what it gives is saying what it does.
      ...(hasPurpose || (hasResult && node.params.length === 0) ? [] : ["a sentence on what it does"]),
      ...node.params.map(parameterName).filter((name) => name !== "" && name !== "this" && !isDescribed(name)).map((name) => `"@param ${name}" with its meaning`),
      ...(!needsResult || hasResult || /^(returns?|gets?)\s+\S/i.test(prose) ? [] : ['"@returns" with what it gives']),
    ];
    if (lacking.length > 0) report(routine.id, `${comments.length > 0 ? "The" : "A"} /** comment */ above ${routine.name} needs ${listed(lacking)}.`);
  },
}));
