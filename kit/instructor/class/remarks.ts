// What a run tells the instructor, beside the grades.
import { counted } from "../../../grader/base/words";
import { naming } from "../naming";
import type { Download } from "./download/students";
import { who } from "../../lms/people";
import type { LastScore, StudentRecord } from "./records";
import type { Row } from "./row";
import type { ClassSettings } from "./settings";
import type { Override } from "./sheets/overrides";

function aboutMissingTimes(rows: Row[], hasGradebook: boolean): string[] {
  const untimed = rows.filter(({ timing }) => (timing.time ?? timing.isLate) === undefined);
  const ofMoodle = untimed.filter(({ source }) => source === "Moodle");
  if (untimed.length < rows.length)
    return naming(
      "These have no time, so they are not counted late; give --gradebook a new worksheet",
      ofMoodle.map(who),
    );
  const remedy = hasGradebook
    ? " A worksheet's times are read only in English; else give each penalty as an adjustment."
    : " Give Moodle's worksheet to --gradebook, which has them.";
  return [
    `This download has no times or late marks, so the late policy changes nothing.${ofMoodle.length > 0 ? remedy : ""}`,
  ];
}

/** Moodle's times come from the worksheet, which may be older than the download. */
export function aboutStaleTime(record: StudentRecord, stored?: StudentRecord): string[] {
  const time = record.enrolment?.time;
  const isStale =
    time && time === stored?.enrolment?.time && record.handInHash !== stored.handInHash;
  return isStale
    ? [
        `${who(record.student)} has handed in again, and still has the earlier time. Give --gradebook a new worksheet.`,
      ]
    : [];
}

export function warningsAbout(
  { strays }: Download,
  { policy, overrides, gradebook }: ClassSettings,
  applied: Map<string, Override[]>,
  rows: Row[],
): string[] {
  const students = rows.map(({ timing }) => timing);
  return [
    ...naming("These files belong to no one", strays),
    ...naming(
      "These have an adjustment but no score to adjust; give a score instead",
      rows
        .filter(
          ({ id, score, isUnmarked }) =>
            score === null && !isUnmarked && applied.get(id)?.some(({ adjust }) => adjust),
        )
        .map(({ id }) => id),
    ),
    ...(policy ? aboutMissingTimes(rows, gradebook !== undefined) : []),
    ...(!policy && students.some(({ isLate }) => isLate)
      ? [
          `${counted(students.filter(({ isLate }) => isLate).length, "hand-in is", "hand-ins are")} marked late, and no --late policy is given.`,
        ]
      : []),
    ...(!policy && overrides.some(({ due }) => due)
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
        const old = earlier.get(row.id);
        // Those who still wait for their marks are counted elsewhere.
        if (old?.score === row.score || row.isUnmarked) return [];
        const causes = !old
          ? [
              row.handInHash === null && row.score !== null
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
        return [
          `${who(row)}: ${old?.score ?? "no score"} -> ${row.score ?? "no score"}; ${causes.join("; ") || "graded again after an error"}`,
        ];
      });
}
