// A thread beside work that may never yield. It ends the process when a task overruns, or when the parent has gone.
import fs from "node:fs";
import { workerData } from "node:worker_threads";
import { whenParentEnds } from "./parent";
import { OUT_OF_TIME, processorMs, SLOTS, TASKS } from "./processor-time";

const POLL_MS = 100;

const current = workerData as Int32Array;

/** `process.exit` would end only this thread. */
function endProcess(): void {
  process.kill(process.pid, "SIGKILL");
}

whenParentEnds(endProcess);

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
