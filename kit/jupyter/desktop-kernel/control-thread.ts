// Answers Jupyter's control channel and heartbeat in a thread of its own, so that the ■ button is heard while a cell loops.
import { Session } from "node:inspector";
import { parentPort, workerData } from "node:worker_threads";
import { Reply, Router } from "zeromq";
import { endProcess, whenParentEnds } from "../../../grader/node";
import { KERNEL_INFO } from "../cells/kernel-info";
import { CELL } from "./cell-state";
import { addressOf, framesOf, messageIn, replyType } from "./wire";
import type { Connection } from "./wire";

export interface ControlSettings {
  connection: Connection;
  /** Holds one of CELL. */
  cellState: Int32Array;
  /** Holds 1 from a press of ■ until the next cell. */
  stopPressed: Int32Array;
}

/** What the thread tells the kernel. After "terminated", the cell's code is gone and will never return. */
export type ControlEvent = "interrupt" | "terminated" | "shutdown";

/** The socket sends from a thread of its own, which must get its turn before the process ends. */
const LAST_REPLY_MS = 500;
/** A termination takes effect at once, or never. */
const LOST_AFTER_MS = 5000;

const { connection, cellState, stopPressed } = workerData as ControlSettings;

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

async function serveControl(): Promise<void> {
  const socket = new Router();
  await socket.bind(addressOf(connection, "control"));
  for await (const frames of socket) {
    const message = messageIn(frames, connection.key);
    const [, kind] =
      /^(interrupt|shutdown|kernel_info)_request$/.exec(message?.header.msg_type ?? "") ?? [];
    if (!message || kind === undefined) continue;
    const content = kind === "kernel_info" ? KERNEL_INFO : { ...message.content, status: "ok" };
    await socket.send(framesOf(replyType(message), content, message, connection.key));
    if (kind !== "kernel_info") stopCell();
    if (kind === "shutdown") setTimeout(() => tell("shutdown"), LAST_REPLY_MS);
  }
}

async function serveHeartbeat(): Promise<void> {
  const socket = new Reply();
  await socket.bind(addressOf(connection, "hb"));
  for await (const frames of socket) await socket.send(frames);
}

void serveControl();
void serveHeartbeat();

// JupyterLab may be killed while a cell loops.
whenParentEnds(endProcess);
