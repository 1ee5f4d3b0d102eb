// The parts of Moodle's replies that we use.
import * as v from "valibot";

const number = v.number();
const text = v.string();
const flag = v.nullish(v.boolean());

function list<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, readonly []> {
  return v.optional(v.array(item), []);
}

const file = v.object({
  filename: text,
  filepath: text,
  filesize: number,
  fileurl: text,
  timemodified: number,
});

const plugin = v.object({
  type: text,
  fileareas: list(v.object({ files: list(file) })),
  editorfields: list(v.object({ text: v.nullish(text, ""), format: v.nullish(number, 1) })),
});

const submission = v.object({
  id: number,
  userid: number,
  groupid: number,
  attemptnumber: number,
  timemodified: number,
  status: text,
  plugins: list(plugin),
});

const grade = v.object({
  userid: number,
  attemptnumber: number,
  timemodified: number,
  grader: v.nullish(number, -1),
  grade: v.nullish(text, ""),
});

const assignment = v.object({
  id: number,
  cmid: number,
  course: number,
  name: text,
  duedate: number,
  /** The maximum. Below 0 it names a scale. */
  grade: number,
  teamsubmission: number,
  blindmarking: number,
  revealidentities: number,
  markingworkflow: number,
  markinganonymous: v.optional(number),
  /** From Moodle 5.0. */
  gradepenalty: v.optional(number),
  configs: list(v.object({ plugin: text, subtype: text, name: text, value: v.nullable(text) })),
});

const participant = v.object({
  id: number,
  fullname: text,
  recordid: v.optional(number),
  email: v.optional(text, ""),
  idnumber: v.optional(text, ""),
  username: v.optional(text, ""),
  groupid: v.optional(number, 0),
  groupname: v.optional(text),
});

const gradeItem = v.object({
  itemmodule: v.nullable(text),
  iteminstance: v.nullable(number),
  itemnumber: v.nullish(number),
  graderaw: v.nullish(number),
  status: v.optional(text),
  locked: flag,
  gradeislocked: flag,
  gradeisoverridden: flag,
  gradeishidden: flag,
});

const flags = v.object({
  userid: number,
  extensionduedate: number,
  workflowstate: v.nullish(text, ""),
});

const status = v.object({
  lastattempt: v.optional(
    v.object({
      submission: v.optional(submission),
      teamsubmission: v.optional(submission),
      gradingstatus: v.optional(text, ""),
    }),
  ),
  feedback: v.optional(v.object({ grade: v.optional(grade), plugins: list(plugin) })),
  previousattempts: list(
    v.object({
      attemptnumber: number,
      submission: v.optional(submission),
      grade: v.optional(grade),
      feedbackplugins: list(plugin),
    }),
  ),
});

/** By the name of the function. */
export const REPLIES = {
  core_webservice_get_site_info: v.object({
    functions: list(v.object({ name: text })),
    downloadfiles: v.optional(number),
    uploadfiles: v.optional(number),
  }),
  mod_assign_get_assignments: v.object({
    courses: v.array(v.object({ assignments: v.array(assignment) })),
  }),
  mod_assign_list_participants: v.array(participant),
  mod_assign_get_participant: v.object({ duedate: number }),
  mod_assign_get_submissions: v.object({
    assignments: v.array(v.object({ submissions: v.array(submission) })),
  }),
  mod_assign_get_submission_status: status,
  mod_assign_get_grades: v.object({ assignments: v.array(v.object({ grades: v.array(grade) })) }),
  mod_assign_get_user_flags: v.object({
    assignments: v.array(v.object({ userflags: v.array(flags) })),
  }),
  mod_assign_get_user_mappings: v.object({
    assignments: v.array(v.object({ mappings: v.array(v.object({ id: number, userid: number })) })),
  }),
  gradereport_user_get_grade_items: v.object({
    usergrades: v.array(v.object({ userid: number, gradeitems: v.array(gradeItem) })),
  }),
  mod_assign_save_grade: v.unknown(),
};

export const UPLOADED = v.tuple([v.object({ itemid: number })]);

export type FunctionName = keyof typeof REPLIES;
export type ReplyTo<Name extends FunctionName> = v.InferOutput<(typeof REPLIES)[Name]>;
export type Assign = v.InferOutput<typeof assignment>;
export type Participant = v.InferOutput<typeof participant>;
export type Submission = v.InferOutput<typeof submission>;
export type Plugin = v.InferOutput<typeof plugin>;
export type StoredFile = v.InferOutput<typeof file>;
export type GradeRow = v.InferOutput<typeof grade>;
export type GradeItem = v.InferOutput<typeof gradeItem>;
export type Status = v.InferOutput<typeof status>;
