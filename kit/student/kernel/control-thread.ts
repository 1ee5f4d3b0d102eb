// Answers Jupyter's control channel in a thread of its own, so that the ■ button is heard while a cell loops.
import { createHmac, randomUUID } from "node:crypto";
import { Session } from "node:inspector";
import { parentPort, workerData } from "node:worker_threads";
import { Router } from "zeromq";

export interface ControlSettings {
  address: string;
  key: string;
  /** Holds 1 while a cell's own code is running. */
  isCellRunning: Int32Array;
}

/** What the thread tells the kernel. After "terminated", the cell's code is gone and will never return. */
export type ControlEvent = "interrupt" | "terminated" | "shutdown";

const DELIMITER = "<IDS|MSG>";
const { address, key, isCellRunning } = workerData as ControlSettings;

function signatureOf(parts: (string | Buffer)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHmac("sha256", key)).digest("hex");
}

function tell(event: ControlEvent): void {
  parentPort?.postMessage(event);
}

function stopCell(): void {
  if (Atomics.load(isCellRunning, 0) === 0) return tell("interrupt");
  const debuggerSession = new Session();
  debuggerSession.connectToMainThread();
  debuggerSession.post("Runtime.terminateExecution", () => {
    debuggerSession.disconnect();
    tell("terminated");
  });
}

async function serve(): Promise<void> {
  const socket = new Router();
  await socket.bind(address);
  for await (const frames of socket) {
    const start = frames.findIndex((frame) => frame.toString() === DELIMITER) + 1;
    const [signature, ...parts] = frames.slice(start, start + 5);
    if (start === 0 || signature?.toString() !== signatureOf(parts)) continue;
    const header = JSON.parse(parts[0].toString()) as { msg_type: string };
    const [, kind] = /^(interrupt|shutdown)_request$/.exec(header.msg_type) ?? [];
    if (kind === undefined) continue;
    const content = { ...(JSON.parse(parts[3].toString()) as object), status: "ok" };
    const reply = [
      { ...header, msg_id: randomUUID(), msg_type: `${kind}_reply` },
      header,
      {},
      content,
    ].map((part) => JSON.stringify(part));
    await socket.send([...frames.slice(0, start), signatureOf(reply), ...reply]);
    stopCell();
    if (kind === "shutdown") tell("shutdown");
  }
}

void serve();
