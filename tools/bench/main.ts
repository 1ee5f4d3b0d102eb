// docs/performance.md says what each part measures, and holds the figures.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { listed, median, readTexts, sum } from "../../grader/base";
import { rendererName } from "../../grader/canvas";
import { loadAssignment, loadCourse } from "../../grader";
import { defaultJobs, inPackage } from "../../grader/node";
import type { SourceFile } from "../../grader";
import { print } from "../../kit/common/output";
import { edited } from "../../kit/authoring/verify/specimens";
import { secondsBesideDarts } from "./beside-darts";
import type { Kind } from "./beside-darts";
import { editionFigures } from "./edition";
import { stepTimes } from "./engine";
import { explainingCosts } from "./explaining";
import { checkSeconds, gradeClass, gradeCold, watchSeconds } from "./grading";
import { secondsByStudents, secondsByTests, termSeconds, verifySeconds } from "./growth";
import { heavyCodeSeconds } from "./heavy-code";
import { BUSY_PROCESSES, changesUnderLoad, loopCosts } from "./limits";
import { lmsFigures } from "./lms";
import type { Measurement } from "./measure";
import { desktopCheckSeconds, enlargeClass, nextStudentSeconds, siteFigures } from "./pages";
import { install, NATIVE, pipelineSeconds, STOCK } from "./pipelines";
import { programKinds } from "./programs";
import { projectSeconds } from "./project";
import { steppingCosts } from "./stepping";
import { studentTestKinds } from "./student-tests";
import { pageKinds } from "./web-page";

const AGAINST_STOCK = ["grade", "warm", "class", "large-class"];
const PARTS = [
  ...AGAINST_STOCK,
  "assignments",
  "growth",
  "heavy-code",
  "project",
  "programs",
  "stepping",
  "web-page",
  "student-tests",
  "explaining",
  "marking",
  "lms",
  "site",
  "edition",
  "engine",
  "loops",
  "load",
];
const COLD_RUNS = 7;
const WARM_RUNS = 15;
const CLASS_SIZE = 200;
const SMALL_CLASS_SIZE = 40;
const MARKED_CLASS_SIZE = 300;
const PAGE_RUNS = 7;

/** The darts solution with a constant of its own in each file, so that no cache has seen its text or its code. */
function unseenAnswer(): SourceFile[] {
  return readTexts(inPackage("solution", "darts")).map(({ name, text }) => ({
    name,
    text: `${text}\nexport const COPY = "${randomUUID()}";\n`,
  }));
}

function brokenAnswer(): SourceFile[] {
  return edited(unseenAnswer(), { bodies: { "Dart.getY": "return this.why;" } });
}

function row(what: string, figure: string, target: string = "", isMet?: boolean): void {
  print(
    `${what.padEnd(32)}${figure.padEnd(52)}${target && `${target}: ${isMet ? "met" : "MISSED"}`}`.trimEnd(),
  );
}

function memoryRow(megabytes: number, limit: number, target: string): void {
  if (megabytes > 0)
    row("  its peak memory", `${Math.round(megabytes)} MB`, target, megabytes <= limit);
}

function ratioRow(what: string, seconds: number, usual: number, most: number): void {
  const figure = `${seconds.toFixed(2)} s, ${(seconds / usual).toFixed(1)} times as long`;
  row(what, figure, `${most} times`, seconds <= most * usual);
}

