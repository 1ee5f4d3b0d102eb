// The main thread of the checks' process. The work is done in another, since only there can the stack's size be chosen.
import fs from "node:fs";
import path from "node:path";
import { SHARE_ENV, Worker } from "node:worker_threads";
import type { Message } from "../../processes/worker";

/** The checks need room for the sandbox's whole stack, so that QuickJS reports deep recursion before V8 does. */
const STACK_MB = 96;

const worker = new Worker(path.join(__dirname, "launcher.js"), {
  env: SHARE_ENV,
  resourceLimits: { stackSizeMb: STACK_MB },
});

// These load while that thread starts.
const { endProcess, whenParentEnds } =
  require("../parent-process") as typeof import("../parent-process");
const { watchTasks } = require("./watchdog") as typeof import("./watchdog");

whenParentEnds(endProcess);
process.on("disconnect", endProcess);
process.on("message", (request) => worker.postMessage(request));
worker.on("message", (message: Message | Int32Array) => {
  if (message instanceof Int32Array) watchTasks(message);
  else process.send?.(message, () => worker.postMessage("sent"));
});
worker.on("error", (error) => fs.writeSync(2, `${error.stack}\n`));
worker.on("exit", () => process.exit(2));
