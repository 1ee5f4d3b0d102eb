import os from "node:os";
import { Grader } from "./grader";

/** A grader is two processes, and needs about this much memory. */
const GRADER_BYTES = 700 * 1024 * 1024;

/** A grader starts its processes afresh this often, so that whatever they hold on to cannot grow with the class. */
const ITEMS_PER_LIFE = 200;

export function defaultJobs(): number {
  return Math.max(
    1,
    Math.min(os.availableParallelism(), Math.floor(os.totalmem() / 2 / GRADER_BYTES)),
  );
}

/** Works through items on several graders at once. After the first error it starts no more, and throws that error. */
export async function inPool<Item>(
  items: Item[],
  jobs: number,
  work: (item: Item, grader: Grader) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const errors: unknown[] = [];
  await Promise.all(
    Array.from({ length: Math.min(jobs, items.length) }, async () => {
      const grader = new Grader();
      try {
        let done = 0;
        for (const item of queue) {
          if (errors.length === 0) await work(item, grader);
          if (++done % ITEMS_PER_LIFE === 0) grader.close();
        }
      } catch (error) {
        errors.push(error);
      } finally {
        grader.close();
      }
    }),
  );
  if (errors.length > 0) throw errors[0];
}
