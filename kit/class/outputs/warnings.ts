// What a run tells the instructor, beside the grades.
import { counted } from "../../../grader/base";
import { listNotice } from "../../common/list-notice";
import type { LatePolicy } from "../../grades/facts";
import { hasStep } from "../../grades/grade";
import { clockAhead, dueFor } from "../../grades/lateness";
import { timeInWords } from "../../grades/dates";
import { who } from "../../lms/people";
import { lmsCalled } from "../../lms/systems";
import type { Download } from "../download/students";
import type { LastScore } from "../store/record-format";
import type { Roster } from "../students/roster";
import type { Row } from "../students/dashboard-row";
import type { ClassSettings } from "../settings/class-settings";

function aboutMissingTimes(rows: Row[], hasGradebook: boolean): string[] {
  const untimed = rows.filter(({ timing }) => (timing.time ?? timing.isLate) === undefined);
  const inSheet = untimed.filter(({ source }) => lmsCalled(source)?.download.hasTimesInSheet);
  if (untimed.length < rows.length)
    return listNotice(
      "These have no time, so they are not counted late; give --gradebook a new worksheet",
      inSheet.map(who),
    );
  const remedy = hasGradebook
    ? " The worksheet has none either; give each penalty as an adjustment."
    : " Give the LMS's worksheet to --gradebook, which has them.";
  return [
    `These hand-ins do not say when they came, so the late policy changes nothing.${inSheet.length > 0 ? remedy : ""}`,
  ];
}

/** Where the LMS's due time for the class is not the policy's. */
function aboutClock(policy: LatePolicy, rows: Row[]): string[] {
  const usualDue = rows.find(({ timing }) => timing.usualDue)?.timing.usualDue;
  if (usualDue === undefined) return [];
  const timing = { usualDue, due: usualDue };
  const hours = clockAhead(policy, timing) / 60;
  if (hours !== 0)
    return [
      `The sheet's due time is ${counted(Math.abs(hours), "hour")} ${hours > 0 ? "after" : "before"} your policy's, so it is taken to be in another time zone, and lateness is as the LMS has it. If the two really differ, give the policy a downloadZone.`,
    ];
  const due = dueFor(policy, timing);
  return due > policy.due.endOf("minute")
    ? [`The LMS's due time, ${timeInWords(due)}, is later than your policy's, so it is used.`]
    : [];
}

function aboutLateness({ policy, gradebook, live }: ClassSettings, rows: Row[]): string[] {
  if (live?.terms.deductsForLateness) return [];
  const handIns = rows.filter(({ isAbsent, groupId }) => !isAbsent && groupId === undefined);
  const late = handIns.filter(({ timing }) => timing.isLate);
  if (!policy)
    return late.length === 0
      ? []
      : [
          `${counted(late.length, "hand-in is", "hand-ins are")} marked late, and no late policy applies.`,
        ];
  const onlyMarked = late.filter(({ timing, grade }) => !timing.time && hasStep(grade, "late"));
  return [
    ...aboutMissingTimes(handIns, gradebook !== undefined),
    ...aboutClock(policy, rows),
    ...listNotice(
      "A late mark has no time, so the minutes of grace cannot be applied. Look up in the LMS when these came, and give an extension to any within the grace",
      policy.graceMinutes > 0 ? onlyMarked.map(who) : [],
    ),
  ];
}

/** @param rows with those who handed nothing in */
export function warningsAbout(
  { strays }: Download,
  settings: ClassSettings,
  { overrides }: Roster,
  rows: Row[],
): string[] {
  const unadjusted = rows.filter(
    ({ id, score, grade }) =>
      score === null &&
      grade.status !== "unmarked" &&
      overrides.get(id)?.some(({ adjust }) => adjust),
  );
  return [
    ...listNotice("These files belong to no one", strays),
    ...listNotice(
      "These have an adjustment but no score to adjust; give a score instead",
      unadjusted.map(({ id }) => id),
    ),
    ...aboutLateness(settings, rows),
    ...(!settings.policy &&
    !settings.live?.terms.deductsForLateness &&
    settings.overrides.some(({ due }) => due)
      ? ["There are extensions, but no --late policy for them to change."]
      : []),
  ];
}

/** Whose score differs from the last finished run's, and why. */
export function movements(before: LastScore[], rows: Row[]): string[] {
  const earlier = new Map(before.map((lastScore) => [lastScore.id, lastScore]));
  return before.length === 0
    ? []
    : rows.flatMap((row) => {
        const old = earlier.get(row.id) ?? earlier.get(row.groupId ?? row.id);
        // Those who have always waited for their marks are counted elsewhere.
        if (old?.score === row.score || (row.grade.status === "unmarked" && !old?.score)) return [];
        const causes = !old
          ? [
              (row.isAbsent || row.groupId !== undefined) && row.changes.length > 0
                ? row.changes.join(" ")
                : "new in this download",
            ]
          : [
              ...(old.handInHash === row.handInHash ? [] : ["the hand-in changed"]),
              ...(old.assignmentHash === row.assignmentHash
                ? []
                : ["the assignment, rubric or seed changed"]),
              ...(String(old.changes) === String(row.changes)
                ? []
                : [row.changes.join(" ") || "an override or late penalty was lifted"]),
            ];
        const isOfLms = hasStep(row.grade, "typed", "late-there");
        const otherwise = isOfLms
          ? "the grade or the maximum changed in the LMS"
          : "graded again after an error";
        return [
          `${who(row)}: ${old?.score ?? "no score"} -> ${row.score ?? (/^(excused|unmarked)$/.test(row.grade.status) ? row.grade.status : "no score")}; ${causes.join("; ") || otherwise}`,
        ];
      });
}
