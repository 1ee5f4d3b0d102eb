// The far side of a WorkerProcess.
import { InputError, messageOf } from "../../base/errors";
import { startWatchdog } from "../processor-time";
import type { Message } from "./worker-process";

/** Answers requests one at a time, until its parent goes. */
export function serve<Request, Progress = never>(
  answer: (request: Request, report: (progress: Progress) => Promise<void>) => unknown,
): void {
  const send = (message: Message): Promise<void> =>
    new Promise((resolve) => process.send?.(message, () => resolve()));
  process.on("disconnect", () => process.exit());
  process.on("message", ({ request }: { request: Request }) => {
    Promise.resolve()
      .then(() => answer(request, (value) => send({ type: "progress", value })))
      .then(
        (value) => send({ type: "reply", value }),
        (error: unknown) =>
          send({
            type: "failure",
            message: messageOf(error),
            isInputError: error instanceof InputError,
          }),
      )
      .catch(() => process.exit(1));
  });
  startWatchdog();
  void send({ type: "ready" });
}
