// Brings one student's record up to date, grading only if the hand-in or the assignment has changed.
import { InputError, listed, messageOf } from "../../../grader/base";
import type { Graded, HandIn, Note, OpenHandIn, Result } from "../../../grader";
import type { Grader } from "../../../grader/node";
import { isGuess, noteText, ungraded } from "../../../grader";
import type { Override } from "../../grades/facts";
import type { Student } from "../../lms/lms";
import { lmsCalled } from "../../lms/systems";
import {
  handInOf,
  lackingFiles,
  otherFilesOf,
  withEarlierFiles,
  workedOn,
} from "../download/hand-ins";
import type { Upload } from "../download/upload";
import { hashOf } from "../store/hashes";
import { STORE_VERSION, workHash } from "../store/record-format";
import type { StudentRecord } from "../store/record-format";
import type { ClassSettings } from "../settings/class-settings";

export interface Update {
  record: StudentRecord;
  wasGraded: boolean;
  /** What the instructor should know of this run only. */
  notice?: string;
  /** Whether an earlier hand-in stands in place of the upload. */
  isUploadUnused?: boolean;
}

function grade(
  handIn: HandIn,
  { record: { kept } }: ClassSettings,
  grader: Grader,
): Promise<Result> {
  return grader.gradeHandIn(handIn, {
    seed: kept.seed,
    rubric: kept.rubric,
    illustrated: true,
    explained: true,
    traces: { size: "small" },
  });
}

/** Grading finds these anew, if they still hold. */
const FOUND_ANEW: Note["kind"][] = [
  "older-rubric",
  "unavailable",
  "blank-document",
  "large-document",
];

function storedHandIn({ files = [], noteFacts }: Graded, { assignment }: ClassSettings): HandIn {
  return {
    assignment,
    files,
    notes: noteFacts.filter(({ kind }) => !FOUND_ANEW.includes(kind)),
    tooLarge: noteFacts.flatMap((note) => (note.kind === "large-document" ? note.file : [])),
  };
}

/** For a student who is not in this download. Their stored files stand. */
async function fromStore(
  stored: StudentRecord,
  settings: ClassSettings,
  grader: Grader,
): Promise<Update> {
  const stands = !settings.hasDownload || stored.assignmentHash === settings.hash;
  if (stored.result.status !== "graded" || stands) return { record: stored, wasGraded: false };
  const result = await grade(storedHandIn(stored.result, settings), settings, grader);
  // The record holds the only copy of the files, so a failure of ours must not replace it.
  if (result.status !== "graded")
    return {
      record: stored,
      wasGraded: false,
      notice: `It could not be graded again, so the earlier grade is kept. ${result.message}`,
    };
  return {
    record: { ...stored, assignmentHash: settings.hash, result },
    wasGraded: true,
  };
}

function aboutLackingFiles(handIn: OpenHandIn, { source, attempt }: Student): string[] {
  const lacking = lackingFiles(handIn);
  const advice = !attempt && lmsCalled(source)?.download.aboutLackingFiles;
  return advice && lacking.length > 0 ? [`The hand-in lacks ${listed(lacking)}. ${advice}`] : [];
}

