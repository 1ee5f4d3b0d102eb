// How the ■ button reaches a cell. On Unix it is a signal, which tslab handles. Windows has none, so there it is a message.
import fs from "node:fs";
import { MessageChannel, Worker } from "node:worker_threads";
import type { ControlEvent, ControlSettings } from "./control-thread";
import type { Executor } from "./tslab";

const isCellRunning = new Int32Array(new SharedArrayBuffer(4));

/** Call this once a cell is compiled. The compiler would not survive being stopped. */
export function cellBegins(): void {
  Atomics.store(isCellRunning, 0, 1);
}

/**
 * Takes the control channel from tslab, which listens to it only between cells.
 * @returns the executor to use, and a connection file for tslab
 */
export function interruptibleByMessage(
  executor: Executor,
  connectionFile: string,
): { executor: Executor; connectionFile: string } {
  const connection = JSON.parse(fs.readFileSync(connectionFile, "utf8")) as {
    transport: string;
    ip: string;
    control_port: number;
    key: string;
  };
  const ownFile = `${connectionFile}.tslab`;
  fs.writeFileSync(ownFile, JSON.stringify({ ...connection, control_port: "*" }), { mode: 0o600 });

  let finishCell = (_succeeded: boolean): void => undefined;
  const workerData: ControlSettings = {
    isCellRunning,
    key: connection.key,
    address: `${connection.transport}://${connection.ip}:${connection.control_port}`,
  };
  new Worker(require.resolve("./control-thread"), { workerData }).on(
    "message",
    (event: ControlEvent) => {
      if (event === "shutdown") {
        fs.rmSync(ownFile, { force: true });
        // An ordinary exit would wait for the thread, which waits on its socket.
        process.kill(process.pid, "SIGKILL");
      }
      if (event === "interrupt") return executor.interrupt();
      Atomics.store(isCellRunning, 0, 0);
      console.error("Stopped.");
      finishCell(false);
    },
  );

  // Termination unwinds the whole stack, so a cell starts from a message, with nothing of ours or of Node's timers below it.
  const { port1, port2 } = new MessageChannel();
  port2.on("message", (cell: string) => {
    const done = executor.execute(cell);
    Atomics.store(isCellRunning, 0, 0);
    done.then(finishCell, (error: unknown) => {
      console.error(error);
      finishCell(false);
    });
  });
  const execute = (cell: string): Promise<boolean> =>
    new Promise((resolve) => {
      finishCell = resolve;
      port1.postMessage(cell);
    });
  return { executor: { ...executor, execute }, connectionFile: ownFile };
}
