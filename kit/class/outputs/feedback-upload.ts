// One zip of everybody's feedback, laid out as the system that the download came from takes it back.
import { zipSync } from "fflate";
import { commonest, counted, listed } from "../../../grader/base";
import { forUser, readBytes } from "../../../grader/node";
import { hasStep } from "../../grades/grade";
import { FIXED_TIME } from "../../lms/feedback-zip";
import type { Student } from "../../lms/lms";
import { who } from "../../lms/people";
import { lmsCalled } from "../../lms/systems";
import type { Returned } from "./filled-gradebook";
import { pointsFor } from "../students/grades-in-lms";
import type { ResultsFolder } from "../store/results-folder";
import type { Row } from "../students/dashboard-row";
import type { ClassSettings } from "../settings/class-settings";
import { summaryOf } from "./feedback-text";

const UPLOAD_FILE = "feedback-upload.zip";
const CHANGED_FILE = "feedback-changed.zip";

/** Unfinished marking, and a fault of ours, are not for a student's eyes. One whose work could not be read is told so. */
function isReady({ grade, people }: Row): boolean {
  // Its page would give a score that the LMS does not take.
  const isLocked =
    people.length > 0 && people.every((person) => person.isLocked) && !hasStep(grade, "typed");
  return grade.status !== "unmarked" && grade.status !== "error" && !grade.doubt && !isLocked;
}

/** Whether the LMS shows this grade already. */
function isThere({ people, score }: Row, { gradebook, maxScore }: ClassSettings): boolean {
  if (!gradebook || score === null) return false;
  return people.some((person) => person.holds === pointsFor(gradebook, person, score, maxScore));
}

export async function writeFeedbackUpload(
  results: ResultsFolder,
  settings: ClassSettings,
  rows: Row[],
  students: Map<string, Student>,
): Promise<Returned> {
  const { maxScore, record, live } = settings;
  if (live) {
    // One from before the class went on from its address would be taken for up to date.
    for (const file of [UPLOAD_FILE, CHANGED_FILE]) if (file in record.sheets) results.remove(file);
    return { steps: [], warnings: [] };
  }
  const lms = lmsCalled(commonest(rows.flatMap((row) => row.source ?? [])));
  if (!lms || results.isDry) return { steps: [], warnings: [] };
  const { title, feedback: format } = lms;
  if (!format) {
    const step = `${title} takes no zip of feedback. Its sheet of grades carries a summary, and the whole pages are in feedback/.`;
    return { steps: [step], warnings: [] };
  }
  const handIns = rows.filter(
    ({ groupId, isAbsent, grade }) =>
      groupId === undefined && !isAbsent && grade.status !== "excused",
  );
  const entries = new Map<Row, [name: string, bytes: Uint8Array]>();
  const unreachable: string[] = [];
  for (const row of handIns.filter(isReady)) {
    const feedback = {
      student: students.get(row.id) as Student,
      page: readBytes(results.path(`feedback/${row.fileName}.html`)),
      summary: summaryOf(row, maxScore),
    };
    const entry = row.source === title ? await format.entryFor(feedback) : undefined;
    if (entry) entries.set(row, entry);
    else unreachable.push(who(row));
  }
  const write = (file: string, some: Row[]): string => {
    const files = Object.fromEntries(
      [...entries].flatMap(([row, entry]) => (some.includes(row) ? [entry] : [])),
    );
    results.writeSheet(
      file,
      Buffer.from(zipSync(files, { ...FIXED_TIME, level: 0 })),
      record.sheets,
    );
    return forUser(results.path(file));
  };
  const all = [...entries.keys()];
  const waiting = handIns.filter((row) => !isReady(row)).length;
  const held =
    waiting > 0
      ? ` The other ${waiting} ${waiting === 1 ? "is" : "are"} held back${format.pilesUp ? ", so wait for them if you can" : ""}.`
      : "";
  const how = format.howToUpload(write(UPLOAD_FILE, all));
  const steps =
    all.length === 0
      ? []
      : [`${how} It has the feedback of ${counted(all.length, "student")}.${held}`];

  const changed = all.filter((row) => row.score !== null && !isThere(row, settings));
  if (format.pilesUp && changed.length > 0 && all.some((row) => isThere(row, settings)))
    steps.push(
      `If you have uploaded feedback before, give ${write(CHANGED_FILE, changed)} instead. It has only the ${counted(changed.length, "student")} whose grade is new to ${title}.`,
    );
  else results.remove(CHANGED_FILE);
  const warning = `${title} has no upload that feedback could be put beside for ${listed(unreachable)}. Send them their pages from feedback/.`;
  return { steps, warnings: unreachable.length === 0 ? [] : [warning] };
}
