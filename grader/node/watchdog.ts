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

setInterval(() => {
  if (processorMs() < Atomics.load(current, SLOTS.deadline)) return;
  fs.writeSync(2, `${OUT_OF_TIME}${TASKS[Atomics.load(current, SLOTS.task)]}\n`);
  endProcess();
}, POLL_MS);
