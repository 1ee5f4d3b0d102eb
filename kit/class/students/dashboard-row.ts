// The little that stays in memory of each student, for the sheets and the dashboard.
import { shellOf } from "../../game-host/shells";
import type { Assignment, Graded, Result } from "../../../grader";
import { ceilingText, placeText, stopsAtCompiling } from "../../../grader";
import { listed } from "../../../grader/base";
import { hasStep, isDecided } from "../../grades/grade";
import type { Enrolled, Student } from "../../lms/lms";
import { who } from "../../lms/people";
import { changesOf } from "../../grades/words";
import { causesIn } from "./causes";
import type { Cause } from "./causes";
import type { Assessment, HandInAssessment } from "./final-grades";
import { concernsAboutOwnWork, isAttachment } from "../store/attachments";
import { galleryPicture, nameOf, workHash } from "../store/record-format";
import type { LastScore, StudentRecord } from "../store/record-format";
import { fileNameFor } from "../store/results-folder";

/** `score` and `changes` repeat the grade, in the form that later runs compare. */
export interface Row extends LastScore, Pick<Assessment, "grade" | "hand" | "timing" | "people"> {
  name: string;
  /** As the download has it. */
  downloadName: string;
  source?: string;
  attempt?: Student["attempt"];
  /** Of the group, for a member whose grade is their own. */
  groupId?: string;
  isAbsent?: boolean;
  fileName: string;
  parts?: { auto: number; correctness: number; style: number; deduction: number; steps: number[] };
  /** Why the instructor should look, and how urgently: 0 comes first. */
  concern?: { rank: number; text: string };
  /** Each choice that was made for this student, which the instructor answers for. */
  guesses: string[];
  /** For the student: why the work does not compile, run or work, or could not be read. */
  trouble: string[];
  missed: { checks: string[]; hints: string[] };
  causes: Cause[];
  hasPicture: boolean;
  /** The title of their own game, or why there is none. */
  game?: string;
  /** A word for each thing that a person has decided, or lateness has. */
  tags: string[];
}

const MOST_ERRORS = 5;
const STRUGGLING = 0.5;

function concernAbout(result: Graded): Row["concern"] {
  const [error] = result.compileErrors;
  if (
    result.steps.every(({ state }) => state === "not-started") &&
    result.score === 0 &&
    !result.deduction
  )
    return { rank: 2, text: "Handed in the untouched starter." };
  if (stopsAtCompiling(result))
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

function troubleWith(result: Result): string[] {
  if (result.status !== "graded") return [result.message];
  const { compileErrors, crash } = result;
  const ceiling = ceilingText(result);
  if (ceiling) return [ceiling];
  if (stopsAtCompiling(result))
    return compileErrors
      .slice(0, MOST_ERRORS)
      .map((error) => `It does not compile. ${placeText(error)}: ${error.message}`);
  const place = crash && placeText(crash);
  return crash ? [`It does not run. ${place ? `${place}: ` : ""}${crash.problem}`] : [];
}

function guessesAbout(record: StudentRecord, { people, grade }: Assessment): string[] {
  const { result, guesses = [], replaced, overridden, isAbsent, salvaged, ownWork } = record;
  const earned = result.score === null ? "" : `, and by itself earns ${result.score}`;
  const { carried = [] } = ownWork ?? {};
  return [
    ...guesses,
    carried.length > 0 &&
      `The latest upload lacks ${listed(carried)}, so the earlier hand-in's is used.`,
    replaced !== undefined &&
      `This hand-in replaces that of an earlier run, which earned ${replaced}.`,
    !isAbsent &&
      overridden &&
      overridden.work !== workHash(record) &&
      `The hand-in has changed since its override was written${earned}. The override still applies; delete its row, or reword its reason to confirm it.`,
    isAbsent &&
      people.length === 0 &&
      "Nothing was handed in under this id, so the override alone gives the grade. Check the id.",
    isAbsent &&
      people.length > 0 &&
      hasStep(grade, "set") &&
      "Nothing was handed in, so the override alone gives the score.",
    salvaged && result.status !== "graded" && result.message,
  ].filter((guess) => typeof guess === "string");
}

/** What the LMS says of a hand-in that is not simply handed in. */
function aboutState({ state }: Enrolled, isAbsent: boolean = false): string[] {
  if (!state) return [];
  if (state.kind === "other")
    return [
      `The LMS's status is "${state.words}", unlike most. Check that this is the work to grade.`,
    ];
  if (state.kind === "draft")
    return [
      `The LMS has this as a draft, never submitted.${isAbsent ? "" : " It is graded all the same."}`,
    ];
  const counted = isAbsent
    ? "The download holds no work for it."
    : "The work that we have is graded.";
  return [`The attempt was reopened in the LMS, and no new one is submitted. ${counted}`];
}

function tagsOf({ overrides, hand, grade, timing }: Assessment): string[] {
  const tags = {
    "score set": hasStep(grade, "set"),
    "entered in the LMS": hasStep(grade, "typed"),
    "adjusted": overrides.some(({ adjust }) => adjust),
    "extension": overrides.some(({ due }) => due) || hasStep(grade, "extension"),
    "waived": overrides.some(({ waive }) => waive),
    "late": timing.isLate || hasStep(grade, "late", "late-there"),
    "comments": hand.remarks.length > 0,
    "held back": grade.doubt !== undefined,
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? [tag] : []));
}

