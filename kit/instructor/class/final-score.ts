import { sum } from "../../../grader/base/lists";
import { rounded } from "../../../grader/base/words";
import type { Graded, Result } from "../../../grader/result";
import { pointsOfRemarks } from "../../grades/hand-score";
import type { HandMarks } from "../../grades/hand-score";
import type { Student } from "./download/upload";
import { latenessOf } from "./late-policy";
import type { LatePolicy } from "./late-policy";
import type { Override } from "./sheets/overrides";

export interface FinalScore {
  /** Null where there is none, which is never the same as 0. */
  score: number | null;
  latePenalty: number;
  /** Each step from the grader's score to this one, as a sentence for the student. */
  changes: string[];
  /** Whether it is null because a part still waits for its marks. */
  isUnmarked?: boolean;
}

function signed(points: number): string {
  return `${points > 0 ? "plus" : "minus"} ${rounded(Math.abs(points))}`;
}

/** The grader's score, with all that a person has made of the work itself. */
function earned(
  result: Graded,
  overrides: Override[],
  { parts, remarks }: HandMarks,
): { points: number; changes: string[] } {
  const waiver = result.deduction && overrides.find(({ waive }) => waive);
  const auto = waiver ? rounded(result.correctness.score + result.style.score) : result.score;
  const room = result.maxScore - sum(parts.map(({ maxScore }) => maxScore));
  const share = parts.length === 0 ? auto : rounded((auto * room) / result.maxScore);
  const ofComments = pointsOfRemarks(remarks);
  const changes = [
    waiver && `The deduction of ${result.deduction?.points} is waived: ${waiver.reason}`,
    parts.length > 0 &&
      `The grader's ${auto}/${result.maxScore} counts as ${share} of ${rounded(room)}.`,
    ...parts.map(({ title, score, maxScore }) =>
      score === null ? `${title}: not marked yet.` : `${title}: ${score} of ${maxScore}.`,
    ),
    ofComments !== 0 && `Comments: ${signed(ofComments)}.`,
  ];
  return {
    points: Math.max(0, share + sum(parts.map(({ score }) => score ?? 0)) + ofComments),
    changes: changes.filter((change) => typeof change === "string"),
  };
}

/** @param overrides of several scores, the last counts */
export function finalScore(
  result: Result,
  student: Pick<Student, "time" | "isLate">,
  policy?: LatePolicy,
  overrides: Override[] = [],
  hand: HandMarks = { parts: [], remarks: [] },
): FinalScore {
  const set = overrides.findLast(({ score }) => score !== undefined);
  if (set?.score !== undefined)
    return {
      score: set.score,
      latePenalty: 0,
      changes: [`Your instructor set the score to ${set.score}: ${set.reason}`],
    };
  if (result.score === null) return { score: null, latePenalty: 0, changes: [] };
  const { points, changes } = earned(result, overrides, hand);
  if (hand.parts.some(({ score }) => score === null))
    return { score: null, latePenalty: 0, changes, isUnmarked: true };

  const [extension] = overrides
    .filter(({ due }) => due)
    .sort((a, b) => Number(b.due) - Number(a.due)) as (Override | undefined)[];
  const lateness = policy && latenessOf(policy, student, extension?.due);
  const latePenalty = rounded((points * (lateness?.percent ?? 0)) / 100);
  const adjustments = overrides.flatMap(({ adjust, reason }) =>
    adjust ? [{ adjust, reason }] : [],
  );
  if (extension?.due)
    changes.push(
      `Extension to ${extension.due.setLocale("en").toFormat("d MMM yyyy HH:mm")}: ${extension.reason}`,
    );
  if (lateness) changes.push(`${lateness.account}: minus ${latePenalty}.`);
  for (const { adjust, reason } of adjustments)
    changes.push(
      `Your instructor ${adjust > 0 ? "added" : "took off"} ${Math.abs(adjust)}: ${reason}`,
    );
  return {
    score: rounded(
      Math.max(0, points - latePenalty + sum(adjustments.map(({ adjust }) => adjust))),
    ),
    latePenalty,
    changes,
  };
}
