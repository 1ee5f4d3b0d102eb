// Other kinds of assignment beside darts: one hand-in each, on a grader that is warm, as in a class.
import { loadAssignment, loadCourse } from "../../grader";
import type { Assignment, SourceFile } from "../../grader";
import { Grader, inPackage } from "../../grader/node";

export interface Kind {
  title: string;
  assignment: Assignment;
  /** A right one, which no cache has seen. */
  answer(): SourceFile[];
}

/**
 * They take turns. The first round warms the grader, and does not count.
 * @returns the seconds of each round, for darts and then for each of the others
 */
export async function secondsBesideDarts(
  others: Kind[],
  rounds: number,
  dartsAnswer: () => SourceFile[],
): Promise<[title: string, seconds: number[]][]> {
  const darts = loadAssignment(loadCourse(inPackage()), "darts");
  const kinds = [{ title: "darts", assignment: darts, answer: dartsAnswer }, ...others];
  const seconds = kinds.map((): number[] => []);
  const grader = new Grader();
  try {
    for (let round = 0; round <= rounds; round++) {
      for (const [index, kind] of kinds.entries()) {
        const handIn = { assignment: kind.assignment, files: kind.answer(), notes: [] };
        const start = performance.now();
        const { score } = await grader.gradeHandIn(handIn);
        if (score !== 100) throw new Error(`A right answer to "${kind.title}" got ${score}.`);
        if (round > 0) seconds[index].push((performance.now() - start) / 1000);
      }
    }
  } finally {
    grader.close();
  }
  return kinds.map(({ title }, index) => [title, seconds[index]]);
}
