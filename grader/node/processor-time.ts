// Limits on work that fuel cannot count. Processor time, unlike the clock, does not run on under load.
import { performance } from "node:perf_hooks";
import { Worker } from "node:worker_threads";
import { TASK_LIMITS } from "../limits";
import type { Task } from "../limits";
import { inPackage } from "./paths";

export const TASKS = Object.keys(TASK_LIMITS) as Task[];

/** The watchdog's last words, before the task's name. */
export const OUT_OF_TIME = "out of processor time: ";

/** Shared with the watchdog: the task's place in TASKS or -1, a count of the changes to that, and its limit. */
const current = new Int32Array(new SharedArrayBuffer(12)).fill(-1);

/** Milliseconds of processor time that this process has used. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Starts the thread that ends this process when a task overruns, or when its parent has gone. */
export function startWatchdog(): void {
  new Worker(inPackage("dist", "grader", "node", "watchdog.js"), {
    workerData: current,
    execArgv: [],
  }).unref();
}

/** @returns the function to call when the task is over */
export function beginTask(task: Task, stretch: number = 1): () => void {
  const set = (index: number, limitMs: number): void => {
    Atomics.store(current, 2, limitMs);
    Atomics.store(current, 0, index);
    Atomics.add(current, 1, 1);
  };
  const outer = [Atomics.load(current, 0), Atomics.load(current, 2)] as const;
  set(TASKS.indexOf(task), stretch * TASK_LIMITS[task]);
  return () => set(...outer);
}

/** Gives a cheap test of whether work has used up its processor time. */
export function deadlineIn(limitMs: number): () => boolean {
  const [clockEnd, processorEnd] = [performance.now() + limitMs, processorMs() + limitMs];
  return () => performance.now() > clockEnd && processorMs() > processorEnd;
}
