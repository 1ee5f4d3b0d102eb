// One finding for each method, naming all that its comment lacks. eslint-plugin-jsdoc would charge one gap several times.
import type { TSESLint, TSESTree } from "@typescript-eslint/utils";
import { listed } from "../../base/words";
import { isFiller } from "./empty-words";
import { asRoutine, defineRule, descendants, linesOf, nameOf, saysSomething } from "./rule";
import type { FunctionNode } from "./rule";

function parameterName(parameter: TSESTree.Node): string {
  if (parameter.type === "TSParameterProperty") return parameterName(parameter.parameter);
  if (parameter.type === "AssignmentPattern") return parameterName(parameter.left);
  return parameter.type === "RestElement" ? parameterName(parameter.argument) : nameOf(parameter);
}

function givesResult(node: FunctionNode, source: Readonly<TSESLint.SourceCode>): boolean {
  if (node.returnType)
    return !["TSVoidKeyword", "TSNeverKeyword"].includes(node.returnType.typeAnnotation.type);
  return (
    node.body.type !== "BlockStatement" ||
    descendants(node, source, false).some(
      (part) => part.type === "ReturnStatement" && part.argument,
    )
  );
}

/** C#'s `<param name="x">` and `<returns>` as tags. */
function fromXml(line: string): string {
  return line
    .replace(/<param name="(\w+)">/g, " @param $1 ")
    .replace(/<returns>/g, " @returns ")
    .replace(/<\/?(summary|param|returns|remarks)>/g, " ");
}

/** The comment's prose, then each of its tags. "Returns: ..." and Python's ":returns: ..." count as "@returns ...". */
function sectionsOf(comments: TSESTree.Comment[]): string[] {
  const text = linesOf(comments)
    .map(fromXml)
    .map((line) =>
      line.replace(/^:?(returns?|result|param(?:eter)?s?|changes|modifies)\s*:/i, "@$1"),
    )
    .join("\n");
  return ` ${text}`
    .split(/\s(?=@\w)/)
    .map((section) => section.trim().replace(/^(@\w+)\s*\{.*?\}/, "$1"));
}

const CHANGING_METHODS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|delete|set|clear)$/;

function isOwnField(node: TSESTree.Node): boolean {
  return (
    node.type === "MemberExpression" &&
    (node.object.type === "ThisExpression" || isOwnField(node.object))
  );
}

/** Whether a method sets a field, or tells one to do something for the sake of its effect. */
function changesState(node: FunctionNode, source: Readonly<TSESLint.SourceCode>): boolean {
  return descendants(node.body, source).some((part) => {
    if (part.type === "AssignmentExpression") return isOwnField(part.left);
    if (part.type === "UpdateExpression") return isOwnField(part.argument);
    if (
      part.type !== "CallExpression" ||
      part.callee.type !== "MemberExpression" ||
      !isOwnField(part.callee.object)
    )
      return false;
    const method = nameOf(part.callee.property);
    return (
      CHANGING_METHODS.test(method) ||
      (part.parent.type === "ExpressionStatement" && !/^(forEach|draw)/.test(method))
    );
  });
}

export const documented = defineRule<{ changes: boolean }>(
  "Each method says what it does, takes, gives and perhaps changes",
  (report, source, { changes }) => ({
    ":function"(node: FunctionNode): void {
      const routine = asRoutine(node);
      if (!routine) return;
      const before = source.getTokenBefore(routine.declaration);
      const above = source
        .getCommentsBefore(routine.declaration)
        .filter((comment) => comment.loc.start.line !== before?.loc.end.line);
      const lastBlock = above.findLast((comment) => comment.type === "Block");
      const comments = lastBlock ? above.slice(above.indexOf(lastBlock)) : above;
      const [prose, ...tags] = sectionsOf(comments);
      const tagged = (pattern: RegExp): string[] =>
        tags.filter((tag) => pattern.test(tag)).map((tag) => tag.replace(/^@\w+\s*/, ""));
      const parameters = tagged(/^@(param|arg)/i);
      // A sentence that names a parameter describes it as well as a tag does.
      const isDescribed = (name: string): boolean =>
        [...parameters, prose].some((text) => {
          const words = text.split(/[^\p{L}\p{N}_$]+/u).filter(Boolean);
          return (
            words.includes(name) && saysSomething(words.filter((word) => word !== name).join(" "))
          );
        });
      const needsResult = routine.name !== "constructor" && givesResult(node, source);
      const hasResult = tagged(/^@(return|result)/i).some(
        (text) => saysSomething(text) || /\d/.test(text),
      );
      const hasPurpose = [prose, ...tagged(/^@(desc|summary|brief|purpose)/i)].some(
        (text) => saysSomething(text) && !isFiller(text),
      );
      // "@param color the color" may be all that there is to say, so it is charged only in a comment that says nothing at all.
      const isHollow = !hasPurpose && comments.length > 0;
      const isEcho = (name: string): boolean =>
        isHollow && parameters.some((text) => text.startsWith(name) && isFiller(text, name));
      const lacking = [
        // For a plain getter, saying what it gives is saying what it does.
        ...(hasPurpose || (hasResult && node.params.length === 0)
          ? []
          : ["a sentence on what it does"]),
        ...node.params
          .map(parameterName)
          .filter((name) => name !== "" && name !== "this" && (!isDescribed(name) || isEcho(name)))
          .map((name) => `"@param ${name}" with a few words on its meaning`),
        ...(!needsResult || hasResult || /\b(return|give|get|tell)(s|ed|ing)?\s+\S/i.test(prose)
          ? []
          : ['"@returns" with what it gives']),
        ...(changes &&
        routine.name !== "constructor" &&
        changesState(node, source) &&
        !tagged(/^@(changes|modifies)/i).some(saysSomething)
          ? ['"@changes" with the state that it changes']
          : []),
      ];
      if (lacking.length > 0)
        report(
          routine.id,
          `${comments.length > 0 ? "The comment" : "A /** comment */"} above ${routine.name} needs ${listed(lacking)}.`,
        );
    },
  }),
  { changes: { type: "boolean" } },
);
