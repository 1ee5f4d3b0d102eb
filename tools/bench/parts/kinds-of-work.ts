// What other kinds of assignment cost, and what feedback adds.
import { median, sum } from "../../../grader/base";
import { secondsBesideDarts } from "../beside-darts";
import type { Kind } from "../beside-darts";
import { explainingCosts } from "../explaining";
import { gradeClass } from "../grading";
import { projectSeconds } from "../project";
import { steppingCosts } from "../stepping";
import { COLD_RUNS, SMALL_CLASS_SIZE, unseenAnswer, WARM_RUNS } from "../answers";
import { ratioRow, row } from "../rows";

export async function benchAssignments(scratch: (name: string) => string): Promise<void> {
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

export async function benchProject(scratch: string): Promise<void> {
  const { jest, ours } = await projectSeconds(scratch, COLD_RUNS);
  row("a small project, npm test", `${median(jest).toFixed(2)} s`);
  ratioRow("  npm run grade", median(ours), median(jest), 1);
}

/** Each may cost as much as two hand-ins of darts. */
export async function benchBesideDarts(kinds: Kind[], most: number = 2): Promise<void> {
  const [[, darts], ...others] = await secondsBesideDarts(kinds, WARM_RUNS, unseenAnswer);
  row("a darts hand-in, warm", `${median(darts).toFixed(2)} s`);
  for (const [title, seconds] of others)
    ratioRow(`  ${title}`, median(seconds), median(darts), most);
}

export async function benchExplaining(scratch: string): Promise<void> {
  for (const { title, toVerdict, afterVerdict } of await explainingCosts(scratch, WARM_RUNS)) {
    row(`${title}, to the verdict`, `${toVerdict.toFixed(2)} s`);
    ratioRow("  then finding the line", afterVerdict, toVerdict, 1);
  }
}

export async function benchStepping(): Promise<void> {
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
    row(`${name}: with steps`, `${traced} of ${cards} cards, in ${costs.length} wrong answers`);
    row("  time, against the grade", (including / without).toFixed(2));
    row("  on a page, median and most", `${median(added)} KB, ${Math.max(...added)} KB`);
  }
}
