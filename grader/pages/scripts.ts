// Makes a page's script into a function. The sandbox has one global object, and each window needs its own.
// So a script's names stay its own variables, and it tells its window how to reach them.
import type { AnyNode, Pattern, Program } from "acorn";
import type { SourceFile } from "../result";
import { currentRerun } from "../sandbox/rerun";
import { SCRIPT_PREFIX } from "./protocol";

export interface PageScript {
  /** For stack traces. */
  name: string;
  /** An expression, whose value is a `CompiledScript`. */
  code: string;
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) =>
        namesIn(each.type === "Property" ? each.value : each),
      );
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}

function accessors(names: Set<string>): string {
  const pair = (name: string): string =>
    `get ${name}(){return ${name}},set ${name}(__value){${name}=__value}`;
  return `{${[...names].map(pair).join()}}`;
}

/** The `Declared` of a script, as code. */
function declarationsOf(program: Program, isStrict: boolean): string {
  const { fullAncestor } = require("acorn-walk") as typeof import("acorn-walk");
  const [variables, lexicals, assigned, probed] = [1, 2, 3, 4].map(() => new Set<string>());
  const add = (names: Set<string>, pattern: unknown): void =>
    namesIn(pattern as Pattern).forEach((name) => names.add(name));
  fullAncestor(program, (node: AnyNode, _state, ancestors) => {
    const isTop = ancestors.length === 2;
    if (node.type === "FunctionDeclaration" && isTop) add(variables, node.id);
    if (node.type === "ClassDeclaration" && isTop) add(lexicals, node.id);
    if (node.type === "VariableDeclaration") {
      const isHoisted =
        node.kind === "var" && !ancestors.some(({ type }) => /Function|Static/.test(type));
      if (isHoisted || isTop)
        node.declarations.forEach(({ id }) => add(isHoisted ? variables : lexicals, id));
    }
    if (/^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type) && !isStrict)
      add(assigned, (node as { left: unknown }).left);
    if (node.type === "UnaryExpression" && node.operator === "typeof") add(probed, node.argument);
  });
  const lists = JSON.stringify({ assigned: [...assigned], probed: [...probed] });
  return `{variables:${accessors(variables)},lexicals:${accessors(lexicals)},...${lists}}`;
}

/** All that is added stands on the first line, so that line numbers stay true. */
function bodyOf(source: string): string {
  const { parse } = require("acorn") as typeof import("acorn");
  try {
    const program = parse(source, { ecmaVersion: "latest" });
    const isStrict = program.body.some(
      (each) => "directive" in each && each.directive === "use strict",
    );
    const start = `${isStrict ? '"use strict";' : ""}arguments[0](${declarationsOf(program, isStrict)});`;
    // `window.eval` gives the value of the last statement.
    const last = program.body.at(-1);
    const text = source.replace(/^#!/, "//");
    if (last?.type !== "ExpressionStatement") return start + text;
    return `${start}${text.slice(0, last.start)};return ${text.slice(last.start)}`;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const words = JSON.stringify(message.replace(/ \(\d+:\d+\)$/, ""));
    return `${"\n".repeat((loc?.line ?? 1) - 1)}throw new SyntaxError(${words});`;
  }
}

/** A test may read a script itself, or a page may hold it. So it is known by its text. */
function placeOf(source: string, files: SourceFile[]): { file: string; linesBefore: number } {
  const text = source.trim();
  const holder =
    files.find((file) => file.text.trim() === text) ??
    files.find((file) => file.text.includes(text));
  if (!holder || text === "") return { file: "", linesBefore: 0 };
  const linesTo = (whole: string): number => whole.slice(0, whole.indexOf(text)).split("\n").length;
  return { file: holder.name, linesBefore: Math.max(0, linesTo(holder.text) - linesTo(source)) };
}

/** @param files the hand-in's */
export function scriptFor(source: string, files: SourceFile[]): PageScript {
  const { file, linesBefore } = placeOf(source, files);
  const changed = currentRerun()?.scripts?.get(source.trim());
  const code = changed === undefined ? source : source.replace(source.trim(), () => changed);
  const body = "\n".repeat(linesBefore) + bodyOf(code);
  return {
    name: file === "" ? "<script>" : SCRIPT_PREFIX + file,
    code: `(function(){with(arguments[0])return function(){${body}\n}})`,
  };
}