function gameOf({ ownWork }: StudentRecord, assignment: Assignment): string | undefined {
  if (!ownWork || !shellOf(assignment.name).review) return undefined;
  const game = ownWork.games.at(0);
  if (game) return game.problem ? "game does not load" : game.title || game.file;
  return ownWork.files.some((name) => isAttachment(assignment, name)) ? undefined : "no game";
}

function gradeCells(
  assessment: Assessment,
): Pick<
  Row,
  "id" | "grade" | "hand" | "timing" | "people" | "score" | "changes" | "fileName" | "tags"
> {
  const { id, grade, hand, timing, people } = assessment;
  return {
    ...{ id, grade, hand, timing, people },
    score: grade.score,
    changes: changesOf(grade),
    fileName: fileNameFor(id),
    tags: tagsOf(assessment),
  };
}

function handInRow(
  record: StudentRecord,
  assessment: HandInAssessment,
  assignment: Assignment,
): Row {
  const { student, result, handInHash, assignmentHash, isAbsent } = record;
  const { grade, hand, flags, people, exceptions, isGroup } = assessment;
  // Whoever has decided the grade, or marked every part, has seen what there is.
  const isSeen = isDecided(grade) || (hand.parts.length > 0 && grade.status !== "unmarked");
  const members = [...people, ...exceptions.flatMap((member) => member.people)];
  const states = new Set(members.flatMap((person) => aboutState(person, isAbsent)));
  const row = {
    ...gradeCells(assessment),
    ...{ handInHash, assignmentHash, isAbsent },
    source: student.source,
    attempt: student.attempt,
    name: nameOf(record),
    downloadName: student.name,
    game: gameOf(record, assignment),
    trouble: isDecided(grade) ? [] : troubleWith(result),
    guesses: [
      ...(isGroup && !student.attempt
        ? [`This is a group, so its score goes to ${listed(members.map(who))}.`]
        : []),
      ...guessesAbout(record, assessment),
      ...states,
      ...flags,
      ...(isSeen ? [] : concernsAboutOwnWork(record, assignment)),
    ],
  };
  if (result.status !== "graded") {
    const concern =
      grade.score === null && !isDecided(grade)
        ? { rank: result.status === "error" ? 0 : 1, text: result.message }
        : undefined;
    return { ...row, concern, missed: { checks: [], hints: [] }, causes: [], hasPicture: false };
  }
  return {
    ...row,
    parts: {
      auto: result.score,
      correctness: result.correctness.score,
      style: result.style.score,
      deduction: result.deduction?.points ?? 0,
      steps: result.steps.map(({ score }) => score),
    },
    concern: isDecided(grade) ? undefined : concernAbout(result),
    missed: missedIn(result),
    causes: causesIn(result),
    hasPicture: galleryPicture(record) !== undefined,
  };
}

/** The hand-in's row, and then one for each member whose grade is their own. */
export function rowsOf(
  record: StudentRecord,
  assessment: HandInAssessment,
  assignment: Assignment,
): Row[] {
  const row = handInRow(record, assessment, assignment);
  const members = assessment.exceptions.map((member) => ({
    ...row,
    ...gradeCells(member),
    name: member.people[0].name || member.id,
    groupId: row.id,
    hasNoRecord: true,
    concern: undefined,
    guesses: member.flags,
  }));
  return [row, ...members];
}
