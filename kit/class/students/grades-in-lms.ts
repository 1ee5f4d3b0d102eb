// Tells the grades that a person entered in the LMS from those that we sent.
import { readText } from "../../../grader/base";
import { gradesInSheets } from "../../../migrations/results";
import type { LmsState } from "../../grades/facts";
import { hasStep, scoreToSend } from "../../grades/grade";
import type { Grade } from "../../grades/grade";
import { scoreInComment } from "../../lms/comment";
import type { ClassList, Enrolled } from "../../lms/lms";
import type { ClassRecord, FoundGrade } from "../store/record-format";
import type { ResultsFolder } from "../store/results-folder";
import { EARLIER_FOLDER } from "../store/record-files";
import { toHundredths } from "../../grades/rounding";

type Given = NonNullable<ClassRecord["given"]>;

/** Fewer grades than this are never taken for an earlier grading of the whole class. */
const FEWEST_IN_BULK = 3;

function withGrades(given: Given, grades: [id: string, grade: number | "excused"][]): Given {
  const all = new Map(Object.entries(given));
  for (const [id, grade] of grades) all.set(id, [...new Set([...(all.get(id) ?? []), grade])]);
  return Object.fromEntries(all);
}

export function gradesGiven(before: ClassRecord | undefined, results: ResultsFolder): Given {
  if (!before || before.given) return before?.given ?? {};
  const sheets = results
    .list(EARLIER_FOLDER)
    .filter((name) => name.startsWith("grades."))
    .map((name) => readText(results.path(EARLIER_FOLDER, name)));
  return withGrades({}, gradesInSheets(sheets, before.standings));
}

/** What the LMS told us is not ours. */
export function withGradesOf(given: Given = {}, rows: { id: string; grade: Grade }[]): Given {
  const isOurs = (grade: Grade): boolean =>
    !hasStep(grade, "typed") && !grade.steps.some((step) => step.kind === "excused" && step.system);
  return withGrades(
    given,
    rows.flatMap(({ id, grade }) => {
      const value = grade.status === "excused" ? "excused" : scoreToSend(grade);
      return value !== null && isOurs(grade) ? [[id, value] as [string, number | "excused"]] : [];
    }),
  );
}

/** A score on the gradebook's scale. Moodle silently skips a grade above the maximum. */
export function pointsFor(
  { lms }: ClassList,
  { maximum }: Enrolled,
  score: number,
  maxScore: number,
): number {
  const most = maximum || maxScore;
  const points = toHundredths((score * most) / maxScore);
  return lms.gradebook.capsAtMaximum ? Math.min(points, most) : points;
}

/** One row of the gradebook, and what we have of that person. */
export interface Holder {
  person: Enrolled;
  /** Those of our rows whose grade may have gone into theirs. */
  ids: string[];
  handIn?: { isLate?: boolean };
}

/** What the gradebook says of each person, and what the next run must remember. */
export function lmsStates(
  gradebook: ClassList,
  holders: Holder[],
  { given = {}, found: before }: ClassRecord,
  maxScore: number,
): { states: Map<Enrolled, LmsState>; found: Record<string, FoundGrade> } {
  const handedIn = holders.filter(({ handIn }) => handIn);
  const graded = handedIn.filter(({ person }) => typeof person.holds === "number").length;
  const isFirstLook = before === undefined;
  const { isLive } = gradebook;
  const wasGradedBefore =
    !isLive && isFirstLook && graded >= FEWEST_IN_BULK && graded > handedIn.length / 2;
  const [allGiven, found] = [new Map(Object.entries(given)), new Map(Object.entries(before ?? {}))];
  const states = new Map<Enrolled, LmsState>();
  for (const { person, ids, handIn } of holders) {
    const { id, holds, maximum, isLocked, comment, author, deduction } = person;
    const ours = ids.flatMap((each) => allGiven.get(each) ?? []);
    const after = ours.filter((grade) => typeof grade === "number");
    const isExcused = holds === "excused" && (author !== undefined || !ours.includes("excused"));
    const state: LmsState = { system: gradebook.lms.title, isLocked, isExcused, isLive, deduction };
    states.set(person, state);
    if (author === "us") found.delete(id);
    if (typeof holds !== "number" || author === "us") continue;
    // Earlier releases could round a half the other way.
    const isHeld = (score: number | undefined): boolean =>
      score !== undefined &&
      Math.abs(pointsFor(gradebook, person, score, maxScore) - holds) < 0.015;
    if (found.get(id)?.points !== holds) {
      if (!author && after.some(isHeld)) continue;
      // An LMS can give 0 by itself once the due time passes, before a late hand-in comes.
      const isForMissingWork =
        holds === 0 && (!handIn || (handIn.isLate === true && (isFirstLook || ours.length === 0)));
      const isEarlier = wasGradedBefore && handIn !== undefined;
      const givesWay = author ? author === "stand-in" : isForMissingWork || isEarlier;
      found.set(id, { points: holds, givesWay, after });
    }
    const judged = found.get(id) as FoundGrade;
    state.grade = {
      score: toHundredths((holds * maxScore) / (maximum || maxScore)),
      // Beside our own comment with that score, it came from another folder of results.
      givesWay: (judged.givesWay && author !== "person") || isHeld(scoreInComment(comment)),
      after: judged.after,
    };
  }
  return { states, found: Object.fromEntries(found) };
}
