import { errorOf, ProcessLost } from "../../processes/worker";
import type { StageWorker } from "../../processes/worker";
import type { Pack } from "../files";
import { workerScriptName } from "../places";
import type { WorkerMessage } from "./serve";

/** Starts a worker from the script that lies in one of the packs. */
export function workerFrom(name: string, packs: Pack[]): Worker {
  const [script] = packs.flatMap((pack) => pack.get(workerScriptName(name)) ?? []);
  const url = URL.createObjectURL(new Blob([script as BlobPart], { type: "text/javascript" }));
  const worker = new Worker(url, { name });
  worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  return worker;
}

/** A thread that does one stage of grading. It is ended when a task overruns. */
export class WebWorker<Request, Progress = never> implements StageWorker<Request, Progress> {
  private worker: Promise<Worker> | undefined;
  /** Fails the request that is under way. */
  private abandon: ((error: Error) => void) | undefined;

  public constructor(
    private readonly name: string,
    private readonly packs: () => Promise<Pack[]>,
  ) {}

  public start(): Promise<Worker> {
    if (this.worker) return this.worker;
    this.worker = this.packs().then((packs) => {
      const worker = workerFrom(this.name, packs);
      worker.postMessage({ packs });
      return worker;
    });
    // A download that failed is tried again.
    this.worker.catch(() => (this.worker = undefined));
    return this.worker;
  }

  public async ask<Reply>(
    request: Request,
    onProgress?: (progress: Progress) => void,
  ): Promise<Reply> {
    const worker = await this.start();
    let overrun: ReturnType<typeof setTimeout> | undefined;
    return new Promise<Reply>((resolve, reject) => {
      const lose = (cause: ProcessLost["cause"], why: string): void => {
        reject(new ProcessLost(`The ${this.name} worker ${why}.`, cause));
        this.stop();
      };
      this.abandon = reject;
      worker.onerror = ({ message }): void => lose("crash", `failed: ${message}`);
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>): void => {
        if (data.type === "progress") onProgress?.(data.value as Progress);
        if (data.type === "reply") resolve(data.value as Reply);
        if (data.type === "failure") reject(errorOf(data));
        if (data.type !== "task") return;
        clearTimeout(overrun);
        const { running } = data;
        overrun =
          running && setTimeout(() => lose(running.task, "did not finish"), running.limitMs);
      };
      worker.postMessage({ request });
    }).finally(() => clearTimeout(overrun));
  }

  public stop(): void {
    this.abandon?.(new Error("Stopped."));
    this.worker?.then((worker) => worker.terminate()).catch(() => undefined);
    this.worker = undefined;
  }
}
