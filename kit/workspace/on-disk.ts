// Updating, restoring and packing the work/ folder of a command.
import { InputError, listed } from "../../grader/base";
import type { Grader } from "../../grader/node";
import { diskFolder, fromUser } from "../../grader/node";
import { currentCourse, workFolder } from "../common/current-course";
import { liftCopiedGuard } from "./git";
import { originals } from "./originals";
import { restoreFile } from "./reset";
import type { GradeInWork, Submission } from "./submission";
import { updateFolder } from "./update";
import type { Updated } from "./update";

export function updateWork(isInUse: boolean): Updated {
  const updated = updateFolder(diskFolder(workFolder()), currentCourse(), isInUse);
  if (updated.waiting.length > 0)
    updated.messages.push(
      `The course has changed ${listed(updated.waiting)}, but JupyterLab is already running and may have your copies open. To get the changes, stop JupyterLab with Ctrl-C in every terminal, and start again.`,
    );
  updated.messages.push(...liftCopiedGuard(workFolder()));
  return updated;
}

/** The file that the user means: by its path, its place in work/, or its name alone. */
function meantFile(typed: string): string {
  const names = [...originals(currentCourse()).keys()];
  const wanted = typed
    .replaceAll("\\", "/")
    .replace(/^(\.\/)?(work|starter|notebooks)\//, "")
    .toLowerCase();
  const exact = names.filter((name) => workFolder(name) === fromUser(typed));
  const found =
    exact.length > 0
      ? exact
      : names.filter((name) => `/${name.toLowerCase()}`.endsWith(`/${wanted}`));
  if (found.length === 1) return found[0];
  throw new InputError(
    found.length > 1
      ? `"${typed}" could be ${listed(found, "or")}; say which.`
      : `"${typed}" is not a starter file or a lesson; choose one such as ${names[0]} or ${names.at(-1)}.`,
  );
}

export function resetFile(typed: string): string {
  const done = restoreFile(diskFolder(workFolder()), currentCourse(), meantFile(typed));
  return done.isChanged
    ? `${done.message}\nIf it is open in JupyterLab, close it without saving and open it again.`
    : done.message;
}

export async function submitWork(grader: Grader, assignment: string): Promise<Submission> {
  const course = currentCourse();
  const grade: GradeInWork = (name, options) => grader.grade(course, workFolder(name), options);
  // Only this needs the libraries for archives.
  const { submit } = await import("./submission");
  return submit(diskFolder(workFolder()), grade, course, assignment);
}
