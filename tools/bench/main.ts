// docs/performance.md says what each part measures, and holds the figures.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { readTexts } from "../../grader/base/files";
import { median } from "../../grader/base/lists";
import { listed } from "../../grader/base/words";
import { rendererName } from "../../grader/canvas/surface";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { inPackage } from "../../grader/node/paths";
import type { SourceFile } from "../../grader/result";
import { print } from "../../kit/common/output";
import { stepTimes } from "./engine";
import { checkSeconds, gradeClass, gradeCold, watchSeconds } from "./grading";
import { BUSY_PROCESSES, changesUnderLoad, loopCosts } from "./limits";
import type { Measurement } from "./measure";
import { installStock, stockSeconds } from "./stock";

const AGAINST_STOCK = ["grade", "warm", "class", "large-class"];
const PARTS = [...AGAINST_STOCK, "engine", "loops", "load"];
const COLD_RUNS = 7;
const WARM_RUNS = 15;
const CLASS_SIZE = 200;

/** The darts solution with a constant of its own in each file, so that no cache has seen its text or its code. */
function unseenAnswer(): SourceFile[] {
  return readTexts(inPackage("solution", "darts")).map(({ name, text }) => ({
    name,
    text: `${text}\nexport const COPY = "${randomUUID()}";\n`,
  }));
}

function row(what: string, figure: string, target: string = "", isMet?: boolean): void {
  print(
    `${what.padEnd(30)}${figure.padEnd(52)}${target && `${target}: ${isMet ? "met" : "MISSED"}`}`.trimEnd(),
  );
}

function memoryRow(megabytes: number, limit: number, target: string): void {
  if (megabytes > 0)
    row("  its peak memory", `${Math.round(megabytes)} MB`, target, megabytes <= limit);
}

async function benchGrading(parts: string[], scratch: (name: string) => string): Promise<void> {
  installStock();
  // The two take turns, so that a change in the machine's load meets both. The first round fills each one's caches, and does not count.
  const rounds: { stock: number; cold?: Measurement }[] = [];
  for (let round = 0; round <= COLD_RUNS; round++) {
    rounds.push({
      stock: await stockSeconds(unseenAnswer()),
      cold: parts.includes("grade") ? await gradeCold(unseenAnswer(), scratch("cold")) : undefined,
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
  row("The stock pipeline", `${stock.toFixed(3)} s`);

  const cold = rounds.slice(1).flatMap((round) => round.cold ?? []);
  if (cold.length > 0) {
    speedRow("grade, a new process", median(cold.map(({ seconds }) => seconds)), 4);
    memoryRow(Math.max(...cold.map(({ megabytes }) => megabytes)), 500, "500 MB");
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
  speedRow(`class of ${CLASS_SIZE}, each hand-in`, small.seconds / CLASS_SIZE, 30);
  row("  in all", `${small.seconds.toFixed(1)} s, ${Math.round(small.megabytes)} MB`);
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

function benchEngine(): void {
  const [small, large, apart] = stepTimes([[1000], [10_000], Array<number>(10).fill(1000)]);
  const growth = large.milliseconds / large.sprites / (small.milliseconds / small.sprites);
  row(
    `engine, ${small.sprites} sprites`,
    `${small.milliseconds.toFixed(2)} ms a step`,
    "a quarter of a frame",
    small.milliseconds < 1000 / 60 / 4,
  );
  row(
    `engine, ${large.sprites} sprites`,
    `${large.milliseconds.toFixed(2)} ms a step, ${growth.toFixed(2)} times as much a sprite`,
    "1.25 times",
    growth <= 1.25,
  );
  // The same work as the small field's, on as much memory as the large one's.
  row(
    "  ten small fields in turn",
    `${apart.milliseconds.toFixed(2)} ms a step, with ${apart.sprites} sprites`,
  );
}

async function benchLoops(): Promise<void> {
  for (const [kind, times] of await loopCosts())
    row(`loop, ${kind}`, `${times.toFixed(1)} ordinary hand-ins`, "5", times <= 5);
}

async function benchLoad(): Promise<void> {
  const { all, changed } = await changesUnderLoad();
  row(
    `beside ${BUSY_PROCESSES} busy processes`,
    `${changed} of ${all} results differ`,
    "none",
    changed === 0,
  );
}

export async function bench(wanted: string[]): Promise<number> {
  const stray = wanted.find((part) => !PARTS.includes(part));
  if (stray !== undefined)
    throw new Error(
      `The benchmark has no part "${stray}"; name none for all, or any of ${listed(PARTS)}.`,
    );
  const parts = wanted.length > 0 ? wanted : PARTS;
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bullseye-bench-"));
  print(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${os.type()}, Node ${process.version}, ${rendererName()}`,
  );
  try {
    if (parts.some((part) => AGAINST_STOCK.includes(part)))
      await benchGrading(parts, (name) => path.join(scratch, name));
    if (parts.includes("engine")) benchEngine();
    if (parts.includes("loops")) await benchLoops();
    if (parts.includes("load")) await benchLoad();
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return 0;
}
