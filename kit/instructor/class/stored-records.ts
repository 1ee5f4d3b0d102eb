// Reading and writing a folder's records, and getting over damaged ones.
import { ungraded } from "../../../grader/result";
import { InputError } from "../../../grader/base/errors";
import { commonest } from "../../../grader/base/lists";
import { forUser } from "../../../grader/node/paths";
import { isClassRecord, isStudentRecord, STORE_VERSION } from "./records";
import type { ClassRecord, Standing, StudentRecord } from "./records";
import { fileNameFor } from "./results-folder";
import type { Store } from "./results-folder";

const CLASS_FILE = "class.json";
const SPARE_CLASS_FILE = ".class-copy.json";
const OUTPUTS = [
  CLASS_FILE,
  "index.html",
  "grades.csv",
  "gradebook-filled.csv",
  "feedback",
  "results",
  "similar",
  "gallery",
];

/** Where damaged files and earlier grades are kept. */
export const ATTIC = "earlier";

const studentFile = (id: string): string => `results/${fileNameFor(id)}.json`;

export function readStudent(store: Store, id: string): StudentRecord | undefined {
  return store.read(studentFile(id), isStudentRecord);
}

export function writeStudent(store: Store, record: StudentRecord): void {
  store.write(studentFile(record.student.id), JSON.stringify(record));
}

export function writeClass(store: Store, record: ClassRecord): void {
  for (const name of [CLASS_FILE, SPARE_CLASS_FILE]) store.write(name, JSON.stringify(record));
}

/** Something of every sound record, whichever run wrote it. */
export function fromEveryStudent<Value>(
  store: Store,
  pick: (record: StudentRecord) => Value,
): Value[] {
  return store.list("results").flatMap((name) => {
    const record = store.read(`results/${name}`, isStudentRecord);
    return record && studentFile(record.student.id) === `results/${name}` ? [pick(record)] : [];
  });
}

function rebuiltClass(store: Store): ClassRecord | undefined {
  const results = fromEveryStudent(store, ({ result }) => ({
    assignment: result.assignment,
    seed: result.status === "graded" ? result.seed : undefined,
  }));
  const assignment = commonest(results.flatMap((result) => result.assignment ?? []));
  const seed = commonest(results.flatMap((result) => result.seed ?? []));
  return assignment === undefined
    ? undefined
    : { formatVersion: STORE_VERSION, assignment, kept: { seed }, standings: [], sheets: {} };
}

/** @returns undefined for a folder that no run has used */
export function readClass(store: Store): ClassRecord | undefined {
  const record = store.read(CLASS_FILE, isClassRecord);
  if (record) return record;
  const spare = store.read(SPARE_CLASS_FILE, isClassRecord);
  const recovered = spare ?? rebuiltClass(store);
  const foreign = OUTPUTS.find((name) => store.has(name));
  if (!recovered && foreign)
    throw new InputError(
      `${forUser(store.path(foreign))} would be overwritten, and it is not from an earlier run. Choose another --out.`,
    );
  if (!recovered) return undefined;
  const trouble = store.has(CLASS_FILE)
    ? `was damaged (it is kept as ${store.keepCopy(CLASS_FILE, "damaged", ATTIC)})`
    : "was missing";
  const cure = spare
    ? "its spare copy is used"
    : "it is made again from results/. It no longer knows --late, --overrides or --rubric: give them again if you used them";
  store.notices.push(`${CLASS_FILE} ${trouble}, so ${cure}.`);
  return recovered;
}

/**
 * A student's record. A damaged one is named and set aside, and whoever is not in the download keeps their last score.
 * @param standing what the last finished run gave them
 */
export function recoverStudent(
  store: Store,
  id: string,
  standing: Standing | undefined,
  isInDownload: boolean,
): StudentRecord | undefined {
  const record = readStudent(store, id);
  const name = studentFile(id);
  if (record || !(standing || store.has(name))) return record;
  const trouble = store.has(name)
    ? `was damaged (it is kept as ${store.keepCopy(name, "damaged", ATTIC)})`
    : "was missing";
  store.notices.push(
    `${name} ${trouble}, so ${isInDownload ? "the hand-in is graded again" : "the last score stands"}.`,
  );
  if (isInDownload || !standing) return undefined;
  const { handInHash, assignmentHash, score, changes } = standing;
  const result = ungraded(
    "unreadable",
    "The record of this hand-in was lost, so its last score stands. Put the hand-in beside the download to grade it again.",
  );
  return {
    formatVersion: STORE_VERSION,
    student: { id, name: standing.name ?? id },
    handInHash,
    assignmentHash,
    result,
    salvaged: { score, changes },
  };
}

/** Takes away a student's pages. Their record stays unless `forGood`, so that they can be brought back. */
export function withdrawStudent(store: Store, id: string, forGood: boolean): void {
  store.removePage(`feedback/${fileNameFor(id)}.html`);
  if (readStudent(store, id)) store.remove(`gallery/${fileNameFor(id)}.png`);
  if (forGood) store.remove(studentFile(id));
}
