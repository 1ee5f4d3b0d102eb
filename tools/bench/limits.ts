// What the limits on student code are for: an endless loop costs little, and a busy machine changes no grade.
import { spawn } from "node:child_process";
import { median, readTexts } from "../../grader/base";
import { loadAssignment, loadAssignments, loadCourse } from "../../grader";
import type { HandIn } from "../../grader";
import { defaultJobs, Grader, inPackage, inPool, packageRoot } from "../../grader/node";
import { edited, loadSpecimens } from "../../kit/authoring/verify/specimens";
import type { Edit } from "../../kit/authoring/verify/specimens";

const course = loadCourse(packageRoot);

const ROUNDS = 5;
export const BUSY_PROCESSES = 10;

const inScore = (loop: string): Edit => ({
  bodies: { "DartBoard.score": `${loop} return x + y;` },
});

const LOOPS: Record<string, Edit> = {
  "empty": inScore("while (x >= -1e9) {}"),
  "printing": inScore("while (x >= -1e9) console.log(x);"),
  "in a built-in": inScore("const big = new Array(2e5).fill(1); while (x >= -1e9) big.indexOf(2);"),
  "a regular expression": inScore('/(a+)+b/.test("a".repeat(60));'),
  "filling a list": inScore("const all = []; while (x >= -1e9) all.push({ x });"),
  "drawing": { bodies: { "DartBoard.draw": "for (;;) ctx.fillRect(0, 0, 9, 9);" } },
  "measuring text": { bodies: { "DartBoard.draw": 'for (;;) ctx.measureText("x");' } },
  "while loading": { replace: { "const OUTER = 0;": "const OUTER = 0;\nwhile (OUTER < 1) {}" } },
};

function handInWith(name: string, edit: Edit): HandIn {
  return {
    assignment: loadAssignment(course, name),
    files: edited(readTexts(inPackage("solution", name)), edit),
    notes: [],
  };
}

/** How many ordinary darts hand-ins each kind of endless loop costs, with pictures, as in a class. */
export async function loopCosts(): Promise<[kind: string, times: number][]> {
  const grader = new Grader();
  const cases = Object.entries<Edit>({ ordinary: {}, ...LOOPS }).map(([kind, edit]) => ({
    kind,
    handIn: handInWith("darts", edit),
    times: [] as number[],
  }));
  try {
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { kind, handIn, times } of cases) {
        const start = performance.now();
        const result = await grader.gradeHandIn(handIn, { illustrated: true });
        if (
          result.status !== "graded" ||
          (result.score === result.maxScore) !== (kind === "ordinary")
        )
          throw new Error(`The loop "${kind}" got ${result.score}.`);
        // The first round warms the grader up.
        if (round > 0) times.push(performance.now() - start);
      }
    }
  } finally {
    grader.close();
  }
  const [ordinary, ...loops] = cases;
  return loops.map(({ kind, times }) => [kind, median(times) / median(ordinary.times)]);
}

async function resultsOf(handIns: HandIn[]): Promise<string[]> {
  const results: string[] = [];
  await inPool([...handIns.entries()], defaultJobs(), async ([index, handIn], grader) => {
    results[index] = JSON.stringify(await grader.gradeHandIn(handIn));
  });
  return results;
}

/** Grades every specimen and every loop, idle and then beside busy processes, and counts the results that differ in any way. */
export async function changesUnderLoad(): Promise<{ all: number; changed: number }> {
  const handIns = [
    ...loadAssignments(course).flatMap((assignment) =>
      loadSpecimens(assignment).map((specimen) => handInWith(assignment.name, specimen)),
    ),
    ...Object.values(LOOPS).map((edit) => handInWith("darts", edit)),
  ];
  const idle = await resultsOf(handIns);
  const spinning = "for (const parent = process.ppid; process.ppid === parent; );";
  const busy = Array.from({ length: BUSY_PROCESSES }, () =>
    spawn(process.execPath, ["-e", spinning], { stdio: "ignore" }),
  );
  const loaded = await resultsOf(handIns).finally(() => busy.forEach((child) => child.kill()));
  return {
    all: handIns.length,
    changed: loaded.filter((result, index) => result !== idle[index]).length,
  };
}
