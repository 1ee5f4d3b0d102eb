import type { Grader } from "../../grader/node";
import { inPool } from "../../grader/node";
import { withProgress } from "./progress";

/** Works through items on several graders, with a progress bar on standard error. */
export async function gradeAll<Item>(
  title: string,
  items: Item[],
  jobs: number,
  work: (item: Item, grader: Grader) => Promise<void>,
): Promise<void> {
  if (items.length === 0) return;
  await withProgress(title, items.length, (advance) =>
    inPool(items, jobs, (item, grader) => work(item, grader).then(advance)),
  );
}
