// Why something is not published, and what to do about it. The terminal and the dashboard say the same.
import { forUser } from "../../../grader/node";
import { commandLine } from "../../common/command-line";
import type { Api, Person } from "../../lms/api";
import { who } from "../../lms/people";
import { lmsCalled } from "../../lms/systems";
import type { Listed } from "../live/live-class";
import type { Hold } from "../live/receipts";
import type { Lack } from "./parcels";

export interface Whereabouts {
  system: string;
  folder: string;
}

/** By the id that overrides.csv takes for them. */
export function named({ name, id, memberId, group, handInId }: Listed): string {
  const own = group ? (memberId ?? id) : handInId;
  return who({ name: name.replace(` ${own}`, ""), id: own });
}

export function gradeText(holds: Person["holds"]): string {
  return String(holds ?? "no grade");
}

function apiOf(system: string): Api {
  return lmsCalled(system)?.api as Api;
}

export function holdText(hold: Hold, { system, folder }: Whereabouts): string {
  const readAgain = commandLine("class", "--out", forUser(folder));
  switch (hold.kind) {
    case "gone":
      return `No longer in this assignment in ${system}.`;
    case "locked":
      return lackText("locked", { system, folder });
    case "new-attempt":
      return `Handed in again since the work was fetched from ${system}. To grade the new attempt: ${readAgain}`;
    case "incomplete":
      return `A file of the hand-in could not be fetched. Set a score, or try again: ${readAgain}`;
    case "new-group":
      return `In another group since the work was fetched from ${system}. To use that: ${readAgain}`;
    case "new-due":
      return `The due date or the lateness has changed since the work was fetched from ${system}. To use that: ${readAgain}`;
    case "changed":
      return `Someone changed the grade in ${system} after the work was fetched, so it is left alone. To use that grade: ${readAgain}`;
    case "other-folder":
      return "Published from another copy of these results, which may be newer. Publish from that copy, or merge its marks into this one. If this copy is the right one, add --replace.";
    case "hidden-feedback":
      return `Someone has saved a grade or feedback that ${system} hides from us until it is released, and ours would replace that feedback. To keep it, publish again once it is released. To overwrite it, add --replace.`;
    case "group":
      return `${system} gives one grade to the whole group, and not every member is ready for this one. If their grades should differ: ${apiOf(system).howToGradeApart}.`;
    case "dropped":
      return `${system} reported success, but did not keep what we sent. The feedback may have arrived without its grade. Check whether the grade is locked there, and whether the assignment is graded by a rubric.`;
    case "refused":
      return hold.why;
  }
}

export function lackText(lack: Lack, { system, folder }: Whereabouts): string {
  switch (lack) {
    case "missing":
      return "Handed nothing in. To give a 0, set that score in overrides.csv.";
    case "unmarked":
      return `Not marked yet: ${commandLine("mark", forUser(folder))}`;
    case "held-back":
      return `The marks need another look: ${commandLine("mark", forUser(folder))}`;
    case "no-score":
      return "There is no score. The dashboard says why.";
    case "excused":
      return `Excused in ${system}.`;
    case "excused-here":
      return `Excused here, but not known to be in ${system}. ${apiOf(system).howToExcuse}.`;
    case "locked":
      return `The grade is locked or overridden in ${system}'s gradebook. To replace it, undo that there, and run class again.`;
    case "theirs":
      return `Has a grade in ${system}, and no work that we could grade.`;
  }
}
