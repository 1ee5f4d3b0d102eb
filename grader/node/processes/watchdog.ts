// Ends the process when a task overruns. It runs beside the work, which may never yield.
import fs from "node:fs";
import { endProcess } from "../parent-process";
import { OUT_OF_TIME, processorMs, SLOTS, TASKS } from "../processor-time";

const POLL_MS = 100;

/** @param current where the working thread notes its task */
export function watchTasks(current: Int32Array): void {
  let seen = { count: -1, at: 0 };
  setInterval(() => {
    const now = processorMs();
    // The count is read last, so that a change of task meanwhile is never missed.
    const [limitMs, task, count] = [SLOTS.limitMs, SLOTS.task, SLOTS.count].map((slot) =>
      Atomics.load(current, slot),
    );
    if (count !== seen.count) seen = { count, at: now };
    if (now - seen.at < limitMs) return;
    fs.writeSync(2, `${OUT_OF_TIME}${TASKS[task]}\n`);
    endProcess();
  }, POLL_MS);
}
