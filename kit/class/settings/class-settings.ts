// Everything that a run reads before it grades, so that a slip in any of it is reported at once.
import { InputError, listed } from "../../../grader/base";
import {
  DEFAULT_SEED,
  loadAssignment,
  loadAssignments,
  loadRubric,
  noteText,
  rubricNotes,
} from "../../../grader";
import type { Assignment, Course, HandParts } from "../../../grader";
import { forUser, Grader } from "../../../grader/node";
import type { LatePolicy } from "../../grades/facts";
import type { ClassList, Gradebook } from "../../lms/lms";
import { measuredForClass } from "../../common/renew-measured";
import { classListOf } from "../live/class-list";
import { readLiveClass } from "../live/live-class";
import type { LiveClass } from "../live/live-class";
import { chosenPolicy } from "./chosen-late-policy";
import { overridesFor } from "../overrides/match-overrides";
import { workedOn } from "../download/hand-ins";
import type { Download } from "../download/students";
import type { Upload } from "../download/upload";
import { assignmentHash } from "../store/hashes";
import { gradesGiven } from "../students/grades-in-lms";
import { assertTimesAreRead, chosenGradebook } from "./chosen-gradebook";
import { keptFlags } from "./remembered-flags";
import { STORE_VERSION } from "../store/record-format";
import type { ClassRecord } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";
import type { OverrideRow } from "../overrides/overrides-sheet";
import { readClass } from "../store/record-files";

export interface ClassOptions extends Partial<ClassRecord["kept"]> {
  course: Course;
  assignment?: string;
  /** An empty one drops the one that is kept. */
  gradebook?: string;
  column?: string;
  jobs: number;
}

export interface ClassSettings {
  /** Without one, as in `mark` and `term`, nothing is graded again. */
  hasDownload: boolean;
  assignment: Assignment;
  assignments: Assignment[];
  hash: string;
  maxScore: number;
  byHand: HandParts;
  /** The last finished run's, with this run's flags. */
  record: ClassRecord;
  policy?: LatePolicy;
  /** Which late policy is used, as a sentence. */
  aboutPolicy?: string;
  overrides: OverrideRow[];
  gradebook?: Gradebook;
  /** The file that it was read from. */
  gradebookFile?: string;
  /** What the LMS's API last told us. Such a class has no gradebook. */
  live?: LiveClass;
  /** From the one or the other. */
  classList?: ClassList;
  notices: string[];
}

async function mostHandedIn(uploads: Upload[], assignments: Assignment[]): Promise<string> {
  const votes = new Map(assignments.map(({ name }) => [name, 0]));
  for (const upload of uploads)
    for (const { name } of await workedOn(upload, assignments))
      votes.set(name, Number(votes.get(name)) + 1);
  const most = Math.max(...votes.values());
  const leaders = [...votes.keys()].filter((name) => votes.get(name) === most);
  // A repository holds the whole term's work, and there the most is simply the oldest.
  const common = [...votes.keys()].filter((name) => 2 * Number(votes.get(name)) > uploads.length);
  if (common.length > 1)
    throw new InputError(
      `Most hand-ins hold work on ${listed(common)}; say which to grade with --assignment.`,
    );
  if (leaders.length === 1) return leaders[0];
  throw new InputError(
    `${most === 0 ? "No hand-in shows which assignment this is" : `As many handed in ${listed(leaders).replace(" and ", " as ")}`}; say which with --assignment.`,
  );
}

/** Whether a rubric fits the checks shows only once they have run. */
async function tryRubric(assignment: Assignment, rubric: string): Promise<void> {
  const grader = new Grader();
  await grader
    .gradeHandIn({ assignment, files: assignment.starter, notes: [] }, { rubric })
    .finally(() => grader.close());
}

export async function settingsFor(
  download: Pick<Download, "uploads" | "isAnonymous" | "live">,
  results: ResultsFolder,
  options: ClassOptions,
): Promise<ClassSettings> {
  const { uploads, isAnonymous, live = readLiveClass(results) } = download;
  if (isAnonymous && options.gradebook) {
    throw new InputError(
      "This download is anonymous: its ids are in no gradebook, and Canvas imports no grades until they are posted. Leave --gradebook out, or post them and download again.",
    );
  }
  const assignments = loadAssignments(options.course);
  const before = readClass(results);
  const written = loadAssignment(
    options.course,
    options.assignment ??
      (await mostHandedIn(uploads, assignments).catch(
        (error: unknown) => before?.assignment ?? Promise.reject(error),
      )),
  );
  const assignment = await measuredForClass(written, uploads.length > 0 && !results.isDry);
  if (before && before.assignment !== assignment.name) {
    throw new InputError(
      `${forUser(results.folder)} holds the results of ${before.assignment}, not ${assignment.name}. Nothing was changed. Choose another --out for ${assignment.name}.`,
    );
  }
  const hasDownload = uploads.length > 0;
  const kept = keptFlags(options, before?.kept, hasDownload ? undefined : results);
  const rubric = loadRubric(assignment, kept.rubric);
  const maxScore = rubric.correctness.points + rubric.style.points;
  const { policy, aboutPolicy } = chosenPolicy(options.course, assignment.name, kept.late, live);
  const { overrides, notices } = overridesFor(
    results.path("overrides.csv"),
    kept.overrides,
    policy,
    maxScore,
  );
  const { gradebook, gradebookFile, lastGradebook, ...chosen } = chosenGradebook(
    options,
    live ? undefined : before,
    results,
    assignment.title,
  );
  if (gradebook && policy && hasDownload) assertTimesAreRead(gradebook);
  notices.push(...chosen.notices);
  notices.push(...rubricNotes(rubric).map(noteText));
  if (options.rubric) await tryRubric(assignment, options.rubric);
  const hash = assignmentHash(assignment, rubric, kept.seed ?? DEFAULT_SEED);
  const isOutdated = before?.standings.some(
    (last) => last.handInHash && last.assignmentHash !== hash,
  );
  if (isOutdated && !hasDownload)
    results.notices.push(
      "The assignment, its rubric or the kit has changed since this class was graded. The grader's scores stay as they are until you run class again.",
    );
  return {
    hasDownload,
    assignment,
    assignments,
    maxScore,
    byHand: rubric.byHand,
    policy,
    aboutPolicy,
    overrides,
    gradebook,
    gradebookFile,
    live,
    classList: live ? classListOf(live, results) : gradebook,
    notices,
    hash,
    record: {
      standings: [],
      sheets: {},
      ...before,
      formatVersion: STORE_VERSION,
      assignment: assignment.name,
      // A copy stands in only for now.
      kept: hasDownload ? kept : (before?.kept ?? kept),
      gradebook: lastGradebook,
      given: gradesGiven(before, results),
    },
  };
}
