import os from "node:os";
import pLimit from "p-limit";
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
  const idle = [...graders];
  const errors: unknown[] = [];
  await pLimit(graders.length).map(items, async (item) => {
    if (errors.length > 0) return;
    const grader = idle.shift() as Grader;
    await work(item, grader).catch((error: unknown) => errors.push(error));
    idle.push(grader);
  });
  for (const grader of graders) grader.close();
  if (errors.length > 0) throw errors[0];
}

/** Works through items on several graders at once. After the first error it starts no more, and throws that error. */
export async function inPool<Item>(items: Item[], jobs: number, work: Work<Item>): Promise<void> {
  const size = jobs * ITEMS_PER_LIFE;
  for (let start = 0; start < items.length; start += size)
    await inOneLife(items.slice(start, start + size), jobs, work);
}
