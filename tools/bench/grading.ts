// The kit's ways of grading, each run as its user runs it.
import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { readTexts } from "../../grader/base";
import { loadAssignment, loadCourse } from "../../grader";
import { inPackage, packageRoot } from "../../grader/node";
import type { SourceFile } from "../../grader";
import { writeSampleClass } from "../../kit/class/samples/sample-class";
import { edited } from "../../kit/authoring/verify/specimens";
import { nextOutput, whileRunning } from "../driving";
import { openKernel } from "../kernel-client";
import { measure, writeAnswer } from "./measure";
import type { Measurement } from "./measure";

const FULL_MARKS = "Score: 100/100";

/** npm's own start counts, since that is what a student types. */
function npmRun(args: string[], isRight: (output: string) => boolean): Promise<Measurement> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Start the benchmark with: npm run bench");
  return measure(
    process.execPath,
    [npm, "run", args[0], "--", ...args.slice(1)],
    packageRoot,
    (status, output) => status === 0 && isRight(output),
  );
}

async function secondsFor(work: () => Promise<string>, expected: string): Promise<number> {
  const start = performance.now();
  const output = await work();
  if (!output.includes(expected)) throw new Error(`Expected "${expected}", and got: ${output}`);
  return (performance.now() - start) / 1000;
}

export function gradeCold(
  answer: SourceFile[],
  scratch: string,
  expected: string = FULL_MARKS,
): Promise<Measurement> {
  writeAnswer(scratch, answer);
  return npmRun(["grade", scratch], (output) => output.includes(expected));
}

/** From each save to its report. The first answer is the one that is there at the start. */
export function watchSeconds(
  [first, ...later]: SourceFile[][],
  scratch: string,
): Promise<number[]> {
  writeAnswer(scratch, first);
  return whileRunning(["grade", scratch, "--watch"], scratch, async (child) => {
    const times: number[] = [];
    await nextOutput(child, /Score: \S+/);
    for (const answer of later) {
      times.push(
        await secondsFor(() => {
          writeAnswer(scratch, answer);
          return nextOutput(child, /Score: \S+/);
        }, FULL_MARKS),
      );
    }
    return times;
  });
}

/** From sending a cell to JupyterLab to its last output, for each step in turn. */
export function checkSeconds(
  answers: SourceFile[][],
  steps: string[],
  scratch: string,
): Promise<number[]> {
  return whileRunning(["start", "--no-browser"], scratch, async (child) => {
    const kernel = await openKernel(new URL(await nextOutput(child, /http:\S+/)));
    await kernel.run(`import { check } from "bullseye-kit/notebook"; check("${steps[0]}");`);
    const times: number[] = [];
    for (const [index, answer] of answers.entries()) {
      writeAnswer(path.join(scratch, "darts"), answer);
      times.push(
        await secondsFor(
          async () => (await kernel.run(`check("${steps[index % steps.length]}");`)).shown,
          "Every check of this step passes",
        ),
      );
    }
    await kernel.close();
    return times;
  });
}

/** Every fifth hand-in gets an endless loop in a method that many checks call. */
function addLoops(download: string): void {
  const names = fs.readdirSync(download).filter((_name, index) => index % 5 === 0);
  const files = edited(readTexts(inPackage("solution", "darts")), {
    bodies: { "DartBoard.score": "while (x >= -1e9) {} return x + y;" },
  });
  for (const name of names) {
    const entries = files.map(
      (file) => [file.name, Buffer.from(`${file.text}// ${name}\n`)] as const,
    );
    fs.writeFileSync(path.join(download, name), zipSync(Object.fromEntries(entries)));
  }
}

export async function gradeClass(
  size: number,
  scratch: string,
  name: string = "darts",
  hasLoops: boolean = false,
): Promise<Measurement> {
  const [download, out] = [path.join(scratch, "download"), path.join(scratch, "results")];
  const course = loadCourse(packageRoot);
  writeSampleClass(course, download, size, loadAssignment(course, name));
  if (hasLoops) addLoops(download);
  return npmRun(
    ["class", download, "--out", out],
    () => fs.readdirSync(path.join(out, "feedback")).length === size,
  );
}
