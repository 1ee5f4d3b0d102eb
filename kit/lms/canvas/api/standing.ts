// One person's work, grade and feedback, out of their submission in Canvas.
import { grouped } from "../../../../grader/base";
import type { LmsDeduction } from "../../../grades/facts";
import type { Attempt, Person, RemoteFile } from "../../api";
import { isOurComment, referenceIn } from "../../comment";
import type { Comment, LatePolicy, Submission, Version } from "./replies";

type Standing = Pick<Person, "isVisible"> & Partial<Person>;

const SECONDS: Record<string, number> = { hour: 3600, day: 86_400 };

function attemptIn({ submitted_at: time, attachments, body, url }: Version): Attempt[] {
  const files = attachments.map(({ id, display_name: name, url: from, size }): RemoteFile => ({
    key: id,
    name,
    url: from,
    size: size ?? 0,
  }));
  // A link comes with Canvas's own picture of the page, which is no work of the student's.
  const typed = { key: `text ${time}`, name: url ? "link.html" : "text.html", text: url || body };
  if (!time) return [];
  return [{ time, files: url || files.length === 0 ? [typed] : files }];
}

/** The history has an attempt again for each time that it was graded. */
export function attemptsOf(submission: Submission): Attempt[] {
  const all = [submission, ...submission.submission_history].flatMap(attemptIn);
  return [...grouped(all, ({ time }) => time).values()]
    .map(([first]) => first)
    .sort((a, b) => b.time.localeCompare(a.time));
}

/** The oldest first. A student could write the same words, and a comment that was edited is the teacher's now. */
export function ourComments(submission: Submission, students: Set<string>): Comment[] {
  return submission.submission_comments
    .filter(
      ({ author_id: author, comment, edited_at: edited }) =>
        author && !students.has(author) && !edited && isOurComment(comment),
    )
    .sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
}

export function deductionOf(
  { late, seconds_late: seconds }: Submission,
  policy: LatePolicy | undefined,
): LmsDeduction | undefined {
  if (!policy || !late || !seconds) return undefined;
  const intervals = Math.ceil(seconds / (SECONDS[policy.late_submission_interval] ?? SECONDS.day));
  const hasFloor = policy.late_submission_minimum_percent_enabled;
  return {
    percent: intervals * (policy.late_submission_deduction ?? 0),
    floorPercent: hasFloor ? (policy.late_submission_minimum_percent ?? 0) : 0,
  };
}

export function standingOf(submission: Submission, students: Set<string>): Standing {
  const {
    entered_score: entered,
    score,
    excused,
    grader_id: grader,
    graded_at: gradedAt,
  } = submission;
  const points = entered ?? score ?? undefined;
  const ours = ourComments(submission, students);
  const isBeforeWork = attemptsOf(submission).every(({ time }) => time > (gradedAt ?? "~"));
  return {
    holds: excused ? "excused" : points,
    // Canvas's policy for missing work gives its grade in nobody's name.
    isForMissingWork: points !== undefined && (!grader || (points === 0 && isBeforeWork)),
    isVisible: Boolean(submission.posted_at),
    stamp: gradedAt ?? undefined,
    feedback: {
      kind: "shown",
      reference: referenceIn(ours.at(-1)?.comment ?? ""),
      hasLeftovers: ours.length > 1,
    },
  };
}
