// The imports of a translated file that give nothing that works.
import ts from "typescript";
import type { Module } from "../compile/translation";
import type { Assignment } from "../course/assignment";
import { importsIn } from "../course/project/imports";
import { hasModule, isNodeModule, withoutScheme } from "../library/catalogue";
import { needOf, reasonFor } from "../packages/needs";
import { lackOfPackage } from "../packages/package-modules";
import type { ProjectObstacle } from "./obstacles";
import { isOfRunner } from "./protocol";

export type Found = Omit<ProjectObstacle, "file" | "isInTests">;

/** The line on which a file imports something. */
export function lineOfImport(text: string, specifier: string): number {
  const isThere = (line: string): boolean =>
    ["'", '"', "`"].some((quote) => line.includes(quote + specifier + quote));
  return Math.max(0, text.split("\n").findIndex(isThere)) + 1;
}

function lackOfNodeModule(specifier: string): Pick<Found, "kind" | "reason"> | undefined {
  const name = withoutScheme(specifier);
  if (hasModule(name, true)) return undefined;
  const need = needOf(name);
  return need
    ? { kind: need, reason: reasonFor(need) }
    : { kind: "feature", reason: "the sandbox does not have that part of Node" };
}

/** Imports of types alone are gone from the translated code. @param text the file as it is written */
export function importObstacles(
  { code, imports }: Module,
  text: string,
  assignment: Assignment,
): Found[] {
  const written = importsIn(text);
  const specifiers = ts
    .preProcessFile(code, true, true)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((each) => written.includes(each) && !isOfRunner(each));
  return [...new Set(specifiers)].flatMap((name) => {
    const lack = isNodeModule(name)
      ? lackOfNodeModule(name)
      : lackOfPackage(assignment, name, imports);
    if (!lack) return [];
    const reason = `importing "${name}" is not supported in the sandbox: ${lack.reason}`;
    return { kind: lack.kind, name, reason, line: lineOfImport(text, name) };
  });
}
