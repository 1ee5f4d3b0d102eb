// The parts of Canvas's replies that we use.
import * as v from "valibot";

/** We ask for ids as text, since some are too large for a number. */
const id = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.regex(/^-?[\d~]+$/));
const text = v.nullish(v.string(), "");
const number = v.nullish(v.number());
const flag = v.nullish(v.boolean(), false);
const time = v.nullish(
  v.pipe(
    v.string(),
    v.check((written) => !Number.isNaN(Date.parse(written))),
    v.transform((written) => new Date(written).toISOString()),
  ),
);

export const WITH_ID = v.object({ id });

export const ASSIGNMENT = v.object({
  name: text,
  due_at: time,
  points_possible: number,
  grading_type: text,
  published: v.nullish(v.boolean(), true),
  group_category_id: v.nullish(id),
  grade_group_students_individually: flag,
  anonymize_students: flag,
  post_manually: flag,
  moderated_grading: flag,
  grades_published: flag,
});

export const LATE_POLICY = v.object({
  late_policy: v.object({
    late_submission_deduction_enabled: flag,
    late_submission_deduction: number,
    late_submission_interval: text,
    late_submission_minimum_percent_enabled: flag,
    late_submission_minimum_percent: number,
  }),
});

export const USER = v.object({ id, name: text, sis_user_id: text, login_id: text, email: text });

export const GROUP = v.object({ id, name: text, group_category_id: v.nullish(id) });

const version = v.object({
  attempt: number,
  submitted_at: time,
  body: text,
  url: text,
  attachments: v.nullish(
    v.array(v.object({ id, display_name: text, url: text, size: number })),
    [],
  ),
});

const comment = v.object({
  id,
  author_id: v.nullish(id),
  comment: text,
  edited_at: text,
});

export const SUBMISSION = v.object({
  ...version.entries,
  id,
  user_id: id,
  /** As it was entered, and what is left after Canvas's own deduction for lateness. */
  entered_score: number,
  score: number,
  excused: flag,
  grader_id: v.nullish(id),
  graded_at: time,
  posted_at: time,
  cached_due_date: time,
  late: flag,
  late_policy_status: text,
  seconds_late: number,
  submission_history: v.nullish(v.array(version), []),
  submission_comments: v.nullish(v.array(comment), []),
});

export const UPLOAD_TICKET = v.object({
  upload_url: v.string(),
  upload_params: v.nullish(v.record(v.string(), v.unknown()), {}),
});

export type Assignment = v.InferOutput<typeof ASSIGNMENT>;
export type LatePolicy = v.InferOutput<typeof LATE_POLICY>["late_policy"];
export type User = v.InferOutput<typeof USER>;
export type Version = v.InferOutput<typeof version>;
export type Comment = v.InferOutput<typeof comment>;
export type Submission = v.InferOutput<typeof SUBMISSION>;
