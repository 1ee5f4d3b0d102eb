// The little that stays in memory of each student, for the sheets and the dashboard.
import type { Graded } from "../../grader/result";
import type { FinalScore } from "./final-score";
import { fileNameFor } from "./store";
import type { Standing, StudentRecord } from "./store";

export interface Row extends Standing, FinalScore {
  name: string;
  fileName: string;
  status: "graded" | "overridden" | "unreadable" | "error" | "other-assignment";
  parts?: { auto: number; correctness: number; style: number; deduction: number; steps: number[] };
  /** Why the instructor should look, and how urgently: 0 comes first. */
  concern?: { rank: number; text: string };
  missed: { checks: string[]; hints: string[] };
  hasPicture: boolean;
}

const STRUGGLING = 0.5;

function concernAbout(result: Graded): Row["concern"] {
  const [error] = result.compileErrors;
  const skipped = result.notes.find((note) => note.startsWith("Skipped:"));
  if (result.style.share === 0 && result.correctness.score === 0 && !result.deduction) return { rank: 2, text: "Handed in the untouched starter." };
  if (error) return { rank: 2, text: `Does not compile (${error.file}, line ${error.line}), with ${result.correctness.score} points of correctness behind that.` };
  if (result.crash) return { rank: 2, text: `Does not run: ${result.crash.problem}` };
  if (skipped) return { rank: 3, text: skipped };
  return result.score < STRUGGLING * result.maxScore ? { rank: 4, text: `Under half marks. Next: ${result.next}` } : undefined;
}

function missedIn({ checks }: Graded): Row["missed"] {
  const unpassed = checks.filter(({ status }) => status !== "passed");
  // A hidden check says something new only where its step's visible ones all pass.
  const telling = unpassed.filter(({ hidden, step }) => !hidden || unpassed.every((other) => other.hidden || other.step !== step));
  return { checks: telling.map(({ title }) => title), hints: [...new Set(unpassed.flatMap(({ hint, status }) => (hint && status === "failed" ? [hint] : [])))] };
}

export function rowOf({ student: { id, name }, result, handInHash, assignmentHash, otherAssignment }: StudentRecord, final: FinalScore): Row {
  const row = { id, name, handInHash, assignmentHash, ...final, fileName: fileNameFor(id) };
  if (result.status !== "graded") {
    const status = final.score !== null ? "overridden" : otherAssignment ? "other-assignment" : result.status;
    const concern = final.score === null ? { rank: result.status === "error" ? 0 : 1, text: result.message } : undefined;
    return { ...row, status, concern, missed: { checks: [], hints: [] }, hasPicture: false };
  }
  return {
    ...row,
    status: "graded",
    parts: {
      auto: result.score, correctness: result.correctness.score, style: result.style.score, deduction: result.deduction?.points ?? 0,
      steps: result.steps.map(({ score }) => score),
    },
    concern: concernAbout(result),
    missed: missedIn(result),
    hasPicture: result.picture !== undefined,
  };
}
