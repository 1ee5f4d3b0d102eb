// String, Number and Boolean with a capital are legal types, so the compiler complains only later, wherever such a value is used.
import ts from "typescript";
import { shortened } from "../base/words";
import type { CompileError } from "../result";
import { pathInProgram } from "./program";
import type { Source } from "./sources";

const WRAPPERS = ["String", "Number", "Boolean"];
/** These complain of arithmetic without naming a type. */
const NOT_A_NUMBER = [2356, 2362, 2363];

interface Annotation {
  name: string;
  place: Pick<CompileError, "file" | "line" | "source">;
}

function annotationsIn(program: ts.Program, { name: file, text }: Source): Annotation[] {
  const parsed = program.getSourceFile(pathInProgram(file));
  const found: Annotation[] = [];
  const visit = (node: ts.Node): void => {
    if (
      parsed &&
      ts.isTypeReferenceNode(node) &&
      ts.isIdentifier(node.typeName) &&
      WRAPPERS.includes(node.typeName.text)
    ) {
      const { line } = parsed.getLineAndCharacterOfPosition(node.getStart(parsed));
      found.push({
        name: node.typeName.text,
        place: { file, line: line + 1, source: shortened(text.split("\n")[line].trim(), 160) },
      });
    }
    ts.forEachChild(node, visit);
  };
  if (parsed) visit(parsed);
  return found;
}

/** Moves each such complaint to the annotations that may have caused it. */
export function blameWrapperTypes(
  program: ts.Program,
  sources: Source[],
  errors: CompileError[],
): CompileError[] {
  if (errors.length === 0) return errors;
  const annotations = sources
    .filter(({ isGiven }) => !isGiven)
    .flatMap((source) => annotationsIn(program, source));
  return errors.flatMap((error) => {
    const causes = annotations.filter(
      ({ name }) =>
        error.original.includes(`'${name}'`) ||
        (name === "Number" && NOT_A_NUMBER.includes(error.code)),
    );
    return causes.length === 0
      ? [error]
      : causes.map(({ name, place }) => ({
          ...error,
          ...place,
          columns: undefined,
          message: `Write the type as ${name.toLowerCase()}, with a small letter. ${name} with a capital is another type, which does not fit where a ${name.toLowerCase()} is needed.`,
        }));
  });
}
