// The class as a grade needs it: the last reading of the LMS, with all that was published since.
import type { ClassList, Enrolled, Lms } from "../../lms/lms";
import { lmsCalled } from "../../lms/systems";
import type { ResultsFolder } from "../store/results-folder";
import type { Listed, LiveClass } from "./live-class";
import { cameWith, isOurGrade, readReceipt } from "./receipts";
import type { Receipt } from "./receipts";

export function asLastSeen(live: LiveClass, listed: Listed, { last }: Receipt): Listed {
  if (last?.readAt !== live.readAt) return listed;
  const { holds, isVisible, reference } = last;
  return { ...listed, holds, isVisible, reference, isForMissingWork: false };
}

/** @returns undefined if it may have gone back by a sheet, where only its value can tell */
function authorOf(live: LiveClass, listed: Listed, receipt: Receipt): Enrolled["author"] {
  const { holds, reference, isForMissingWork } = listed;
  if (isOurGrade(receipt, holds, live.terms.maximum)) return "us";
  if (isForMissingWork || cameWith(holds, reference)) return "stand-in";
  return live.beganFromDownload && receipt.sent.length === 0 ? undefined : "person";
}

export function classListOf(live: LiveClass, results: ResultsFolder): ClassList {
  const students = live.people.map((stored, row): Enrolled => {
    const receipt = readReceipt(results, stored.id);
    const listed = asLastSeen(live, stored, receipt);
    return {
      ...listed,
      row,
      lastingId: listed.userId,
      groups: listed.group && [listed.group.name],
      maximum: live.terms.maximum,
      // A letter of a scale, or a tick, is no number of points.
      holds: live.terms.maximum || listed.holds === "excused" ? listed.holds : undefined,
      author: authorOf(live, listed, receipt),
    };
  });
  const hasGroups = students.some(({ groups }) => groups);
  return { lms: lmsCalled(live.system) as Lms, students, hasGroups, isLive: true };
}