async function fromUpload(
  upload: Upload,
  stored: StudentRecord | undefined,
  settings: ClassSettings,
  grader: Grader,
): Promise<Update> {
  const { assignment, hash: assignmentHash } = settings;
  // A resend in a folder of its own has only an id, and its owner's name and lateness stay.
  const student =
    upload.student.source === undefined && stored?.student.source !== undefined
      ? stored.student
      : upload.student;
  const base = {
    formatVersion: STORE_VERSION,
    student,
    handInHash: null,
    assignmentHash,
    guesses: upload.guesses,
  };
  const sent = await handInOf(upload, assignment).catch((error: unknown) =>
    ungraded(
      error instanceof InputError ? "unreadable" : "error",
      messageOf(error),
      assignment.name,
    ),
  );
  const isStarter =
    "files" in sent &&
    sent.files.every(
      (file) =>
        !(file.name in assignment.files) ||
        assignment.starter.some(({ text }) => text === file.text),
    );
  const worked =
    "status" in sent || isStarter ? await workedOn(upload, settings.assignments) : [assignment];
  const earlier = stored?.result.status === "graded" ? (stored.result.files ?? []) : undefined;
  const earlierStands = async (why: string): Promise<Update> => {
    const update = await fromStore(stored as StudentRecord, settings, grader);
    const guesses = [...upload.guesses, `${why} The earlier hand-in still counts.`];
    return { ...update, record: { ...update.record, student, guesses }, isUploadUnused: true };
  };
  if (worked.length > 0 && !worked.some(({ name }) => name === assignment.name)) {
    const mixUp = `This is work on ${worked[0].title}, not ${assignment.title}.`;
    if (earlier) return earlierStands(mixUp);
    const result = ungraded(
      "unreadable",
      `${mixUp} Hand in the files of ${assignment.title}.`,
      assignment.name,
    );
    return { record: { ...base, result, otherAssignment: worked[0].name }, wasGraded: false };
  }
  let read: OpenHandIn;
  if ("status" in sent) {
    if (!earlier || sent.status === "error")
      return { record: { ...base, result: sent }, wasGraded: false };
    const rest = await otherFilesOf(upload, assignment);
    if (!rest) return earlierStands(`The resend could not be read: ${sent.message}`);
    read = withEarlierFiles(rest, earlier);
  } else read = withEarlierFiles(sent, earlier ?? []);
  const handInHash = hashOf(JSON.stringify([read.files, read.notes.map(noteText)]));
  const isCurrent =
    stored?.handInHash === handInHash &&
    stored.assignmentHash === assignmentHash &&
    stored.result.status === "graded";
  const result = isCurrent ? stored.result : await grade(read, settings, grader);
  const guesses = [
    ...upload.guesses,
    ...read.notes.filter(isGuess).map(noteText),
    ...aboutLackingFiles(read, student),
  ];
  return {
    record: { ...base, handInHash, result, guesses },
    wasGraded: !isCurrent,
  };
}

export function absentRecord(
  { id, name }: Student,
  { assignment, hash }: ClassSettings,
): StudentRecord {
  const result = ungraded("unreadable", "Nothing was handed in.", assignment.name);
  return {
    formatVersion: STORE_VERSION,
    student: { id, name },
    handInHash: null,
    assignmentHash: hash,
    result,
    isAbsent: true,
  };
}

/** Remembers what the record replaced, and which work an override was written about, until either changes again. */
function withHistory(
  record: StudentRecord,
  stored: StudentRecord | undefined,
  overrides: Override[],
): StudentRecord {
  const isNewWork =
    stored?.result.status === "graded" &&
    record.result.status !== "error" &&
    workHash(stored) !== workHash(record);
  const replaced = isNewWork ? stored.result.score : stored?.replaced;
  const aboutWork = overrides.filter(
    ({ score, adjust, waive }) => (score ?? adjust ?? waive) !== undefined,
  );
  if (aboutWork.length === 0) return { ...record, replaced, overridden: undefined };
  const decision = JSON.stringify(
    aboutWork.flatMap(({ score, adjust, reason }) => [score, adjust, reason]),
  );
  const overridden =
    stored?.overridden?.decision === decision
      ? stored.overridden
      : { decision, work: workHash(stored ?? record) };
  return { ...record, replaced, overridden };
}

interface Given {
  student: Student;
  upload?: Upload;
  stored?: StudentRecord;
  overrides: Override[];
}

export async function currentRecord(
  { student, upload, stored, overrides }: Given,
  settings: ClassSettings,
  grader: Grader,
): Promise<Update> {
  let update: Update;
  if (upload) update = await fromUpload(upload, stored, settings, grader);
  else if (stored && !stored.isAbsent) update = await fromStore(stored, settings, grader);
  else update = { record: absentRecord(student, settings), wasGraded: false };
  const { ownWork, enrolment } = stored ?? {};
  return {
    ...update,
    record: withHistory({ ownWork, enrolment, ...update.record }, stored, overrides),
  };
}
