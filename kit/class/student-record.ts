// Brings one student's record up to date, grading only if the hand-in or the assignment has changed.
import type { Grader } from "../../grader/grader";
import type { HandIn } from "../../grader/intake/hand-in";
import { ungraded } from "../../grader/result";
import { InputError, messageOf } from "../base/errors";
import { handInOf, workedOn } from "./download/hand-ins";
import type { Upload } from "./download/students";
import { hashOf } from "./hashes";
import { STORE_VERSION } from "./store";
import type { StudentRecord } from "./store";
import type { Terms } from "./terms";

/** @param upload undefined for a student of an earlier download only, whose stored files then stand */
export async function currentRecord(upload: Upload | undefined, stored: StudentRecord | undefined, terms: Terms, grader: Grader): Promise<{ record: StudentRecord; wasGraded: boolean }> {
  const { assignment, hash: assignmentHash, record: { kept } } = terms;
  const base = { formatVersion: STORE_VERSION, student: (upload ?? stored as StudentRecord).student, handInHash: null, assignmentHash };
  let handIn: HandIn;
  if (upload) {
    const read = await handInOf(upload, assignment).catch((error: unknown) => ungraded(error instanceof InputError ? "unreadable" : "error", messageOf(error), assignment.name));
    const isStarter = "files" in read && read.files.every((file) => !(file.name in assignment.files) || assignment.starter.some(({ text }) => text === file.text));
    const worked = "status" in read || isStarter ? await workedOn(upload, terms.assignments) : [assignment];
    if (worked.length > 0 && !worked.some(({ name }) => name === assignment.name)) {
      const result = ungraded("unreadable", `This is work on ${worked[0].title}, not ${assignment.title}. Hand in the files of ${assignment.title}.`, assignment.name);
      return { record: { ...base, result, otherAssignment: worked[0].name }, wasGraded: false };
    }
    if ("status" in read) return { record: { ...base, result: read }, wasGraded: false };
    handIn = read;
  } else if (stored?.result.status === "graded" && stored.assignmentHash !== assignmentHash) {
    handIn = { assignment, files: stored.result.files ?? [], notes: stored.result.notes };
  } else {
    return { record: stored as StudentRecord, wasGraded: false };
  }
  const handInHash = upload ? hashOf(JSON.stringify([handIn.files, handIn.notes])) : stored?.handInHash ?? null;
  const isCurrent = stored?.handInHash === handInHash && stored.assignmentHash === assignmentHash && stored.result.status === "graded";
  const result = isCurrent ? stored.result : await grader.gradeHandIn(handIn, { seed: kept.seed, rubric: kept.rubric, illustrated: true });
  return { record: { ...base, handInHash, result }, wasGraded: !isCurrent };
}
