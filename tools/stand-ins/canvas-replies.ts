// The stand-in Canvas's records, in the forms that its API gives.
import { CanvasRecords } from "./canvas-records";
import type { Submission } from "./canvas-records";
import type { Pupil } from "./stand-in";

export const GROUP_SET = "5";

function timeOf(seconds: number | undefined): string | null {
  return seconds ? new Date(1000 * seconds).toISOString().replace(".000", "") : null;
}

export abstract class CanvasReplies extends CanvasRecords {
  protected assignment(): object {
    const { due, maximum, isByGroups, gradesIndividually, isAnonymous, gradingType, isModerated } =
      this.setup;
    return {
      name: "Darts",
      due_at: timeOf(due),
      points_possible: maximum,
      grading_type: gradingType ?? "points",
      published: true,
      group_category_id: isByGroups ? GROUP_SET : null,
      grade_group_students_individually: Boolean(gradesIndividually),
      anonymize_students: Boolean(isAnonymous),
      post_manually: Boolean(this.setup.hidesGrades),
      moderated_grading: Boolean(isModerated),
      grades_published: !isModerated,
    };
  }

  protected latePolicy(): object | undefined {
    const { latePercent } = this.setup;
    const policy = {
      late_submission_deduction_enabled: true,
      late_submission_deduction: latePercent,
      late_submission_interval: "day",
      late_submission_minimum_percent_enabled: false,
      late_submission_minimum_percent: 0,
    };
    return latePercent === undefined ? undefined : { late_policy: policy };
  }

  protected user({ id, name, email }: Pupil): object {
    return { id: String(id), name, email, login_id: email.split("@")[0], sis_user_id: null };
  }

  protected submission(id: number, includes: string[]): object {
    const { attempts, entered, isExcused, grader, gradedAt, postedAt, comments } =
      this.submissionOf(id);
    const history = attempts.map((attempt, index) => this.version(attempt, index + 1));
    const shownComments = comments.map(({ id: own, author, text, isEdited }) => ({
      id: String(own),
      author_id: String(author),
      comment: text,
      edited_at: timeOf(isEdited ? gradedAt : 0),
    }));
    return {
      ...(history.at(-1) ?? { attempt: null, submitted_at: null }),
      id: String(70_000 - 7 * id),
      user_id: String(id),
      entered_score: entered ?? null,
      score: this.scoreOf(id) ?? null,
      excused: isExcused ?? null,
      grader_id: grader?.toString() ?? null,
      graded_at: timeOf(gradedAt),
      posted_at: timeOf(postedAt),
      cached_due_date: timeOf(this.dueOf(id)),
      late: this.secondsLate(id) > 0,
      late_policy_status: null,
      seconds_late: this.secondsLate(id),
      ...(includes.includes("submission_history") && { submission_history: history }),
      ...(includes.includes("submission_comments") && { submission_comments: shownComments }),
    };
  }

  private version({ time, files }: Submission["attempts"][0], attempt: number): object {
    const attachments = files.map(({ id, name, bytes }) => ({
      id: String(id),
      display_name: name,
      size: bytes.length,
      url: `${this.site.origin}/files/${id}/download?download_frd=1&verifier=sample-verifier`,
    }));
    return { attempt, submitted_at: timeOf(time), body: null, url: null, attachments };
  }
}
