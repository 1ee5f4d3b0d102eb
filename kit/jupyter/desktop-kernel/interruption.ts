// How the ■ button reaches a cell: as a message that a thread answers.
import { MessageChannel, Worker } from "node:worker_threads";
import { endProcess } from "../../../grader/node";
import { Stopped } from "../cells/errors";
import { CELL } from "./cell-state";
import type { ControlEvent, ControlSettings } from "./control-thread";
import type { Connection } from "./wire";

const cellState = new Int32Array(new SharedArrayBuffer(4));
const stopPressed = new Int32Array(new SharedArrayBuffer(4));

/** How to fail the code that has begun and not returned. What was ended in the middle stays here. */
const underWay = new Set<(error: Stopped) => void>();

/** A stop that is on its way lands here, and not in whatever would run next. @returns whether the cell was running */
function leaveRunning(next: number): boolean {
  for (;;) {
    const state = Atomics.compareExchange(cellState, 0, CELL.running, next);
    if (state !== CELL.stopping) return state === CELL.running;
  }
}

/** A cell that was ended in the middle of a message would leave its socket broken. */
export function whileSending(send: () => void): void {
  if (!leaveRunning(CELL.sending)) return send();
  try {
    send();
  } finally {
    if (Atomics.compareExchange(cellState, 0, CELL.sending, CELL.running) === CELL.stopAsked) {
      Atomics.store(cellState, 0, CELL.stopping);
      Atomics.notify(cellState, 0);
      leaveRunning(CELL.idle);
    }
  }
}

/** A press of ■ counts only for the cell that was under way. */
export function forgetStop(): void {
  Atomics.store(stopPressed, 0, 0);
}

/**
 * Throws only once the thread can no longer end the cell. An error that is thrown rejects a promise,
 * and Node swallows a termination that lands while it takes note of a rejection.
 * @throws Stopped if ■ was pressed
 */
function stopIfPressed(): void {
  if (Atomics.load(stopPressed, 0) === 0) return;
  leaveRunning(CELL.idle);
  throw new Stopped();
}

/** A loop that waits, as with `await`, is out of the thread's reach. So after a press of ■, it ends where it next prints. */
export function stopAtPrinting(): void {
  for (const name of ["log", "info", "debug", "warn"] as const) {
    const print = console[name];
    console[name] = (...values: unknown[]): void => {
      const isInReach = Atomics.load(cellState, 0) !== CELL.idle;
      if (!isInReach) stopIfPressed();
      print(...values);
    };
  }
}

/**
 * Call this once a cell is compiled. The compiler would not survive being stopped.
 * @throws Stopped if ■ was pressed meanwhile
 */
export function cellBegins(): void {
  Atomics.store(cellState, 0, CELL.running);
  stopIfPressed();
}

/** @throws Stopped if the code was ended in the middle */
export function stoppably<Value>(run: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    // Termination unwinds the whole stack, so this starts from a message, with nothing of ours or of Node's timers below it.
    const { port1, port2 } = new MessageChannel();
    port2.on("message", () => {
      port2.close();
      underWay.add(reject);
      const done = run();
      leaveRunning(CELL.idle);
      Atomics.store(cellState, 0, CELL.idle);
      underWay.delete(reject);
      done.then(resolve, reject);
    });
    port1.postMessage("run");
  });
}

/** For a student's function that a helper calls after the cell's own code has returned. */
export function callStoppably<Value>(call: () => Value): Promise<Value> {
  return stoppably(
    () =>
      new Promise((resolve) => {
        cellBegins();
        resolve(call());
      }),
  );
}

/** @param interrupt ends whatever the cell is waiting for */
export function listenForStop(connection: Connection, interrupt: () => void): void {
  const workerData: ControlSettings = { connection, cellState, stopPressed };
  // Some clients send a signal whatever the kernel asks for.
  process.on("SIGINT", () => {
    Atomics.store(stopPressed, 0, 1);
    interrupt();
  });
  new Worker(require.resolve("./control-thread"), { workerData }).on(
    "message",
    (event: ControlEvent) => {
      if (event === "shutdown") endProcess();
      interrupt();
      if (event !== "terminated") return;
      for (const reject of underWay) reject(new Stopped());
      underWay.clear();
    },
  );
}
