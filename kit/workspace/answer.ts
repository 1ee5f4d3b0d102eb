// Finds the answer that a command is to use.
import fs from "node:fs";
import { loadAssignment, solutionFolder } from "../../grader";
import { InputError } from "../../grader/base";
import { forUser, fromUser } from "../../grader/node";
import { commandLine } from "../common/command-line";
import { currentCourse, workFolder } from "../common/current-course";

/** An assignment's name means its folder in work/, unless a file or folder here has that name. */
export function typedLocation(typed: string): string {
  const isName = currentCourse().assignmentNames.includes(typed) && !fs.existsSync(fromUser(typed));
  return isName ? workFolder(typed) : fromUser(typed);
}

/** What to do if this is an assignment's folder in work/, and it has not been made yet. */
export function adviceOnMissingWork(location: string): string | undefined {
  const isWork = currentCourse().assignmentNames.some((name) => workFolder(name) === location);
  if (!isWork || fs.existsSync(location)) return undefined;
  return `Run ${commandLine("start")} first, which puts the starter files there.`;
}

export function refuseMissingWork(location: string): void {
  const advice = adviceOnMissingWork(location);
  if (advice) throw new InputError(`There is no ${forUser(location)} yet. ${advice}`);
}

/** The students' edition has no solutions, so there the default is their own work. */
function defaultAnswer(assignment: string): string {
  const solution = solutionFolder(loadAssignment(currentCourse(), assignment));
  return fs.existsSync(solution) ? solution : workFolder(assignment);
}

/** The meaning of --from. */
export function answerLocation(assignment: string, from: string | undefined): string {
  const location = from === undefined ? defaultAnswer(assignment) : typedLocation(from);
  refuseMissingWork(location);
  return location;
}
