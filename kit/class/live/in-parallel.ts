import pLimit from "p-limit";
import { withProgress } from "../../common/progress";
import { AT_ONCE } from "../../lms/web/site";

/** Works through items a few at a time. After a failure it begins no more, and lets those end that have begun. */
export async function inParallel<Item>(
  title: string,
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  if (items.length === 0) return;
  const failures: unknown[] = [];
  await withProgress(title, items.length, (advance) =>
    pLimit(AT_ONCE).map(items, async (item) => {
      if (failures.length === 0) await work(item).then(advance, (error) => failures.push(error));
    }),
  );
  if (failures.length > 0) throw failures[0];
}
