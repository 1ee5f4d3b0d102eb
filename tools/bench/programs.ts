// A program with 20 runs, beside darts: one hand-in each, on a grader that is warm, as in a class.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { readText } from "../../grader/base";
import { loadAssignment, loadCourse } from "../../grader";
import type { Assignment, SourceFile } from "../../grader";
import { Grader, inPackage, writeWhole } from "../../grader/node";

const RUNS = 20;

/** The second needs `fs`, and Node's way to print an array, which are the costliest parts to load. */
const PROGRAMS: Record<string, { code(): string; output(prices: number[]): string }> = {
  "asks questions": {
    code: () => readText(inPackage("templates/program/solution/NAME/main.js")),
    output: (prices) =>
      `${"Price: ".repeat(prices.length + 1)}Items: ${prices.length}\nTotal: ${prices.reduce((a, b) => a + b).toFixed(2)}\n`,
  },
  "prints an array": {
    code: () => 'console.log(require("fs").readFileSync(0, "utf8").split("\\n", 2).map(Number));\n',
    output: ([first, second]) => `[ ${first}, ${second} ]\n`,
  },
};

function assignmentOf(course: string, output: (prices: number[]) => string): Assignment {
  const write = (name: string, text: string): void => writeWhole(path.join(course, name), text);
  write("course.json", '{ "formatVersion": 1, "title": "Bench" }');
  write("starter/bill/main.js", "");
  write("spec/bill/assignment.json", '{ "formatVersion": 1, "program": "main.js" }');
  for (let run = 1; run <= RUNS; run++) {
    const prices = Array.from({ length: run + 1 }, (_, index) => run + index);
    write(`spec/bill/runs/${run}.in`, `${prices.join("\n")}\ndone\n`);
    write(`spec/bill/runs/${run}.out`, output(prices));
  }
  return loadAssignment(loadCourse(course), "bill");
}

/**
 * They take turns. The first round warms the grader, and does not count.
 * @returns the seconds of each round, for darts and then for each program
 */
export async function programSeconds(
  scratch: string,
  rounds: number,
  dartsAnswer: () => SourceFile[],
): Promise<[title: string, seconds: number[]][]> {
  const darts = loadAssignment(loadCourse(inPackage()), "darts");
  const kinds = [
    { title: "darts", assignment: darts, answer: dartsAnswer },
    ...Object.entries(PROGRAMS).map(([title, { code, output }]) => ({
      title,
      assignment: assignmentOf(path.join(scratch, title), output),
      answer: (): SourceFile[] => [{ name: "main.js", text: `${code()}// ${randomUUID()}\n` }],
    })),
  ].map((kind) => ({ ...kind, seconds: [] as number[] }));
  const grader = new Grader();
  try {
    for (let round = 0; round <= rounds; round++) {
      for (const { title, assignment, answer, seconds } of kinds) {
        const start = performance.now();
        const { score } = await grader.gradeHandIn({ assignment, files: answer(), notes: [] });
        if (score !== 100) throw new Error(`A right answer to "${title}" got ${score}.`);
        if (round > 0) seconds.push((performance.now() - start) / 1000);
      }
    }
  } finally {
    grader.close();
  }
  return kinds.map(({ title, seconds }) => [title, seconds]);
}
