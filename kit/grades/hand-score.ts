// What one student's marks by hand come to. This runs in the marking page too.
import { sum } from "../../grader/base";
import type { HandParts } from "../../grader";
import { criterionName } from "./marks";
import type { Entry, Marks, Remark } from "./marks";
import { toHundredths } from "./rounding";

export interface PartMark {
  id: string;
  title: string;
  /** Null until every criterion is marked, which is never the same as 0. */
  score: number | null;
  maxScore: number;
  criteria: { name: string; text: string; maxScore: number; score: number | null; by?: string }[];
}

/** Marks that a person must look at again. */
export interface Doubt {
  kind: "conflict" | "changed-work";
  /** What hangs on them: the sum, a score that is set, an excusal, or only words. */
  about: "sum" | "score" | "excusal" | "words";
  entries: Entry[];
  /** Of a conflict: the entries set different things, but may be one deduction made twice. */
  isOverlap?: boolean;
}

export interface HandMarks {
  parts: PartMark[];
  remarks: Remark[];
  doubts: Doubt[];
}

export const NO_HAND_MARKS: HandMarks = { parts: [], remarks: [], doubts: [] };

export function partMarks(parts: HandParts, marks: Marks, student: string): PartMark[] {
  const given = new Map(marks.current("criterion", student).map((entry) => [entry.name, entry]));
  return Object.entries(parts).map(([id, part]) => {
    const criteria = Object.entries(part.criteria).map(([key, { text, points }]) => {
      const name = criterionName(id, key);
      return {
        name,
        text,
        maxScore: points,
        score: given.get(name)?.value ?? null,
        by: given.get(name)?.by,
      };
    });
    const isMarked = criteria.every(({ score }) => score !== null);
    const score = isMarked
      ? toHundredths(sum(criteria.map((each) => Math.min(Number(each.score), each.maxScore))))
      : null;
    return {
      id,
      title: part.title,
      score,
      maxScore: sum(criteria.map(({ maxScore }) => maxScore)),
      criteria,
    };
  });
}

/** The names of those in which anyone has a mark. */
export function markedCriteria(marks: Marks): Set<string> {
  return new Set(
    marks
      .students()
      .flatMap((student) => marks.current("criterion", student).map(({ name }) => name)),
  );
}

/** The same for the same words and points, whoever typed them. */
export function wordingOf(text: string, points: number): string {
  const words = text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.!]+$/, "");
  return `${points} ${words}`;
}

/** Those whose points count. A comment counts once, on however many lines it stands and whoever gave it. */
export function countedRemarks(remarks: Remark[]): Remark[] {
  const wordings = remarks.map(({ text, points }) => wordingOf(text, points));
  return remarks.filter(
    ({ points }, index) => points !== 0 && wordings.indexOf(wordings[index]) === index,
  );
}