async function benchGrading(parts: string[], scratch: (name: string) => string): Promise<void> {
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

async function benchAssignments(scratch: (name: string) => string): Promise<void> {
  const darts = await gradeClass(SMALL_CLASS_SIZE, scratch("darts"));
  row(`class of ${SMALL_CLASS_SIZE}, darts`, `${darts.seconds.toFixed(2)} s`);
  for (const name of ["snake", "tower-defense"])
    ratioRow(
      `  ${name}`,
      (await gradeClass(SMALL_CLASS_SIZE, scratch(name), name)).seconds,
      darts.seconds,
      3,
    );
}

async function benchGrowth(scratch: (name: string) => string): Promise<void> {
  const tenTimesRow = (what: string, [few, many]: number[]): void => ratioRow(what, many, few, 10);
  tenTimesRow("3,000 tests, against 300", await secondsByTests(scratch("tests"), [300, 3000]));
  tenTimesRow("300 students, against 30", await secondsByStudents(scratch("students"), [30, 300]));
  const term = await termSeconds(scratch("term"), 10, 300);
  tenTimesRow("a term of ten, against one", term);
  row("  its time, for 300 students", `${term[1].toFixed(2)} s`, "2 s", term[1] <= 2);
  const each = (await verifySeconds(scratch("verify"), 30)) / 30;
  row("verify, 30 small assignments", `${each.toFixed(2)} s each`, "1 s", each <= 1);
}

async function benchHeavyCode(scratch: string): Promise<void> {
  const figures = await heavyCodeSeconds(scratch);
  const [sandbox, node] = [figures.map((each) => each.sandbox), figures.map((each) => each.node)];
  ratioRow("heavy code, against Node", sum(sandbox), sum(node), 20);
  for (const each of figures) ratioRow(`  ${each.title}`, each.sandbox, each.node, 20);
}

async function benchProject(scratch: string): Promise<void> {
  const { jest, ours } = await projectSeconds(scratch, COLD_RUNS);
  row("a small project, npm test", `${median(jest).toFixed(2)} s`);
  ratioRow("  npm run grade", median(ours), median(jest), 1);
}

/** Each may cost as much as two hand-ins of darts. */
async function benchBesideDarts(kinds: Kind[], most: number = 2): Promise<void> {
  const [[, darts], ...others] = await secondsBesideDarts(kinds, WARM_RUNS, unseenAnswer);
  row("a darts hand-in, warm", `${median(darts).toFixed(2)} s`);
  for (const [title, seconds] of others)
    ratioRow(`  ${title}`, median(seconds), median(darts), most);
}

async function benchExplaining(scratch: string): Promise<void> {
  for (const { title, toVerdict, afterVerdict } of await explainingCosts(scratch, WARM_RUNS)) {
    row(`${title}, to the verdict`, `${toVerdict.toFixed(2)} s`);
    ratioRow("  then finding the line", afterVerdict, toVerdict, 1);
  }
}

async function benchStepping(): Promise<void> {
  for (const name of ["darts", "snake", "tower-defense"]) {
    const costs = await steppingCosts(name, 4);
    const [without, including] = [0, 1].map((side) =>
      sum(costs.map(({ seconds }) => seconds[side])),
    );
    const added = costs.map(({ pageBytes: [plain, traced] }) =>
      Math.round((traced - plain) / 1024),
    );
    const [cards, traced] = [
      sum(costs.map((each) => each.cards)),
      sum(costs.map((each) => each.cardsWithSteps)),
    ];
    row(`${name}: cards with steps`, `${traced} of ${cards}, in ${costs.length} wrong answers`);
    row("  time, as a multiple of the grade alone", (including / without).toFixed(2));
    row("  added to a page, median and most", `${median(added)} KB, ${Math.max(...added)} KB`);
  }
}

async function benchMarking(scratch: string): Promise<void> {
  const results = path.join(scratch, "results");
  if (!fs.existsSync(results)) await gradeClass(SMALL_CLASS_SIZE, scratch, "tower-defense");
  enlargeClass(results, MARKED_CLASS_SIZE);
  const times = await nextStudentSeconds(results, 30);
  const figure = `${median(times).toFixed(3)} s, at most ${Math.max(...times).toFixed(3)} s`;
  row(`next of ${MARKED_CLASS_SIZE} students`, figure, "0.1 s", median(times) <= 0.1);
}

async function benchLms(scratch: string): Promise<void> {
  for (const { system, inSeconds, outSeconds, requests } of await lmsFigures(
    MARKED_CLASS_SIZE,
    scratch,
  )) {
    const figure = (seconds: number, count: number): string =>
      `${seconds.toFixed(1)} s, ${count} requests`;
    row(
      `${MARKED_CLASS_SIZE} students from ${system}`,
      figure(inSeconds, requests[0]),
      "60 s",
      inSeconds <= 60,
    );
    row("  and back", figure(outSeconds, requests[1]), "180 s", outSeconds <= 180);
  }
}

async function benchSite(scratch: (name: string) => string): Promise<void> {
  const answers = (): SourceFile[][] => Array.from({ length: PAGE_RUNS + 1 }, unseenAnswer);
  const desktop = median(await desktopCheckSeconds(answers(), scratch("lab")));
  const { megabytes, times } = await siteFigures(answers(), scratch("site"));
  row("site, up to the first check", `${megabytes.toFixed(1)} MB`, "8 MB", megabytes <= 8);
  row("a check on the screen, desktop", `${desktop.toFixed(2)} s`);
  ratioRow("  on the site", median(times), desktop, 3);
}

function benchEdition(out: string): void {
  const { megabytes, seconds } = editionFigures(out);
  row(
    "the students' edition",
    `${Math.round(megabytes)} MB, installed in ${Math.round(seconds)} s`,
  );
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
    const inScratch = (name: string): string => path.join(scratch, name);
    if (parts.some((part) => AGAINST_STOCK.includes(part))) await benchGrading(parts, inScratch);
    if (parts.includes("assignments")) await benchAssignments(inScratch);
    if (parts.includes("growth")) await benchGrowth(inScratch);
    if (parts.includes("heavy-code")) await benchHeavyCode(inScratch("heavy-code"));
    if (parts.includes("project")) await benchProject(inScratch("project"));
    if (parts.includes("stepping")) await benchStepping();
    if (parts.includes("programs")) await benchBesideDarts(programKinds(inScratch("programs")));
    if (parts.includes("web-page")) await benchBesideDarts(pageKinds(inScratch("web-page")));
    if (parts.includes("student-tests"))
      await benchBesideDarts(await studentTestKinds(inScratch("student-tests")), 5);
    if (parts.includes("explaining")) await benchExplaining(inScratch("explaining"));
    if (parts.includes("marking")) await benchMarking(inScratch("tower-defense"));
    if (parts.includes("lms")) await benchLms(inScratch("lms"));
    if (parts.includes("site")) await benchSite(inScratch);
    if (parts.includes("edition")) benchEdition(inScratch("edition"));
    if (parts.includes("engine")) benchEngine();
    if (parts.includes("loops")) await benchLoops();
    if (parts.includes("load")) await benchLoad();
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  return 0;
}
