import { SingleBar } from "cli-progress";
import type { Grader } from "../../grader/node";
import { inPool } from "../../grader/node";

const BAR = {
  format: "{title} [{bar}] {value}/{total}, {duration_formatted} gone, {eta_formatted} left",
  barsize: 30,
  barCompleteChar: "#",
  // Where standard error is no terminal, it gets a line now and then.
  noTTYOutput: true,
  notTTYSchedule: 10_000,
  // It would otherwise switch off the terminal's wrapping, and Ctrl-C would leave that off.
  linewrap: true,
};

/** Works through items on several graders, with a progress bar on standard error. */
export async function gradeAll<Item>(
  title: string,
  items: Item[],
  jobs: number,
  work: (item: Item, grader: Grader) => Promise<void>,
): Promise<void> {
  if (items.length === 0) return;
  const bar = new SingleBar({ ...BAR, etaBuffer: items.length + 1 });
  bar.start(items.length, 0, { title });
  await inPool(items, jobs, async (item, grader) => {
    await work(item, grader);
    bar.increment();
  }).finally(() => bar.stop());
}
