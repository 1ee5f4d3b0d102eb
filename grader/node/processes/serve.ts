// The far side of the checks' process. Its messages go by way of supervisor.ts.
import { parentPort } from "node:worker_threads";
import type { MessagePort } from "node:worker_threads";
import { outcomeOf } from "../../processes/worker";
import type { Message } from "../../processes/worker";
import { taskToWatch } from "../processor-time";

/** Answers requests one at a time, until its parent goes. */
export function serve<Request, Progress = never>(
  answer: (request: Request, report: (progress: Progress) => Promise<void>) => unknown,
): void {
  const port = parentPort as MessagePort;
  const unsent: (() => void)[] = [];
  /** Settles once the message has left the process, which the next check may take down. */
  const send = (message: Message): Promise<void> =>
    new Promise((resolve) => {
      port.postMessage(message);
      unsent.push(resolve);
    });
  port.on("message", (message: { request: Request } | "sent") => {
    if (message === "sent") return unsent.shift()?.();
    outcomeOf(() => answer(message.request, (value) => send({ type: "progress", value })))
      .then(send)
      .catch(() => process.exit());
  });
  port.postMessage(taskToWatch());
  void send({ type: "ready" });
}
