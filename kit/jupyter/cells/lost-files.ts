// A cell that needs a file which was renamed or deleted is told that, and not what follows from it.
import { loadAssignments } from "../../../grader";
import { importsIn, namesUsedIn } from "./cell-syntax";
import type { Surroundings } from "./cell-trouble";
import { lostFiles, lostText } from "../../workspace/lost-files";

/** @returns a sentence for each lost file of the assignments whose names the cell uses */
export function lostFilesBehind(cell: string, { course, cells, work }: Surroundings): string[] {
  const used = namesUsedIn(cell);
  const specifiers = [cell, ...cells]
    .flatMap(importsIn)
    .filter(({ local }) => used.includes(local))
    .map(({ specifier }) => specifier);
  if (specifiers.length === 0) return [];
  return loadAssignments(course)
    .filter(({ name }) => specifiers.some((specifier) => specifier.startsWith(`./${name}/`)))
    .flatMap((assignment) => lostFiles(work, assignment))
    .map(lostText);
}
