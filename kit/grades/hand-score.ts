// What the parts that are marked by hand come to. This runs in the marking page too.
import { sum } from "../../grader/base/lists";
import type { HandParts } from "../../grader/course/rubric";
import { criterionName } from "./marks";
import type { Marks, Remark } from "./marks";

export interface PartMark {
  id: string;
  title: string;
  /** Null until every criterion is marked, which is never the same as 0. */
  score: number | null;
  maxScore: number;
  criteria: { name: string; text: string; maxScore: number; score: number | null; by?: string }[];
}

export interface HandMarks {
  /** Only those that count. */
  parts: PartMark[];
  remarks: Remark[];
}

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
      ? sum(criteria.map((each) => Math.min(Number(each.score), each.maxScore)))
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

/** A part counts once anyone has a mark in it. Until then the grade is the grader's alone. */
export function partsThatCount(parts: HandParts, marks: Marks): HandParts {
  const marked = markedCriteria(marks);
  return Object.fromEntries(
    Object.entries(parts).filter(([id, { criteria }]) =>
      Object.keys(criteria).some((key) => marked.has(criterionName(id, key))),
    ),
  );
}

/** A comment's points count once, on however many lines it stands. */
export function pointsOfRemarks(remarks: Remark[]): number {
  return sum([...new Map(remarks.map(({ comment, points }) => [comment, points])).values()]);
}
