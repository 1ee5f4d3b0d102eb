// The far side of a WebWorker.
import { outcomeOf } from "../../processes/worker";
import type { Message } from "../../processes/worker";
import { onTask } from "../clock";
import type { RunningTask } from "../clock";
import { addFiles } from "../files";
import type { Pack } from "../files";
import { useBrowserHost } from "../host";

export type WorkerMessage = Message | { type: "task"; running: RunningTask | undefined };

/** @param prepare is called once, when the files have come */
export function serve<Request, Progress = never>(
  answer: (request: Request, report: (progress: Progress) => void) => unknown,
  prepare?: () => Promise<void>,
): void {
  const send = (message: WorkerMessage): void => postMessage(message);
  let ready: Promise<void> | undefined;
  useBrowserHost();
  onTask((running) => send({ type: "task", running }));
  onmessage = async ({
    data,
  }: MessageEvent<{ packs: Pack[] } | { request: Request }>): Promise<void> => {
    if ("packs" in data) {
      data.packs.forEach(addFiles);
      ready = prepare?.();
      return;
    }
    send(
      await outcomeOf(async () => {
        await ready;
        return answer(data.request, (value) => send({ type: "progress", value }));
      }),
    );
  };
}
