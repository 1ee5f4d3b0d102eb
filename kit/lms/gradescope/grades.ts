// The grade of each member of a hand-in in Gradescope, by their own due time.
import { DateTime } from "luxon";
import type { HandParts, Result } from "../../../grader";
import { workOf } from "../../grades/facts";
import type { LateTerms } from "../../grades/facts";
import type { Grade } from "../../grades/grade";
import { NO_HAND_MARKS, partMarks } from "../../grades/hand-score";
import { Marks } from "../../grades/marks";
import { settle } from "../../grades/settle";

/** submission_metadata.json. */
export interface Metadata {
  created_at?: string;
  assignment?: { due_date?: string };
  users?: { name?: string; assignment?: { due_date?: string } }[];
}

export interface MemberGrade {
  name: string;
  grade: Grade;
}

/**
 * The best comes first. Gradescope adds the points that are marked by hand, so here they count as 0.
 * @param ownDue the course's due time, for when Gradescope gives none
 */
export function gradesOf(
  result: Result,
  byHand: HandParts,
  { created_at: time, assignment, users = [] }: Metadata,
  late?: LateTerms,
  ownDue?: DateTime,
): MemberGrade[] {
  const parts = partMarks(byHand, new Marks(), "").map((part) => ({ ...part, score: 0 }));
  return (users.length > 0 ? users : [{}])
    .map((user) => {
      // Gradescope's own due time wins, since that is where instructors move deadlines.
      const moved = user.assignment?.due_date ?? assignment?.due_date;
      const due = moved ? DateTime.fromISO(moved) : ownDue;
      const grade = settle({
        maxScore: result.maxScore ?? 0,
        work: workOf(result),
        hand: { ...NO_HAND_MARKS, parts },
        // From created_at, never from the clock: a regrade reruns old hand-ins.
        timing: { time },
        policy: late && due && { ...late, due },
      });
      const steps = grade.steps.filter(({ kind }) => kind !== "part");
      return { name: user.name ?? "", grade: { ...grade, steps } };
    })
    .sort((a, b) => Number(b.grade.score) - Number(a.grade.score));
}
