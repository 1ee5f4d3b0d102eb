import os from "node:os";
import { Grader } from "./grader";

/** A grader is two processes, and needs about this much memory. */
const GRADER_BYTES = 600 * 1024 * 1024;

export function defaultJobs(): number {
  return Math.max(1, Math.min(os.availableParallelism(), Math.floor(os.totalmem() / 2 / GRADER_BYTES)));
}

/** Works through items on several graders at once. After the first error it starts no more, and throws that error. */
export async function inPool<Item>(items: Item[], jobs: number, work: (item: Item, grader: Grader) => Promise<void>): Promise<void> {
  const queue = items.values();
  const errors: unknown[] = [];
  await Promise.all(Array.from({ length: Math.min(jobs, items.length) }, async () => {
    const grader = new Grader();
    try {
      for (const item of queue) if (errors.length === 0) await work(item, grader);
    } catch (error) {
      errors.push(error);
    } finally {
      grader.close();
    }
  }));
  if (errors.length > 0) throw errors[0];
}
