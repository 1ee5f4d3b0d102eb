// Limits on work that fuel cannot count. Processor time, unlike the clock, does not run on under load.
import { Worker } from "node:worker_threads";
import { inPackage } from "./paths";
import { LIMITS } from "../limits";

/** What a helper process may be ended for, with the processor time that each may take. */
export const TASK_LIMITS = {
  compiling: LIMITS.analysisMs,
  linting: LIMITS.analysisMs,
  painting: LIMITS.paintingMs,
  checking: LIMITS.wholeCheckMs,
};

export type Task = keyof typeof TASK_LIMITS;

export const TASKS = Object.keys(TASK_LIMITS) as Task[];

/** The watchdog's last words, before the task's name. */
export const OUT_OF_TIME = "out of processor time: ";

/** Shared with the watchdog: the task's place in TASKS or -1, and a count of the changes to that. */
const current = new Int32Array(new SharedArrayBuffer(8)).fill(-1);

/** Milliseconds of processor time that this process has used. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Starts the thread that ends this process when a task overruns, or when its parent has gone. */
export function startWatchdog(): void {
  new Worker(inPackage("dist", "grader", "watchdog.js"), {
    workerData: current,
    execArgv: [],
  }).unref();
}

/** @returns the function to call when the task is over */
export function beginTask(task: Task): () => void {
  const set = (index: number): void => {
    Atomics.store(current, 0, index);
    Atomics.add(current, 1, 1);
  };
  const outer = Atomics.load(current, 0);
  set(TASKS.indexOf(task));
  return () => set(outer);
}

export function asTask<Value>(task: Task, work: () => Value): Value {
  const end = beginTask(task);
  try {
    return work();
  } finally {
    end();
  }
}

/** Gives a cheap test of whether work has used up its processor time. */
export function deadlineIn(limitMs: number): () => boolean {
  const [clockEnd, processorEnd] = [performance.now() + limitMs, processorMs() + limitMs];
  return () => performance.now() > clockEnd && processorMs() > processorEnd;
}
