// The process that reads code without running it. It starts from a snapshot of itself, where there is one.
import "../host";
import { startupSnapshot } from "node:v8";
import { analysis } from "../../analysis";
import type { CompilerRequest } from "../../processes/compiler-process";
import { outcomeOf } from "../../processes/worker";
import type { Message } from "../../processes/worker";
import { rehearse } from "../../rehearsal";
import { endProcess } from "../parent-process";
import { inPackage } from "../paths";
import { taskToWatch } from "../processor-time";

const WATCHDOG = inPackage("dist", "grader", "node", "processes", "watchdog-main.js");

function send(message: Message): void {
  process.send?.(message);
}

/** Only a main thread can start from a snapshot. So the work is done here, and the watching in another. */
function serve(): void {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  new Worker(WATCHDOG, { workerData: taskToWatch(), execArgv: [] }).unref();
  process.on("disconnect", endProcess);
  process.on("message", ({ request: { stage, input } }: { request: CompilerRequest }) => {
    void outcomeOf(() => analysis[stage as keyof typeof analysis](input)).then(send);
  });
  send({ type: "ready" });
}

if (startupSnapshot.isBuildingSnapshot()) {
  void rehearse();
  startupSnapshot.setDeserializeMainFunction(serve);
} else serve();
