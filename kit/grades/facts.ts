// All that a grade is made from, as plain values. settle.ts turns them into one grade.
import type { DateTime } from "luxon";
import type { Result } from "../../grader";
import type { HandMarks } from "./hand-score";

/** A late policy without its due time. */
export interface LateTerms {
  zone: string;
  /** The zone of times that come without one, if it is not `zone`. */
  downloadZone?: string;
  graceMinutes: number;
  percentPerDay: number;
  capPercent: number;
  lateMarkDays: number;
  commitTimes?: boolean;
}

export interface LatePolicy extends LateTerms {
  due: DateTime;
}

/** What the LMS says of time. Each time is in ISO form, and has no zone if the LMS gave none. */
export interface Timing {
  /** When the attempt came. */
  time?: string;
  /** The LMS's own verdict, where it gives one. */
  isLate?: boolean;
  /** It was this many minutes late, at least and at most. */
  lateBy?: [least: number, most: number];
  /** Whether the LMS is known to have a due date. Without one it calls nothing late. */
  hasDueDate?: boolean;
  /** The student's own due time there, with any extension. */
  due?: string;
  /** The due time of most of the class, on the same clock. */
  usualDue?: string;
}

/** An instructor's decision about one student. */
export interface Override {
  /** The final score, in place of the grader's and any late penalty. */
  score?: number;
  /** Points to add, or to take off. */
  adjust?: number;
  /** An extension. */
  due?: DateTime;
  /** Whether the deduction for not compiling, running or working is given back. */
  waive?: boolean;
  /** Whether the assignment does not count for this student. */
  excuse?: boolean;
  reason: string;
}

/** A grade that the LMS holds, and that we did not send. */
export interface LmsGrade {
  /** On our scale. */
  score: number;
  /** Whether it only stands in until the work is graded, as a 0 for missing work or an earlier grading of the class does. */
  givesWay: boolean;
  /** The scores that we had given when it appeared. It is a later word than any of them. */
  after: number[];
}

/** What the LMS itself takes off a late grade, as percentages of the maximum. It is empty where the LMS does not say. */
export interface LmsDeduction {
  percent?: number;
  /** It takes no grade below this. */
  floorPercent?: number;
}

export interface LmsState {
  system: string;
  /** Whether this came through its API. */
  isLive?: boolean;
  deduction?: LmsDeduction;
  isExcused?: boolean;
  /** Whether the LMS takes no grade for this student. */
  isLocked?: boolean;
  grade?: LmsGrade;
}

/** What the grader made of the work that counts. */
export type Work =
  | {
      status: "graded";
      score: number;
      deduction?: { points: number; scoreWithout: number };
    }
  | { status: "missing" | "unreadable" | "other-assignment" | "error" }
  /** Its record was damaged, and only the last final score is known. */
  | { status: "lost"; score: number | null; changes: string[] };

export interface Facts {
  maxScore: number;
  work: Work;
  /** Of the latest attempt. Its due time is the one that holds now. */
  timing?: Timing;
  /** Of an earlier attempt that already held the same work. */
  firstTiming?: Timing;
  hand?: HandMarks;
  /** Of several scores, the last counts. */
  overrides?: Override[];
  policy?: LatePolicy;
  lms?: LmsState;
}

export function workOf(result: Result): Work {
  if (result.status !== "graded") return { status: result.status };
  const { score, deduction, correctness, style } = result;
  const scoreWithout = correctness.score + style.score;
  return {
    status: "graded",
    score,
    deduction: deduction ? { points: deduction.points, scoreWithout } : undefined,
  };
}
