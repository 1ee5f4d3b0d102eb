import { rounded } from "../../../grader/base/words";
import type { Result } from "../../../grader/result";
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
}

export function finalScore(
  result: Result,
  student: Pick<Student, "time" | "isLate">,
  policy?: LatePolicy,
  override?: Override,
): FinalScore {
  if (override?.score !== undefined)
    return {
      score: override.score,
      latePenalty: 0,
      changes: [`Your instructor set the score to ${override.score}: ${override.reason}`],
    };
  if (result.score === null) return { score: null, latePenalty: 0, changes: [] };
  const lateness = policy && latenessOf(policy, student, override?.due);
  const latePenalty = rounded((result.score * (lateness?.percent ?? 0)) / 100);
  const adjust = override?.adjust ?? 0;
  return {
    score: rounded(Math.max(0, result.score - latePenalty + adjust)),
    latePenalty,
    changes: [
      ...(override?.due
        ? [
            `Extension to ${override.due.setLocale("en").toFormat("d MMM yyyy HH:mm")}: ${override.reason}`,
          ]
        : []),
      ...(lateness ? [`${lateness.account}: minus ${latePenalty}.`] : []),
      ...(adjust === 0
        ? []
        : [
            `Your instructor ${adjust > 0 ? "added" : "took off"} ${Math.abs(adjust)}: ${override?.reason}`,
          ]),
    ],
  };
}
