// What a student handed in before: when each work first came, and its text, which comments and markers look back to.
import * as v from "valibot";
import { readText } from "../../../grader/base";
import type { Assignment, SourceFile } from "../../../grader";
import { earlierTiming } from "../../../migrations/results";
import type { Timing } from "../../grades/facts";
import { hasZone } from "../../grades/lateness";
import type { Enrolled } from "../../lms/lms";
import { handInOf } from "../download/hand-ins";
import type { Upload } from "../download/upload";
import { hashOf } from "./hashes";
import { holdSameOwnWork, isAttachment, ownFile } from "./attachments";
import { markedWork, STORE_VERSION } from "./record-format";
import type { StudentRecord } from "./record-format";
import { fileNameFor } from "./results-folder";
import type { ResultsFolder } from "./results-folder";
import { readBytes } from "../../../grader/node";

/** No zone is further from UTC. */
const ZONES_MS = 15 * 3_600_000;

const attemptSchema = v.object({
  formatVersion: v.number(),
  /** The code, the documents, and the attachments that are text. */
  files: v.array(v.object({ name: v.string(), text: v.string() })),
  /** A hash of each other file. */
  others: v.record(v.string(), v.string()),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;

function attemptFile(id: string, work: string): string {
  return `attempts/${fileNameFor(id)}/${fileNameFor(work)}.json`;
}

/** @param work its `markedWork` */
export function readAttempt(results: ResultsFolder, id: string, work: string): Attempt | undefined {
  return results.read(attemptFile(id, work), (data) => v.is(attemptSchema, data));
}

/** Of the record as it is now, while its attachments are still in the results. */
export function attemptOf(
  results: ResultsFolder,
  { student, result, ownWork }: StudentRecord,
  assignment: Assignment,
): Attempt {
  const files: SourceFile[] = result.status === "graded" ? [...(result.files ?? [])] : [];
  const others: Attempt["others"] = {};
  for (const name of (ownWork?.files ?? []).filter((each) =>
    results.has(ownFile(student.id, each)),
  )) {
    const file = results.path(ownFile(student.id, name));
    const isText = isAttachment(assignment, name) && !readBytes(file).includes(0);
    if (isText) files.push({ name, text: readText(file) });
    else others[name] = hashOf(readBytes(file));
  }
  return { formatVersion: STORE_VERSION, files, others };
}

export function keepAttempt(
  results: ResultsFolder,
  record: StudentRecord,
  assignment: Assignment,
): void {
  const file = attemptFile(record.student.id, markedWork(record));
  if (record.result.status === "graded" && !results.has(file))
    results.write(file, JSON.stringify(attemptOf(results, record, assignment)));
}

/** The download's own word on the latest attempt, or else the gradebook's. */
export function timingOf({ student, enrolment }: StudentRecord, person?: Enrolled): Timing {
  const { time, isLate } = student;
  const ofSheet = person?.timing ?? enrolment?.timing ?? earlierTiming(enrolment);
  return (time ?? isLate) === undefined ? ofSheet : { time, isLate };
}

/** The first time in the download at which all that counts had come. */
async function firstTimeIn(
  upload: Upload,
  { result }: StudentRecord,
  assignment: Assignment,
): Promise<string | undefined> {
  const counted = result.status === "graded" ? (result.files ?? []) : [];
  const times = [...new Set(upload.sendings.flatMap(({ time }) => time ?? []))].sort();
  for (const first of times.slice(0, -1)) {
    const sendings = upload.sendings.filter(({ time }) => time === undefined || time <= first);
    const then = { ...upload, sendings };
    const { files } = await handInOf(then, assignment).catch(() => ({ files: [] as SourceFile[] }));
    const hadIt = ({ name, text }: SourceFile): boolean =>
      files.some((file) => file.name === name && file.text === text);
    if (counted.every(hadIt) && (await holdSameOwnWork(then, upload, assignment))) return first;
  }
  return undefined;
}

/** A gradebook that is older than the download gives new work the time of the work before it. */
export function hasStaleTime(record: StudentRecord): boolean {
  const { time } = timingOf(record);
  const work = markedWork(record);
  return (
    time !== undefined &&
    !hasZone(time) &&
    record.student.time === undefined &&
    Object.entries(record.arrivals ?? {}).some(
      ([other, first]) => other !== work && first.time === time,
    )
  );
}

function isEarlier(timing: Timing, than: Timing | undefined): boolean {
  if (!than) return (timing.time ?? timing.isLate) !== undefined;
  if (timing.time === undefined) return timing.isLate === false;
  // An API's time is true, where a sheet's is in an unknown zone.
  if (than.time && hasZone(timing.time) !== hasZone(than.time))
    return hasZone(timing.time) && Date.parse(timing.time) - Date.parse(`${than.time}Z`) < ZONES_MS;
  // At the same time, the newer sheet knows better.
  return than.time === undefined ? than.isLate === true : timing.time <= than.time;
}

/** Adds this run's times to those of earlier runs. */
export async function arrivalsOf(
  record: StudentRecord,
  stored: StudentRecord | undefined,
  upload: Upload | undefined,
  assignment: Assignment,
): Promise<Record<string, Timing>> {
  // Another assignment's worksheet, given by mistake, has the same groups under other ids. Its times must not last.
  const [before, now] = [stored, record].map((each) => each?.enrolment?.rowIds);
  const isOtherSheet =
    before && now && record.enrolment?.timing && !now.some((id) => before.includes(id));
  const arrivals = isOtherSheet ? {} : { ...stored?.arrivals };
  const add = (of: StudentRecord, timing: Timing): void => {
    const work = markedWork(of);
    if (of.result.status === "graded" && isEarlier(timing, arrivals[work])) arrivals[work] = timing;
  };
  // Earlier releases kept only the latest.
  if (stored && !stored.arrivals) add(stored, timingOf(stored));
  if (!hasStaleTime({ ...record, arrivals })) add(record, timingOf(record));
  const time = upload && (await firstTimeIn(upload, record, assignment));
  if (time) add(record, { time });
  return arrivals;
}
