// The grader's compiler errors in the files that cells import. A file that has any is not run.
import fs from "node:fs";
import path from "node:path";
import { readHandIn } from "../../../grader/node";
import type { CompileError } from "../../../grader";
import { currentCourse, workFolder } from "../../common/current-course";
import { DoesNotCompile, doesNotCompileText } from "../cells/errors";
import { notebookGrader } from "./notebook-grader";

/** By assignment, with the texts that they were found in. */
const found = new Map<string, { texts: string; folder: string; errors: CompileError[] }>();

async function update(assignment: string): Promise<void> {
  const folder = fs.realpathSync(workFolder(assignment));
  const handIn = await readHandIn(currentCourse(), folder, assignment);
  const texts = JSON.stringify(handIn.files);
  if (found.get(assignment)?.texts === texts) return;
  found.set(assignment, { texts, folder, errors: await notebookGrader().typeCheck(handIn) });
}

/** @param specifiers those of the imports, as cells write them */
export async function updateFileErrors(specifiers: string[]): Promise<void> {
  const folders = specifiers.map((specifier) => path.basename(path.resolve(specifier, "..")));
  const assignments = currentCourse().assignmentNames.filter((name) => folders.includes(name));
  // Whatever keeps the grader from reading a folder, `check` will say.
  for (const name of assignments) await update(name).catch(() => found.delete(name));
}

export function errorIn(file: string): DoesNotCompile | undefined {
  const [name, folder] = [path.basename(file), path.dirname(file)];
  const errors = [...found.values()]
    .flatMap((each) => (each.folder === folder ? each.errors : []))
    .filter((error) => error.file === name);
  if (errors.length === 0) return undefined;
  return new DoesNotCompile(doesNotCompileText(`${path.basename(folder)}/${name}`, errors));
}
