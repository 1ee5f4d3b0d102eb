// Limits on work that fuel cannot count. Processor time, unlike the clock, does not run on under load.
import { performance } from "node:perf_hooks";
import { TASK_LIMITS } from "../limits";
import type { Task } from "../limits";

export const TASKS = Object.keys(TASK_LIMITS) as Task[];

/** The watchdog's last words, before the task's name. */
export const OUT_OF_TIME = "out of processor time: ";

/** The places in the memory that is shared with the watchdog. The count is of changes of task. */
export const SLOTS = { count: 0, task: 1, limitMs: 2 };

const NO_LIMIT = 2 ** 31 - 1;

/** Only in a process that has a watchdog. */
let currentTask: Int32Array | undefined;

/** @returns the memory in which this thread notes its task from now on */
export function taskToWatch(): Int32Array {
  currentTask = new Int32Array(new SharedArrayBuffer(12)).fill(NO_LIMIT, SLOTS.limitMs);
  return currentTask;
}

/** The task that is under way. */
let running: { task: Task; limitMs: number } | undefined;

/** Milliseconds of processor time that this process has used. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The watchdog reads the time itself, since tasks are many and asking the system is slow. */
function watch(next: typeof running): void {
  running = next;
  if (!currentTask) return;
  Atomics.store(currentTask, SLOTS.limitMs, NO_LIMIT);
  Atomics.add(currentTask, SLOTS.count, 1);
  if (!next) return;
  Atomics.store(currentTask, SLOTS.task, TASKS.indexOf(next.task));
  Atomics.store(currentTask, SLOTS.limitMs, next.limitMs);
}

/** @returns the function to call when the task is over, which gives an outer task its time afresh */
export function beginTask(task: Task, stretch: number = 1): () => void {
  const outer = running;
  watch({ task, limitMs: stretch * TASK_LIMITS[task] });
  return () => watch(outer);
}

/** Gives a cheap test of whether work has used up its processor time. */
export function deadlineIn(limitMs: number): () => boolean {
  const [clockEnd, processorEnd] = [performance.now() + limitMs, processorMs() + limitMs];
  return () => performance.now() > clockEnd && processorMs() > processorEnd;
}
