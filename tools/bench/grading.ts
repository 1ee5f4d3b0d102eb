// The kit's ways of grading, each run as its user runs it.
import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { loadCourse } from "../../grader/course/course";
import { inPackage, packageRoot } from "../../grader/node/paths";
import type { SourceFile } from "../../grader/result";
import { writeSampleClass } from "../../kit/instructor/class/sample-class";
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

function nextOutput(child: ChildProcess, pattern: RegExp): Promise<string> {
  return new Promise((resolve, reject) => {
    const listen = (data: Buffer): void => {
      const [found] = pattern.exec(data.toString()) ?? [];
      if (found === undefined) return;
      child.off("exit", reject).stdout?.off("data", listen);
      resolve(found);
    };
    child.once("exit", reject).stdout?.on("data", listen);
  });
}

async function whileRunning<Value>(
  args: string[],
  work: string,
  use: (child: ChildProcess) => Promise<Value>,
): Promise<Value> {
  const child = spawn(process.execPath, [inPackage("bin", "bullseye.js"), ...args], {
    env: { ...process.env, BULLSEYE_WORK: work },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    return await use(child);
  } finally {
    if (child.kill()) await once(child, "exit");
  }
}

async function secondsFor(work: () => Promise<string>, expected: string): Promise<number> {
  const start = performance.now();
  const output = await work();
  if (!output.includes(expected)) throw new Error(`Expected "${expected}", and got: ${output}`);
  return (performance.now() - start) / 1000;
}

export function gradeCold(answer: SourceFile[], scratch: string): Promise<Measurement> {
  writeAnswer(scratch, answer);
  return npmRun(["grade", scratch], (output) => output.includes(FULL_MARKS));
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

export async function gradeClass(size: number, scratch: string): Promise<Measurement> {
  const [download, out] = [path.join(scratch, "download"), path.join(scratch, "results")];
  writeSampleClass(loadCourse(packageRoot), download, size);
  return npmRun(
    ["class", download, "--out", out],
    () => fs.readdirSync(path.join(out, "feedback")).length === size,
  );
}
