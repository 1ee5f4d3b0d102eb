import fs from "node:fs";
import { readText } from "../../grader/base";
import { isClutter, isCode, isDocumentName, loadAssignments } from "../../grader";
import type { Assignment } from "../../grader";
import { filesUnder } from "../../grader/node";
import { currentCourse, workFolder } from "../common/current-course";

/** When the assignment's folder in work/ last differed from the starter: 0 if it is untouched, and undefined if it is not there. */
function lastEdit({ name, starter }: Assignment): number | undefined {
  const files = filesUnder(workFolder(name)).filter(
    (file) => !isClutter(file) && (isCode(file) || isDocumentName(file)),
  );
  const edited = files.filter(
    (file) => starter.find((stub) => stub.name === file)?.text !== readText(workFolder(name, file)),
  );
  return files.length === 0
    ? undefined
    : Math.max(0, ...edited.map((file) => fs.statSync(workFolder(name, file)).mtimeMs));
}

/** The assignment that was edited last in work/, or else the first one there. */
export function latestAssignment(): { name: string; isEdited: boolean } | undefined {
  return loadAssignments(currentCourse())
    .flatMap((assignment) => {
      const time = lastEdit(assignment);
      return time === undefined ? [] : [{ name: assignment.name, time, isEdited: time > 0 }];
    })
    .sort((a, b) => b.time - a.time)
    .at(0);
}
