import path from "node:path";
import { counted, digest, InputError, listed, printable } from "../../../grader/base";
import { loadAssignment, loadAssignments } from "../../../grader";
import type { Assignment, Course } from "../../../grader";
import { cacheFolder, forUser, realPath } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse, exampleAssignment } from "../../common/current-course";
import { print, remark } from "../../common/output";
import { takeLock } from "../../setup/lock.js";
import { undoUnfinished } from "../../authoring/vary/all-or-nothing";
import {
  allowedText,
  loadVariable,
  valuesFile,
  variationFile,
} from "../../authoring/vary/parameters";
import type { Variable } from "../../authoring/vary/parameters";
import { settingText, withSettings } from "../../authoring/vary/settings";
import { filesOutOfStep, vary } from "../../authoring/vary/vary";

function noParameters(assignment: Assignment): string {
  return `${assignment.title} has no parameters, as there is no ${forUser(variationFile(assignment))}.`;
}

function listing(assignment: Assignment): string {
  const variable = loadVariable(assignment);
  if (!variable) return noParameters(assignment);
  const lines = Object.entries(variable.variation.parameters).flatMap(([name, parameter]) => [
    `  ${settingText(name, variable.values)}`,
    `      ${parameter.about}: ${allowedText(parameter)}`,
  ]);
  return [`${assignment.title} (${assignment.name})`, ...lines].join("\n");
}

function withNoChange(course: Course, variable: Variable): string {
  const { assignment } = variable;
  const stale = filesOutOfStep(course, variable).map(forUser);
  if (stale.length === 0) return `${assignment.title} has these values already.`;
  return `${assignment.title} has these values already, but some passages of ${listed(stale)} do not show them.\nIf you edited ${forUser(valuesFile(assignment))} by hand, change it back and run this again.`;
}

function change(course: Course, name: string, settings: string[], skipsEdited: boolean): string {
  const assignment = loadAssignment(course, name);
  const variable = loadVariable(assignment);
  if (!variable) throw new InputError(noParameters(assignment));
  const [before, after] = [variable.values, withSettings(variable, settings)];
  const moved = Object.keys(after).filter((each) => String(after[each]) !== String(before[each]));
  if (moved.length === 0) return withNoChange(course, variable);
  const { changed, left } = vary(course, variable, after, skipsEdited);
  const [now, earlier] = [after, before].map((values) =>
    moved.map((each) => settingText(each, values)),
  );
  return [
    `${assignment.title} now has ${now.join(" ")}. Changed ${counted(changed.length, "file")}:`,
    ...changed.map((file) => `  ${forUser(file)}`),
    ...(left.length > 0 ? ["Left for you to change by hand:", ...left] : []),
    `Next:    ${commandLine("verify", name)}`,
    `To undo: ${commandLine("vary", name, ...earlier)}`,
  ].join("\n");
}

function undoEarlierRun(course: Course): void {
  const edited = undoUnfinished(course.folder)?.map(forUser);
  if (!edited) return;
  remark("The last run of vary was cut off, so its changes are now undone.");
  if (edited.length > 0)
    remark(
      `These were edited since then, and are left as they are. Check their values: ${listed(edited)}.`,
    );
}

function listOrChange(course: Course, args: Arguments): void {
  const [name, ...settings] = args.operands;
  if (name?.includes("="))
    throw new InputError(
      `Name the assignment first, as in ${commandLine("vary", exampleAssignment(), ...args.operands)}.`,
    );
  if (settings.length > 0) {
    print(printable(change(course, name, settings, args.has("skip-edited"))));
  } else {
    const assignments = name ? [loadAssignment(course, name)] : loadAssignments(course);
    print(printable(assignments.map(listing).join("\n") || "The course has no assignment yet."));
  }
}

function run(args: Arguments): Promise<number> {
  const course = currentCourse();
  // Without it, this would undo the work of a run that is still going.
  const lock = takeLock(
    path.join(cacheFolder, `vary-${digest(realPath(course.folder))}.lock`),
    "varying this course",
  );
  try {
    undoEarlierRun(course);
    listOrChange(course, args);
  } finally {
    lock.release();
  }
  return Promise.resolve(EXIT.done);
}

export const command: Command = {
  name: "vary",
  operands: ["[ASSIGNMENT]", "[NAME=VALUE...]"],
  about:
    "Changes an assignment's parameters. Its checks, specimens, solution, handout, lessons and pictures follow.\nWith no values, it lists them.",
  flags: {
    "skip-edited": { help: "Leave the passages and pictures that you have edited, and list them" },
  },
  example: [exampleAssignment()],
  run,
};
