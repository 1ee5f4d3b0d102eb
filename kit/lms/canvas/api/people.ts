// Reads one of Canvas's assignments, and everyone in it.
import { commonest, counted } from "../../../../grader/base";
import type { Person, RemoteClass } from "../../api";
import { LmsError } from "../../web/lms-error";
import { timingFrom } from "../../web/times";
import { groupsOf, sharedAttempts } from "./groups";
import { ASSIGNMENT, LATE_POLICY, SUBMISSION, USER } from "./replies";
import type { Assignment, Submission, User } from "./replies";
import type { Service } from "./service";
import { attemptsOf, deductionOf, standingOf } from "./standing";

export const WITH_DETAILS = "include[]=submission_history&include[]=submission_comments";

const ACTIVE_STUDENTS =
  "enrollment_type[]=student&enrollment_state[]=active&enrollment_state[]=invited&include[]=email";
/** Each of these takes a number as points. */
const BY_POINTS = ["points", "percent", "letter_grade", "gpa_scale"];

function refusalOf(assignment: Assignment): string | undefined {
  if (!BY_POINTS.includes(assignment.grading_type) || !assignment.points_possible)
    return 'This assignment is not graded in points. Edit it in Canvas, give it some points, and set "Display Grade as" to Points.';
  if (!assignment.published) return "This assignment is not published. Publish it in Canvas.";
  return assignment.moderated_grading && !assignment.grades_published
    ? "This assignment has moderated grading, so Canvas takes no grades until its moderator has released them."
    : undefined;
}

/** @param path the assignment's, after /api/v1 */
export async function readClass(
  service: Service,
  path: string,
): Promise<{ remote: RemoteClass; students: Set<string> }> {
  const course = path.replace(/\/assignments\/.*/, "");
  const assignment = await service.find(ASSIGNMENT, `${path}?override_assignment_dates=false`);
  if (!assignment)
    throw new LmsError(
      "stopped",
      `Canvas has no assignment at ${path}. Copy the address from the assignment's own page.`,
    );
  const submissions = await service.list(SUBMISSION, `${path}/submissions`, WITH_DETAILS);
  const [active, pretend, groups, late] = await Promise.all([
    service.list(USER, `${course}/users`, ACTIVE_STUDENTS),
    service.list(USER, `${course}/users`, "enrollment_type[]=student_view"),
    groupsOf(service, course, assignment),
    service.find(LATE_POLICY, `${course}/late_policy`),
  ]);
  const policy = late?.late_policy.late_submission_deduction_enabled ? late.late_policy : undefined;
  const users = new Map([...active, ...pretend].map((user) => [user.id, user]));
  // A list that changes while it is read in pages can have someone twice.
  const byUser = new Map(submissions.map((submission) => [submission.user_id, submission]));
  const students = new Set(byUser.keys());
  const attempts = new Map([...byUser].map(([id, submission]) => [id, attemptsOf(submission)]));
  const usualDue = assignment.due_at ?? commonest(submissions.map((each) => each.cached_due_date));

  function personOf(submission: Submission, user: User): Person {
    const { id, name, sis_user_id: sisId, login_id: login, email } = user;
    const group = groups.find(({ members }) => members.includes(id));
    const own = attempts.get(id) ?? [];
    const shared =
      group &&
      sharedAttempts(
        own,
        group.members.map((member) => attempts.get(member) ?? []),
      );
    // A teacher can mark a hand-in as not late.
    const isForgiven = ["none", "extended"].includes(submission.late_policy_status);
    const time = (shared ?? own).at(0)?.time;
    const timing = timingFrom({
      time,
      due: submission.cached_due_date ?? undefined,
      usualDue: usualDue ?? undefined,
    });
    return {
      ...standingOf(submission, students),
      userId: id,
      number: submission.id,
      name: assignment?.anonymize_students ? "Anonymous" : name,
      otherIds: [sisId, login, login.split("@")[0], email],
      group: group && shared && { id: group.id, name: group.name },
      gradedWith: assignment?.grade_group_students_individually ? undefined : group?.id,
      attempts: shared ?? own,
      timing: isForgiven ? { ...timing, due: undefined, isLate: false, hasDueDate: true } : timing,
      deduction: deductionOf(submission, policy),
      isTestStudent: pretend.includes(user),
    };
  }

  const people = [...byUser].flatMap(([id, submission]) => {
    const user = users.get(id);
    return user ? [personOf(submission, user)] : [];
  });
  const gone = [...attempts].filter(([id, own]) => !users.has(id) && own.length > 0).length;
  const remote = {
    title: assignment.name,
    terms: {
      maximum: assignment.points_possible || undefined,
      deductsForLateness: policy !== undefined,
      takesPage: true,
    },
    isAnonymous: assignment.anonymize_students,
    people,
    refusal: refusalOf(assignment),
    hidesNewGrades: assignment.post_manually,
    howToShow:
      'In Canvas, open Grades, open the menu of the assignment\'s column, and choose "Post grades".',
    notices:
      gone > 0
        ? [
            `Left out, being no longer active in the course: ${counted(gone, "student")} who had handed in.`,
          ]
        : [],
  };
  return { remote, students };
}
