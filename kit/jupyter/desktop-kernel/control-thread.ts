// Holds the kernel's sockets in a thread of its own. So while a cell loops, its output goes out and the ■ button is heard.
import { Session } from "node:inspector";
import { parentPort, workerData } from "node:worker_threads";
import type { MessagePort } from "node:worker_threads";
import { endProcess, whenParentEnds } from "../../../grader/node";
import { KERNEL_INFO } from "../cells/kernel-info";
import { CELL } from "./cell-state";
import { echo, publisher, router } from "./sockets";
import { framesOf, messageIn, replyType } from "./wire";
import type { Connection } from "./wire";
import type { Frames } from "./zmtp";

export interface ControlSettings {
  connection: Connection;
  /** Holds one of CELL. */
  cellState: Int32Array;
  /** Holds 1 from a press of ■ until the next cell. */
  stopPressed: Int32Array;
  /** The frames of each request go to the server through this, and what is Outgoing comes back. */
  server: MessagePort;
}

export interface Outgoing {
  channel: "shell" | "iopub";
  frames: Frames;
}

/** What the thread tells the kernel. After "terminated", the cell's code is gone and will never return. */
export type ControlEvent = "interrupt" | "terminated" | "shutdown";

/** The last reply must arrive before the process ends. */
const LAST_REPLY_MS = 500;
/** A termination takes effect at once, or never. */
const LOST_AFTER_MS = 5000;

const { connection, cellState, stopPressed, server } = workerData as ControlSettings;

function tell(event: ControlEvent): void {
  parentPort?.postMessage(event);
}

/** @returns whether a cell is running, which may now be ended */
function claimCell(): boolean {
  for (;;) {
    const state = Atomics.compareExchange(cellState, 0, CELL.running, CELL.stopping);
    if (state !== CELL.sending) return state === CELL.running;
    if (Atomics.compareExchange(cellState, 0, CELL.sending, CELL.stopAsked) !== CELL.sending)
      continue;
    Atomics.wait(cellState, 0, CELL.stopAsked);
    return true;
  }
}

function stopCell(): void {
  Atomics.store(stopPressed, 0, 1);
  if (!claimCell()) return tell("interrupt");
  const debuggerSession = new Session();
  debuggerSession.connectToMainThread();
  let isTerminated = false;
  debuggerSession.post("Runtime.terminateExecution", () => {
    isTerminated = true;
    debuggerSession.disconnect();
    Atomics.store(cellState, 0, CELL.idle);
    tell("terminated");
  });
  // Any reply shows that the first request has arrived. If Node swallowed it, V8 takes no second
  // one, so the only way to stop the cell is to end the kernel. Jupyter then starts a new one.
  debuggerSession.post("Runtime.getIsolateId", () => {
    setTimeout(() => isTerminated || endProcess(), LOST_AFTER_MS);
  });
}

const sendControl = router(connection, "control", (frames) => {
  const message = messageIn(frames, connection.key);
  const [, kind] =
    /^(interrupt|shutdown|kernel_info)_request$/.exec(message?.header.msg_type ?? "") ?? [];
  if (!message || kind === undefined) return;
  const content = kind === "kernel_info" ? KERNEL_INFO : { ...message.content, status: "ok" };
  sendControl(framesOf(replyType(message), content, message, connection.key));
  if (kind !== "kernel_info") stopCell();
  if (kind === "shutdown") setTimeout(() => tell("shutdown"), LAST_REPLY_MS);
});

const senders = {
  shell: router(connection, "shell", (frames) => server.postMessage(frames)),
  iopub: publisher(connection, "iopub"),
};
server.on("message", ({ channel, frames }: Outgoing) => senders[channel](frames));
// Clients connect to it, though no cell asks for input.
router(connection, "stdin", () => undefined);
echo(connection, "hb");

// JupyterLab may be killed while a cell loops.
whenParentEnds(endProcess);
