// Reading and writing a folder's records, and getting over damaged ones.
import { commonest, InputError } from "../../../grader/base";
import { forUser } from "../../../grader/node";
import { ungraded } from "../../../grader";
import { noteFromSentence } from "../../../migrations/results";
import { isClassRecord, isStudentRecord, STORE_VERSION } from "./record-format";
import type { ClassRecord, LastScore, StudentRecord } from "./record-format";
import { fileNameFor } from "./results-folder";
import type { ResultsFolder } from "./results-folder";

export const CLASS_FILE = "class.json";
const SPARE_CLASS_FILE = ".class-copy.json";
const OUTPUTS = [
  CLASS_FILE,
  "index.html",
  "grades.csv",
  "gradebook-filled.csv",
  "attempts",
  "feedback",
  "results",
  "similar",
  "gallery",
];

/** Where damaged files and earlier grades are kept. */
export const EARLIER_FOLDER = "earlier";

const studentFile = (id: string): string => `results/${fileNameFor(id)}.json`;

function readRecord(results: ResultsFolder, file: string): StudentRecord | undefined {
  const record = results.read(file, isStudentRecord);
  if (record?.result.status === "graded")
    record.result.noteFacts ??= record.result.notes.map(noteFromSentence);
  return record;
}

export function readStudent(results: ResultsFolder, id: string): StudentRecord | undefined {
  return readRecord(results, studentFile(id));
}

export function writeStudent(results: ResultsFolder, record: StudentRecord): void {
  results.write(studentFile(record.student.id), JSON.stringify(record));
}

export function writeClass(results: ResultsFolder, record: ClassRecord): void {
  for (const name of [CLASS_FILE, SPARE_CLASS_FILE]) results.write(name, JSON.stringify(record));
}

/** Something of every sound record, whichever run wrote it. */
export function fromEveryStudent<Value>(
  results: ResultsFolder,
  pick: (record: StudentRecord) => Value,
): Value[] {
  return results.list("results").flatMap((name) => {
    const record = readRecord(results, `results/${name}`);
    return record && studentFile(record.student.id) === `results/${name}` ? [pick(record)] : [];
  });
}

function rebuiltClass(results: ResultsFolder): ClassRecord | undefined {
  const graded = fromEveryStudent(results, ({ result }) => ({
    assignment: result.assignment,
    seed: result.status === "graded" ? result.seed : undefined,
  }));
  const assignment = commonest(graded.flatMap((result) => result.assignment ?? []));
  const seed = commonest(graded.flatMap((result) => result.seed ?? []));
  return assignment === undefined
    ? undefined
    : { formatVersion: STORE_VERSION, assignment, kept: { seed }, standings: [], sheets: {} };
}

export function holdsClass(results: ResultsFolder): boolean {
  return results.has(CLASS_FILE) || results.has(SPARE_CLASS_FILE) || Boolean(rebuiltClass(results));
}

/** @returns undefined for a folder that no run has used */
export function readClass(results: ResultsFolder): ClassRecord | undefined {
  const record = results.read(CLASS_FILE, isClassRecord);
  if (record) return record;
  const spare = results.read(SPARE_CLASS_FILE, isClassRecord);
  const recovered = spare ?? rebuiltClass(results);
  const foreign = OUTPUTS.find((name) => results.has(name));
  if (!recovered && foreign)
    throw new InputError(
      `${forUser(results.path(foreign))} would be overwritten, and it is not from an earlier run. Choose another --out.`,
    );
  if (!recovered) return undefined;
  const trouble = results.has(CLASS_FILE)
    ? `was damaged (it is kept as ${results.keepCopy(CLASS_FILE, "damaged", EARLIER_FOLDER)})`
    : "was missing";
  const cure = spare
    ? "its spare copy is used"
    : "it is made again from results/. It no longer knows --late, --overrides or --rubric: give them again if you used them";
  results.notices.push(`${CLASS_FILE} ${trouble}, so ${cure}.`);
  return recovered;
}

/**
 * A student's record. A damaged one is named and set aside, and whoever is not in the download keeps their last score.
 * @param lastScore what the last finished run gave them
 */
export function recoverStudent(
  results: ResultsFolder,
  id: string,
  lastScore: LastScore | undefined,
  isInDownload: boolean,
): StudentRecord | undefined {
  const record = readStudent(results, id);
  const name = studentFile(id);
  if (record || !(lastScore || results.has(name))) return record;
  const trouble = results.has(name)
    ? `was damaged (it is kept as ${results.keepCopy(name, "damaged", EARLIER_FOLDER)})`
    : "was missing";
  results.notices.push(
    `${name} ${trouble}, so ${isInDownload ? "the hand-in is graded again" : "the last score is kept"}.`,
  );
  if (isInDownload || !lastScore) return undefined;
  const { handInHash, assignmentHash, score, changes } = lastScore;
  const result = ungraded(
    "unreadable",
    "The record of this hand-in was lost, so its last score is kept. Put the hand-in beside the download to grade it again.",
  );
  return {
    formatVersion: STORE_VERSION,
    student: { id, name: lastScore.name ?? id },
    handInHash,
    assignmentHash,
    result,
    salvaged: { score, changes },
  };
}

/** Takes away a student's pages. Their record stays unless `forGood`, so that they can be brought back. */
export function withdrawStudent(results: ResultsFolder, id: string, forGood: boolean): void {
  results.removePage(`feedback/${fileNameFor(id)}.html`);
  if (readStudent(results, id)) results.remove(`gallery/${fileNameFor(id)}.png`);
  if (forGood) results.remove(studentFile(id));
}
