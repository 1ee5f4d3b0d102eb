// The little that stays in memory of each student, for the sheets and the dashboard.
import type { Assignment } from "../../../grader/course/assignment";
import type { Graded } from "../../../grader/result";
import type { HandMarks } from "../../grades/hand-score";
import type { Assessment } from "./assessor";
import type { Student } from "./download/upload";
import type { FinalScore } from "./final-score";
import { concernsAboutOwnWork, isAttachment } from "./own-work";
import { galleryPicture, nameOf, workHash } from "./records";
import type { LastScore, StudentRecord } from "./records";
import { fileNameFor } from "./results-folder";
import type { Override } from "./sheets/overrides";

export interface Row extends LastScore, FinalScore {
  name: string;
  /** As the download has it, which tells whose row in a gradebook this is. */
  downloadName: string;
  source?: string;
  timing: Pick<Student, "time" | "isLate">;
  fileName: string;
  status: "graded" | "unmarked" | "overridden" | "unreadable" | "error" | "other-assignment";
  parts?: { auto: number; correctness: number; style: number; deduction: number; steps: number[] };
  /** Why the instructor should look, and how urgently: 0 comes first. */
  concern?: { rank: number; text: string };
  /** Each choice that was made for this student, which the instructor answers for. */
  guesses: string[];
  missed: { checks: string[]; hints: string[] };
  hasPicture: boolean;
  /** The title of their own game, or why there is none. */
  game?: string;
  hand: HandMarks;
  /** A word for each thing that a person has decided, or lateness has. */
  tags: string[];
}

const STRUGGLING = 0.5;

function concernAbout(result: Graded): Row["concern"] {
  const [error] = result.compileErrors;
  if (
    result.steps.every(({ state }) => state === "not-started") &&
    result.score === 0 &&
    !result.deduction
  )
    return { rank: 2, text: "Handed in the untouched starter." };
  if (error)
    return {
      rank: 2,
      text: `Does not compile (${error.file}, line ${error.line}), with ${result.correctness.score} points of correctness behind that.`,
    };
  if (result.crash) return { rank: 2, text: `Does not run: ${result.crash.problem}` };
  return result.score < STRUGGLING * result.maxScore
    ? { rank: 3, text: `Under half marks. Next: ${result.next}` }
    : undefined;
}

function missedIn({ checks }: Graded): Row["missed"] {
  const unpassed = checks.filter(({ status }) => status !== "passed");
  // A hidden check says something new only where its step's visible ones all pass.
  const telling = unpassed.filter(
    ({ hidden, step }) => !hidden || unpassed.every((other) => other.hidden || other.step !== step),
  );
  return {
    checks: telling.map(({ title }) => title),
    hints: [
      ...new Set(
        unpassed.flatMap(({ hint, status }) => (hint && status === "failed" ? [hint] : [])),
      ),
    ],
  };
}

function guessesAbout(record: StudentRecord, overrides: Override[]): string[] {
  const { student, result, guesses = [], replaced, overridden, isAbsent, salvaged } = record;
  const earned = result.score === null ? "" : `, and by itself earns ${result.score}`;
  return [
    ...guesses,
    replaced !== undefined &&
      `This hand-in replaces that of an earlier run, which earned ${replaced}.`,
    overridden &&
      overridden.work !== workHash(record) &&
      `The hand-in has changed since its override was written${earned}. The override stands; delete its row, or reword its reason to confirm it.`,
    isAbsent &&
      "Nothing was handed in under this id, so the override alone gives the score. Check the id.",
    salvaged && result.status !== "graded" && result.message,
    overrides.some(({ due }) => due) &&
      student.isLate &&
      !student.time &&
      "The download has a late mark and no time, so the extension is taken to be met.",
  ].filter((guess) => typeof guess === "string");
}

function tagsOf({ overrides, hand, final }: Assessment, { isLate }: Row["timing"]): string[] {
  const tags = {
    "score set": overrides.some(({ score }) => score !== undefined),
    "adjusted": overrides.some(({ adjust }) => adjust),
    "extension": overrides.some(({ due }) => due),
    "waived": overrides.some(({ waive }) => waive),
    "late": isLate || final.latePenalty > 0,
    "comments": hand.remarks.length > 0,
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? [tag] : []));
}

function gameOf({ ownWork }: StudentRecord, assignment: Assignment): string | undefined {
  if (!ownWork || assignment.attachments.length === 0) return undefined;
  const game = ownWork.games.at(0);
  if (game) return game.problem ? "game does not load" : game.title || game.file;
  return ownWork.files.some((name) => isAttachment(assignment, name)) ? undefined : "no game";
}

export function rowOf(record: StudentRecord, assessment: Assessment, assignment: Assignment): Row {
  const { student, result, handInHash, assignmentHash, otherAssignment, salvaged, enrolment } =
    record;
  const { id, source } = student;
  const { final, hand, overrides, flags, conflicts } = assessment;
  const isSet = overrides.some(({ score }) => score !== undefined);
  const timing = {
    time: student.time ?? enrolment?.time,
    isLate: student.isLate ?? enrolment?.isLate,
  };
  // Whoever has marked every part has seen what there is.
  const isSeen = isSet || (hand.parts.length > 0 && !final.isUnmarked);
  const row = {
    ...{ id, source, timing, handInHash, assignmentHash, hand },
    ...final,
    name: nameOf(record),
    downloadName: student.name,
    fileName: fileNameFor(id),
    tags: tagsOf(assessment, timing),
    game: gameOf(record, assignment),
    guesses: [
      ...guessesAbout(record, overrides),
      ...conflicts,
      ...flags,
      ...(isSeen ? [] : concernsAboutOwnWork(record, assignment)),
    ],
  };
  if (result.status !== "graded") {
    const unscored = otherAssignment ? "other-assignment" : result.status;
    const ownStatus = salvaged && final.score !== null ? "graded" : unscored;
    const status = isSet ? "overridden" : ownStatus;
    const concern =
      final.score === null
        ? { rank: result.status === "error" ? 0 : 1, text: result.message }
        : undefined;
    return { ...row, status, concern, missed: { checks: [], hints: [] }, hasPicture: false };
  }
  return {
    ...row,
    status: final.isUnmarked ? "unmarked" : "graded",
    parts: {
      auto: result.score,
      correctness: result.correctness.score,
      style: result.style.score,
      deduction: result.deduction?.points ?? 0,
      steps: result.steps.map(({ score }) => score),
    },
    // Whoever has set the score has looked already.
    concern: isSet ? undefined : concernAbout(result),
    missed: missedIn(result),
    hasPicture: galleryPicture(record) !== undefined,
  };
}
