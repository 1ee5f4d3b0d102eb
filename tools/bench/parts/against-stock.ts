// The parts that are measured beside the stock and the native tools.
import { median } from "../../../grader/base";
import { loadAssignment, loadCourse } from "../../../grader";
import { defaultJobs, inPackage } from "../../../grader/node";
import { checkSeconds, gradeClass, gradeCold, watchSeconds } from "../grading";
import type { Measurement } from "../measure";
import { install, NATIVE, pipelineSeconds, STOCK } from "../pipelines";
import { brokenAnswer, COLD_RUNS, unseenAnswer, WARM_RUNS } from "../answers";
import { memoryRow, ratioRow, row } from "../rows";

const CLASS_SIZE = 200;

export async function benchGrading(
  parts: string[],
  scratch: (name: string) => string,
): Promise<void> {
  for (const pipeline of [STOCK, NATIVE]) install(pipeline);
  // The two take turns, so that a change in the machine's load meets both. The first round fills each one's caches, and does not count.
  const rounds: { stock: number; native: number; cold?: Measurement; broken?: Measurement }[] = [];
  for (let round = 0; round <= COLD_RUNS; round++) {
    rounds.push({
      stock: await pipelineSeconds(STOCK, unseenAnswer()),
      native: await pipelineSeconds(NATIVE, unseenAnswer()),
      cold: parts.includes("grade") ? await gradeCold(unseenAnswer(), scratch("cold")) : undefined,
      broken: parts.includes("grade")
        ? await gradeCold(brokenAnswer(), scratch("cold"), "does not compile")
        : undefined,
    });
  }
  const stock = median(rounds.slice(1).map((round) => round.stock));
  const speedRow = (what: string, seconds: number, times: number): void =>
    row(
      what,
      `${seconds.toFixed(3)} s, ${(stock / seconds).toFixed(1)} times faster`,
      `${times} times`,
      stock / seconds >= times,
    );
  const native = median(rounds.slice(1).map((round) => round.native));
  row("The stock pipeline", `${stock.toFixed(3)} s`);
  row("The native pipeline", `${native.toFixed(3)} s`);

  for (const [kind, what] of [
    ["cold", "grade, a new process"],
    ["broken", "  that does not compile"],
  ] as const) {
    const runs = rounds.slice(1).flatMap((round) => round[kind] ?? []);
    if (runs.length === 0) continue;
    const usual = median(runs.map(({ seconds }) => seconds));
    speedRow(what, usual, 7);
    ratioRow("  against native", usual, native, 1);
    memoryRow(Math.max(...runs.map(({ megabytes }) => megabytes)), 500, "500 MB");
  }
  if (parts.includes("warm")) {
    const steps = loadAssignment(loadCourse(inPackage()), "darts").steps.map(({ id }) => id);
    speedRow(
      "--watch, a rerun",
      median(
        await watchSeconds(Array.from({ length: WARM_RUNS + 1 }, unseenAnswer), scratch("watch")),
      ),
      15,
    );
    speedRow(
      "check, in a notebook",
      median(
        await checkSeconds(Array.from({ length: WARM_RUNS }, unseenAnswer), steps, scratch("work")),
      ),
      15,
    );
  }
  if (!parts.includes("class") && !parts.includes("large-class")) return;
  const small = await gradeClass(CLASS_SIZE, scratch("class"));
  speedRow(`class of ${CLASS_SIZE}, each hand-in`, small.seconds / CLASS_SIZE, 60);
  row("  in all", `${small.seconds.toFixed(1)} s, on ${defaultJobs()} jobs`);
  memoryRow(small.megabytes, 500 * defaultJobs(), "500 MB a job");
  const looping = await gradeClass(CLASS_SIZE, scratch("looping"), "darts", true);
  ratioRow("  a loop in every fifth", looping.seconds, small.seconds, 2);
  if (!parts.includes("large-class")) return;
  const large = await gradeClass(10 * CLASS_SIZE, scratch("large-class"));
  row(
    `class of ${10 * CLASS_SIZE}`,
    `${large.seconds.toFixed(1)} s, ${(large.seconds / small.seconds).toFixed(1)} times as long`,
    "11 times",
    large.seconds <= 11 * small.seconds,
  );
  memoryRow(large.megabytes, 1.5 * small.megabytes, "1.5 times as much");
}
