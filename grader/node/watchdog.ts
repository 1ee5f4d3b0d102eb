// A thread beside work that may never yield. It ends the process when a task overruns, or when the parent has gone.
import fs from "node:fs";
import { workerData } from "node:worker_threads";
import { whenParentEnds } from "./parent";
import { OUT_OF_TIME, processorMs, TASKS } from "./processor-time";

const POLL_MS = 100;

const current = workerData as Int32Array;
let seen = { change: NaN, since: 0 };

/** `process.exit` would end only this thread. */
function endProcess(): void {
  process.kill(process.pid, "SIGKILL");
}

whenParentEnds(endProcess);

setInterval(() => {
  const task = TASKS[Atomics.load(current, 0)];
  const change = Atomics.load(current, 1);
  if (change !== seen.change) seen = { change, since: processorMs() };
  if (task === undefined || processorMs() - seen.since < Atomics.load(current, 2)) return;
  fs.writeSync(2, `${OUT_OF_TIME}${task}\n`);
  endProcess();
}, POLL_MS);
