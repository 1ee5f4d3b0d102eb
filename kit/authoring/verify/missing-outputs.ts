// Writes the .out of each run that has none, from what the solution prints.
import fs from "node:fs";
import path from "node:path";
import { listed } from "../../../grader/base";
import {
  loadRun,
  outputOfSolution,
  placeText,
  runsOf,
  solvedFiles,
  stopsAtCompiling,
} from "../../../grader";
import type { Assignment, SourceFile } from "../../../grader";
import type { Grader } from "../../../grader/node";
import type { Verification } from "./verification";

/**
 * @returns whether every run has its .out now
 * @throws if the solution does not compile
 */
export async function writeMissingOutputs(
  assignment: Assignment,
  solution: SourceFile[],
  grader: Grader,
  { flaws, notes }: Verification,
): Promise<boolean> {
  const runs = runsOf(assignment).map((input) => ({ input, run: loadRun(assignment, input) }));
  const missing = runs.filter(({ run }) => run.output === undefined);
  if (missing.length === 0) return true;
  const files = solvedFiles(assignment, solution);
  const handIn = { assignment: { ...assignment, isMeasuring: true }, files, notes: [] };
  const compileErrors = await grader.typeCheck(handIn);
  if (stopsAtCompiling({ compileErrors, compileErrorsAreFree: true }))
    throw new Error(
      `No .out was written, as the solution does not compile. ${placeText(compileErrors[0])}: ${compileErrors[0].message}`,
    );
  const written: string[] = [];
  for (const { input, run } of missing) {
    const file = input.replace(/\.in$/, ".out");
    const found = await outputOfSolution(run, input, assignment, (launch) =>
      grader.runProgram(handIn, launch),
    );
    if ("trouble" in found) {
      flaws.push(`spec/${assignment.name}/${file} was not written. ${found.trouble}`);
      continue;
    }
    // The flag refuses a file that is there.
    fs.writeFileSync(path.join(assignment.folder, file), found.output, { flag: "wx" });
    written.push(file);
  }
  if (written.length > 0)
    notes.push(
      `Wrote what the solution prints to ${listed(written)}, in spec/${assignment.name}/. Read each one, since students will be held to it.`,
    );
  return written.length === missing.length;
}
