// Much work, endless work, and a busy machine.
import { sum } from "../../../grader/base";
import { stepTimes } from "../engine";
import { secondsByStudents, secondsByTests, termSeconds, verifySeconds } from "../growth";
import { heavyCodeSeconds } from "../heavy-code";
import { BUSY_PROCESSES, changesUnderLoad, loopCosts } from "../limits";
import { ratioRow, row } from "../rows";

export async function benchGrowth(scratch: (name: string) => string): Promise<void> {
  const tenTimesRow = (what: string, [few, many]: number[]): void => ratioRow(what, many, few, 10);
  const byTests = (sizes: number[], body: string, expected: string): Promise<number[]> =>
    secondsByTests(scratch("tests"), sizes, body, expected);
  tenTimesRow("3,000 tests, against 300", await byTests([300, 3000], "return a + b;", "100/100"));
  tenTimesRow("  when all fail", await byTests([300, 3000], "return a - b;", "Not yet: adds 0"));
  const endless = "while (a >= 0) b++;\n  return b;";
  tenTimesRow("300 endless tests, against 30", await byTests([30, 300], endless, "did not finish"));
  tenTimesRow("300 students, against 30", await secondsByStudents(scratch("students"), [30, 300]));
  const term = await termSeconds(scratch("students"), 10, 300);
  tenTimesRow("a term of ten, against one", term);
  row("  its time, for 300 students", `${term[1].toFixed(2)} s`, "2 s", term[1] <= 2);
  const each = (await verifySeconds(scratch("verify"), 30)) / 30;
  row("verify, 30 small assignments", `${each.toFixed(2)} s each`, "1 s", each <= 1);
}

export async function benchHeavyCode(scratch: string): Promise<void> {
  const figures = await heavyCodeSeconds(scratch);
  const [sandbox, node] = [figures.map((each) => each.sandbox), figures.map((each) => each.node)];
  ratioRow("heavy code, against Node", sum(sandbox), sum(node), 20);
  for (const each of figures) ratioRow(`  ${each.title}`, each.sandbox, each.node, 20);
}

export function benchEngine(): void {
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

export async function benchLoops(): Promise<void> {
  for (const [kind, times] of await loopCosts())
    row(`loop, ${kind}`, `${times.toFixed(1)} ordinary hand-ins`, "5", times <= 5);
}

export async function benchLoad(): Promise<void> {
  const { all, changed } = await changesUnderLoad();
  row(
    `beside ${BUSY_PROCESSES} busy processes`,
    `${changed} of ${all} results differ`,
    "none",
    changed === 0,
  );
}
