// What "Step through it" adds to a class: time for each wrong hand-in, and size for each page.
import { readTexts } from "../../grader/base";
import { loadAssignment, loadCourse } from "../../grader";
import type { GradeOptions, Result } from "../../grader";
import { Grader, inPackage } from "../../grader/node";
import { htmlReport } from "../../grader/report";
import { edited, loadSpecimens } from "../../kit/authoring/verify/specimens";

export interface SteppingCost {
  /** Without the steps, and with them. */
  seconds: [number, number];
  pageBytes: [number, number];
  cards: number;
  cardsWithSteps: number;
}

function cardsOf({ checks }: Result): Result["checks"][number][] {
  return checks.filter(({ status, hidden, follows }) => status === "failed" && !hidden && !follows);
}

/** For every `stride`th sample answer of an assignment that has a card. */
export async function steppingCosts(name: string, stride: number): Promise<SteppingCost[]> {
  const assignment = loadAssignment(loadCourse(inPackage()), name);
  const solution = readTexts(inPackage("solution", name));
  const specimens = loadSpecimens(assignment).filter((_specimen, index) => index % stride === 0);
  const grader = new Grader();
  const costs: SteppingCost[] = [];
  try {
    for (const specimen of specimens) {
      const handIn = { assignment, files: edited(solution, specimen), notes: [] };
      const timed = async (options: GradeOptions): Promise<[Result, number]> => {
        const start = performance.now();
        const result = await grader.gradeHandIn(handIn, { illustrated: true, ...options });
        return [result, (performance.now() - start) / 1000];
      };
      // The first grade leaves work behind that the others reuse.
      if (cardsOf((await timed({}))[0]).length === 0) continue;
      const [[plain, without], [traced, including]] = [
        await timed({}),
        await timed({ traces: { size: "small" } }),
      ];
      costs.push({
        seconds: [without, including],
        pageBytes: [htmlReport(plain).length, htmlReport(traced).length],
        cards: cardsOf(traced).length,
        cardsWithSteps: cardsOf(traced).filter(({ trace }) => trace).length,
      });
    }
  } finally {
    grader.close();
  }
  return costs;
}
