// The far side of a WorkerProcess.
import { outcomeOf } from "../../processes/worker";
import type { Message } from "../../processes/worker";
import { startWatchdog } from "../processor-time";

/** Answers requests one at a time, until its parent goes. */
export function serve<Request, Progress = never>(
  answer: (request: Request, report: (progress: Progress) => Promise<void>) => unknown,
): void {
  const send = (message: Message): Promise<void> =>
    new Promise((resolve) => process.send?.(message, () => resolve()));
  process.on("disconnect", () => process.exit());
  process.on("message", ({ request }: { request: Request }) => {
    outcomeOf(() => answer(request, (value) => send({ type: "progress", value })))
      .then(send)
      .catch(() => process.exit(1));
  });
  startWatchdog();
  void send({ type: "ready" });
}
