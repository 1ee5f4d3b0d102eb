// One person's work, grade and feedback, out of Moodle's records.
import type { Attempt, FeedbackThere, Person, RemoteFile } from "../../api";
import { referenceIn } from "../../comment";
import type {
  Assign,
  GradeItem,
  GradeRow,
  Plugin,
  Status,
  StoredFile,
  Submission,
} from "./replies";

/** What Moodle has of one person. */
export interface Records {
  /** Their latest, or their group's. */
  submission?: Submission;
  grade?: GradeRow;
  item?: GradeItem;
  workflowState: string;
  /** It takes a request of its own, so it is only there where it is needed. */
  status?: Status;
}

type Standing = Pick<Person, "attempts" | "isVisible"> & Partial<Person>;

/** @returns undefined for 0, which Moodle has for no time */
export function timeOf(seconds: number | undefined): string | undefined {
  return seconds ? new Date(1000 * seconds).toISOString() : undefined;
}

export function isBlind({ blindmarking, revealidentities }: Assign): boolean {
  return blindmarking === 1 && revealidentities === 0;
}

export function takes({ configs }: Assign, feedback: "comments" | "file"): boolean {
  return configs.some(
    ({ subtype, plugin, name, value }) =>
      subtype === "assignfeedback" && plugin === feedback && name === "enabled" && value === "1",
  );
}

export function filesIn(plugins: Plugin[] = []): StoredFile[] {
  const areas = plugins.find(({ type }) => type === "file")?.fileareas ?? [];
  return areas.flatMap(({ files }) => files);
}

export function fieldIn(plugins: Plugin[] = [], type: string): Plugin["editorfields"][0] {
  const field = plugins.find((plugin) => plugin.type === type)?.editorfields.at(0);
  return field ?? { text: "", format: 1 };
}

/** -1 means that there is none. */
export function pointsIn(row: GradeRow | undefined): number | undefined {
  const points = Number.parseFloat(row?.grade ?? "");
  return points >= 0 ? points : undefined;
}

function attemptIn({ id, timemodified, plugins }: Submission): Attempt[] {
  const files = filesIn(plugins).map((file): RemoteFile => {
    const name = (file.filepath + file.filename).replace(/^\//, "");
    const key = [id, name, file.timemodified, file.filesize].join(" ");
    return { key, name, url: file.fileurl, size: file.filesize };
  });
  const { text } = fieldIn(plugins, "onlinetext");
  if (text.trim() !== "")
    files.push({ key: `${id} text ${timemodified}`, name: "onlinetext.html", text });
  return files.length > 0 ? [{ time: timeOf(timemodified) ?? "", files }] : [];
}

function feedbackOf(assign: Assign, isHidden: boolean, plugins?: Plugin[]): FeedbackThere {
  if (isHidden) return { kind: "hidden" };
  if (!takes(assign, "comments")) return { kind: "none" };
  return { kind: "shown", reference: referenceIn(fieldIn(plugins, "comments").text) };
}

export function standingOf(assign: Assign, records: Records): Standing {
  const { submission, item, workflowState, status } = records;
  const earlier = (status?.previousattempts ?? []).toSorted(
    (a, b) => b.attemptnumber - a.attemptnumber,
  );
  const attempts = [submission, ...earlier.map((each) => each.submission)].flatMap((each) =>
    each ? attemptIn(each) : [],
  );
  const isReopened = submission?.status === "reopened";
  // Until a reopened attempt is graded, the student's grade is that of the attempt before.
  const last = isReopened && pointsIn(records.grade) === undefined ? earlier.at(0) : undefined;
  const grade = last ? last.grade : records.grade;
  const isLocked = Boolean(item?.locked || item?.gradeislocked || item?.gradeisoverridden);
  // The list of grades lacks a member of a group who has no submission of their own.
  const isOnlyInGradebook = isLocked || (!grade && !submission?.attemptnumber);
  const points = (isOnlyInGradebook ? item?.graderaw : pointsIn(grade)) ?? undefined;
  const stamp = grade && grade.grader > 0 ? String(grade.timemodified) : undefined;
  const isUnreleased = assign.markingworkflow === 1 && workflowState !== "released";
  const isBeforeWork = attempts.every(({ time }) => time > (timeOf(grade?.timemodified) ?? "~"));
  // Moodle shows no feedback under a workflow until it is released, not even to a teacher.
  const isHidden = isUnreleased && stamp !== undefined && !last;
  return {
    attempts,
    holds: item?.status === "excluded" ? "excused" : points,
    state:
      isReopened || submission?.status === "draft"
        ? { kind: isReopened ? "reopened" : "draft" }
        : undefined,
    isLocked,
    isForMissingWork: points === 0 && isBeforeWork,
    isVisible:
      !isUnreleased && !item?.gradeishidden && (!isBlind(assign) || assign.markinganonymous === 1),
    stamp,
    feedback:
      status && feedbackOf(assign, isHidden, last?.feedbackplugins ?? status.feedback?.plugins),
  };
}
