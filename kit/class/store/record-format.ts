// What a folder of results remembers from run to run. Fields may be added, never changed.
import * as v from "valibot";
import type { Result } from "../../../grader";
import type { EarlierTiming } from "../../../migrations/results";
import type { Timing } from "../../grades/facts";
import type { Student } from "../../lms/lms";
import { hashOf } from "./hashes";

export const STORE_VERSION = 1;

/** One of a student's own game files. It has a problem, or else the rest. */
export interface OwnGame {
  file: string;
  problem?: string;
  title?: string;
  facts?: string[];
  concern?: string;
  /** In base64. */
  png?: string;
}

/** Attachments, art, and documents that the grader does not read. */
export interface OwnWork {
  /** Their names in the student's folder under files/. */
  files: string[];
  tooLarge: string[];
  /** Those that the latest upload lacks, and that are kept from an earlier one. */
  carried?: string[];
  games: OwnGame[];
  /** Of the files; and of all that the games were looked at with. */
  hash: string;
  basis: string;
}

/** What a gradebook has said of a student. Later runs keep it. */
export interface Enrolment extends EarlierTiming {
  name?: string;
  /** Of a group. */
  members?: string[];
  timing?: Timing;
  /** The ids of their rows there. */
  rowIds?: string[];
}

export interface StudentRecord {
  formatVersion: number;
  student: Student;
  handInHash: string | null;
  assignmentHash: string;
  /** The assignment that was handed in instead of this one. */
  otherAssignment?: string;
  result: Result;
  /** The choices that were made in finding this hand-in. */
  guesses?: string[];
  /** Of an earlier run's hand-in that this one took the place of: its score, or null. */
  replaced?: number | null;
  /** The override as it was written, and the work that it was written about. */
  overridden?: { decision: string; work: string };
  /** Whether nothing was handed in, and only an override gives a score. */
  isAbsent?: boolean;
  ownWork?: OwnWork;
  enrolment?: Enrolment;
  /** When each work of theirs first came, by its `markedWork`. */
  arrivals?: Record<string, Timing>;
  /** The last final score, where the record itself was damaged and the hand-in is not at hand. */
  salvaged?: Pick<LastScore, "score" | "changes">;
}

/** What the last finished run gave a student, for saying whose score moved and why. */
export interface LastScore extends Pick<StudentRecord, "handInHash" | "assignmentHash"> {
  id: string;
  name?: string;
  score: number | null;
  changes: string[];
  /** Whether the row is that of a group's member, who has no record of their own. */
  hasNoRecord?: boolean;
}

/** A grade in the LMS that is none of ours, as it was judged when we first saw it. */
export interface FoundGrade {
  /** On the LMS's scale. */
  points: number;
  givesWay: boolean;
  after: number[];
}

export interface ClassRecord {
  formatVersion: number;
  assignment: string;
  /** Flags that later runs keep, so that leaving one out moves no score. */
  kept: { seed?: number; rubric?: string; late?: string; overrides?: string; remove?: string[] };
  standings: LastScore[];
  /** The last that was given. Later runs use its copy. */
  gradebook?: { file: string; column?: string; system: string };
  /** Every grade that we have given, by id. It tells ours from those that a person entered in the LMS. */
  given?: Record<string, (number | "excused")[]>;
  /** By the gradebook's ids. There is none until a gradebook has been read. */
  found?: Record<string, FoundGrade>;
  /** The hash of every row of overrides that a run has read, so that a merge brings back none that was deleted. */
  overridesSeen?: string[];
  /** The hash of each sheet as it was written, to tell whether someone has edited it since. */
  sheets: Record<string, string>;
}

const points = v.object({ score: v.number(), maxScore: v.number() });
const list = v.array(v.unknown());

const studentSchema = v.object({
  student: v.object({ id: v.string(), name: v.string() }),
  assignmentHash: v.string(),
  result: v.union([
    v.object({ status: v.picklist(["unreadable", "error"]), message: v.string() }),
    v.object({
      status: v.literal("graded"),
      score: v.number(),
      correctness: points,
      style: v.object({ findings: list, categories: list }),
      steps: v.array(points),
      checks: v.array(points),
      compileErrors: list,
      notes: list,
      files: list,
    }),
  ]),
});

const classSchema = v.object({
  assignment: v.string(),
  kept: v.object({}),
  standings: v.array(v.object({ id: v.string(), score: v.nullable(v.number()), changes: list })),
  sheets: v.record(v.string(), v.string()),
});

export function isStudentRecord(data: unknown): data is StudentRecord {
  return v.is(studentSchema, data);
}

export function isClassRecord(data: unknown): data is ClassRecord {
  return v.is(classSchema, data);
}

/** The same for the same work, whatever the rubric or the release that graded it. */
export function workHash({ result }: Pick<StudentRecord, "result">): string {
  return result.status === "graded"
    ? hashOf(...(result.files ?? []).map(({ name, text }) => `${name}\n${text}`).sort())
    : "nothing gradable";
}

/** All that a person marks: the code, and what is attached to it. */
export function markedWork(record: StudentRecord): string {
  return hashOf(workHash(record), record.ownWork?.files.length ? record.ownWork.hash : "").slice(
    0,
    16,
  );
}

export function nameOf({ student, enrolment }: StudentRecord): string {
  return enrolment?.name ?? student.name;
}

/** Their own game, or else what their code draws, in base64. */
export function galleryPicture({ ownWork, result }: StudentRecord): string | undefined {
  return (
    ownWork?.games.at(0)?.png ?? (result.status === "graded" ? result.picture?.png : undefined)
  );
}
