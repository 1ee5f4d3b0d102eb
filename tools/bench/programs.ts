// A program with 20 runs.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { readText } from "../../grader/base";
import { loadAssignment, loadCourse } from "../../grader";
import type { Assignment, SourceFile } from "../../grader";
import { inPackage, writeWhole } from "../../grader/node";
import type { Kind } from "./beside-darts";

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

export function programKinds(scratch: string): Kind[] {
  return Object.entries(PROGRAMS).map(([title, { code, output }]) => ({
    title: `20 runs: ${title}`,
    assignment: assignmentOf(path.join(scratch, title), output),
    answer: (): SourceFile[] => [{ name: "main.js", text: `${code()}// ${randomUUID()}\n` }],
  }));
}
