// The one value that every sheet, page, upload and the term read.
import type { DateTime } from "luxon";
import type { Lateness } from "./lateness";
import { toHundredths } from "./rounding";

/** One line of the sum. `points` is what it adds, so the lines of a score add up to it exactly. */
export type Step = { points: number } & (
  | { kind: "waived"; deduction: number; reason: string }
  /** The grader's score, which counts for `room` points beside the parts that are marked by hand. */
  | { kind: "automatic"; score: number; maxScore: number; room: number }
  | { kind: "part"; title: string; maxScore: number; isMarked: boolean }
  | { kind: "comments"; each: number[] }
  /** Brings a sum that is below 0 back to it. */
  | { kind: "floor" }
  | { kind: "extension"; due: DateTime; reason?: string }
  | ({ kind: "late"; of: number } & Lateness)
  /** The LMS takes this off by itself. It may not say how much. */
  | { kind: "late-there"; system: string; isKnown: boolean }
  | { kind: "adjusted"; reason: string }
  | { kind: "set"; reason: string }
  | { kind: "typed"; system: string }
  | { kind: "excused"; reason?: string; system?: string }
  | { kind: "remembered"; changes: string[] }
);

/** Why our view of lateness is not the LMS's, or not the clock's. */
export type Disagreement =
  | "within-grace"
  | "extension"
  | "earlier-attempt"
  | "later-due-date"
  | "not-late-there"
  | "zone-assumed";

/** What the instructor should know of a grade. */
export type Note =
  | { kind: "early-extension" | "nothing-to-waive" | "adjustment-unused" | "extension-assumed" }
  | { kind: "several-scores"; count: number }
  | { kind: "above-maximum"; criterion: string; score: number; maxScore: number }
  | { kind: "lateness"; why: Disagreement }
  /** The score that there would be without the LMS's own word. */
  | {
      kind: "lms-wins";
      system: string;
      ours: number;
      isExcused: boolean;
      isLive?: boolean;
      isLocked?: boolean;
    }
  /** A score or an extension that was set here does not stop the LMS's own deduction. */
  | { kind: "lms-deducts"; system: string };

export type Status =
  | "graded"
  | "overridden"
  | "excused"
  | "unmarked"
  | "missing"
  | "unreadable"
  | "other-assignment"
  | "error";

export interface Grade {
  status: Status;
  /** Null where there is none, which is never the same as 0. The status says why. */
  score: number | null;
  steps: Step[];
  /** Why a person must look again before this grade is final. */
  doubt?: "conflict" | "changed-work";
  notes: Note[];
}

export function hasStep({ steps }: Grade, ...kinds: Step["kind"][]): boolean {
  return steps.some(({ kind }) => kinds.includes(kind));
}

/** Whether a person's word stands in place of the sum. */
export function isDecided(grade: Grade): boolean {
  return hasStep(grade, "set", "typed", "excused");
}

export function latePenalty({ steps }: Grade): number {
  return Math.abs(steps.find(({ kind }) => kind === "late" || kind === "late-there")?.points ?? 0);
}

/** The score to give the LMS, which then takes its own deduction off. */
export function scoreToSend({ score, steps }: Grade): number | null {
  const deduction = steps.find(({ kind }) => kind === "late-there");
  return score !== null && deduction ? toHundredths(score - deduction.points) : score;
}

/** Only such a grade may go back to the LMS. */
export function isFinal({ score, status, doubt }: Grade): boolean {
  return (score !== null || status === "excused") && doubt === undefined;
}
