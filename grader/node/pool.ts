import os from "node:os";
import { CompilerProcess } from "../processes/compiler-process";
import { GRADERS_PER_COMPILER } from "../processes/worker";
import { Grader } from "./grader";

/** About what a grader needs, with its share of a compiler. */
const GRADER_BYTES = 500 * 1024 * 1024;

/** Processes start afresh after this many items for each job, so that whatever they hold on to cannot grow with the class. */
const ITEMS_PER_LIFE = 200;

export function defaultJobs(): number {
  return Math.max(
    1,
    Math.min(os.availableParallelism(), Math.floor(os.totalmem() / 2 / GRADER_BYTES)),
  );
}

function newGraders(count: number): Grader[] {
  const compilers: CompilerProcess[] = [];
  return Array.from({ length: count }, (_, index) => {
    const shared = Math.floor(index / GRADERS_PER_COMPILER);
    return new Grader(undefined, (compilers[shared] ??= new CompilerProcess()));
  });
}

type Work<Item> = (item: Item, grader: Grader) => Promise<void>;

async function inOneLife<Item>(items: Item[], jobs: number, work: Work<Item>): Promise<void> {
  const graders = newGraders(Math.min(jobs, items.length));
  const queue = items.values();
  const errors: unknown[] = [];
  await Promise.all(
    graders.map(async (grader) => {
      try {
        for (const item of queue) if (errors.length === 0) await work(item, grader);
      } catch (error) {
        errors.push(error);
      }
    }),
  );
  for (const grader of graders) grader.close();
  if (errors.length > 0) throw errors[0];
}

/** Works through items on several graders at once. After the first error it starts no more, and throws that error. */
export async function inPool<Item>(items: Item[], jobs: number, work: Work<Item>): Promise<void> {
  const size = jobs * ITEMS_PER_LIFE;
  for (let start = 0; start < items.length; start += size)
    await inOneLife(items.slice(start, start + size), jobs, work);
}
