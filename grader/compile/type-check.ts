import ts from "typescript";
import { shortened } from "../base/words";
import { isMeantAs } from "../intake/names";
import { isGrammarError } from "../result";
import { isOfPackage } from "../packages/names";
import type { Columns, CompileError } from "../result";
import { isInUnusedImport } from "./node-types";
import { isSyntaxErrorIn } from "./module-forms";
import { isTypeScript, pathInProgram, withOwnNames } from "./program";
import { reworded } from "./rewording";
import type { Source } from "./sources";
import { blameWrapperTypes } from "./wrapper-types";

const MAX_ERRORS = 50;
const CANNOT_FIND_MODULE = 2307;
const NO_SUCH_MEMBER = 2339;
const IMPLICIT_ANY = [7006, 7031];

/** The public members of what stands before the dot, where an error is at the name after it. */
function membersAt(program: ts.Program, { code, file, start = 0 }: ts.Diagnostic): string[] {
  if (code !== NO_SUCH_MEMBER || !file) return [];
  const innermost = (node: ts.Node): ts.Node =>
    ts.forEachChild(node, (child) =>
      child.pos <= start && start < child.end ? innermost(child) : undefined,
    ) ?? node;
  const { parent } = innermost(file);
  if (!ts.isPropertyAccessExpression(parent) && !ts.isBindingElement(parent)) return [];
  const owner = ts.isPropertyAccessExpression(parent) ? parent.expression : parent.parent;
  const isPublic = ({ valueDeclaration: declaration }: ts.Symbol): boolean =>
    !declaration ||
    !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  return program
    .getTypeChecker()
    .getTypeAtLocation(owner)
    .getProperties()
    .filter(isPublic)
    .map(({ name }) => name);
}

/** The types of packages are not read, so all that comes of one is `any`. */
function comesOfPackage({ code, start = 0, length = 0 }: ts.Diagnostic, source: Source): boolean {
  const packages = Object.keys(source.imports).filter((each) => isOfPackage(source.imports[each]));
  const isAtImport = packages.includes(source.text.slice(start + 1, start + length - 1));
  return isAtImport || (packages.length > 0 && IMPLICIT_ANY.includes(code));
}

function toError(
  program: ts.Program,
  { name, text }: Source,
  diagnostic: ts.Diagnostic,
): CompileError {
  const { line = 0, character = 0 } =
    diagnostic.file?.getLineAndCharacterOfPosition(diagnostic.start ?? 0) ?? {};
  const columns: Columns = [character, character + (diagnostic.length ?? 0)];
  const lines = withOwnNames(ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n"))
    .split("\n")
    .map((part) => shortened(part.trim(), 400));
  const source = shortened((text.split("\n")[line] ?? "").trim(), 160);
  const message = reworded(diagnostic.code, lines, source, membersAt(program, diagnostic));
  return {
    file: name,
    line: line + 1,
    columns,
    code: diagnostic.code,
    message,
    original: lines[0],
    source,
  };
}

/** @param missingFiles required files that the hand-in lacks */
export function typeCheck(
  program: ts.Program,
  sources: Source[],
  missingFiles: string[],
): CompileError[] {
  const errorsFrom = (
    diagnose: (file: ts.SourceFile | undefined, source: Source) => readonly ts.Diagnostic[],
  ): CompileError[][] =>
    sources
      .filter((source) => !source.isGiven)
      .map((source) =>
        diagnose(program.getSourceFile(pathInProgram(source.name)), source)
          .filter(({ category }) => category === ts.DiagnosticCategory.Error)
          .slice(0, MAX_ERRORS)
          .map((diagnostic) => toError(program, source, diagnostic)),
      );
  // After a file's first syntax error, the compiler is only guessing.
  const syntaxErrors = errorsFrom((file, { name }) =>
    program.getSyntacticDiagnostics(file).filter((error) => isSyntaxErrorIn(name, error)),
  ).flatMap((errors) => errors.slice(0, 1));
  if (syntaxErrors.length > 0) return syntaxErrors;
  // A missing file has its own, smaller deduction. Importing it is not a second mistake.
  const importsMissingFile = ({ code, original }: CompileError): boolean =>
    code === CANNOT_FIND_MODULE &&
    missingFiles.some((file) =>
      isMeantAs(`${original.split("'")[1].replace(/\.[jt]s$/, "")}.ts`, file),
    );
  const errors = errorsFrom((file, source) =>
    isTypeScript(source)
      ? program
          .getSemanticDiagnostics(file)
          .filter((error) => !isInUnusedImport(error) && !comesOfPackage(error, source))
      : [],
  )
    .flat()
    .filter((error) => !importsMissingFile(error));
  if (errors.length === 0) return [];
  // The compiler finds some errors of grammar only at this stage, and those too have echoes.
  const ofGrammar = errors.filter(isGrammarError);
  return [
    ...new Map(
      (ofGrammar.length > 0 ? ofGrammar : blameWrapperTypes(program, sources, errors)).map(
        (error) => [`${error.file} ${error.line} ${error.message}`, error],
      ),
    ).values(),
  ].slice(0, MAX_ERRORS);
}
