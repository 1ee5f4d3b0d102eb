import type { ChildProcess } from "node:child_process";
import { LIMITS } from "../../limits";
import { errorOf, ProcessLost } from "../../processes/worker";
import type { Message, StageWorker, WorkerName } from "../../processes/worker";
import { OUT_OF_TIME, TASKS } from "../processor-time";
import { discardSnapshot } from "./snapshot";
import { startProcess } from "./start-process";

/** Node prints a long stack after it has said why it ends. */
const LAST_WORDS_LENGTH = 10_000;

/** A process that does one stage of grading. A process, unlike a thread, can be killed safely whatever it is doing. */
export class WorkerProcess<Request, Progress = never> implements StageWorker<Request, Progress> {
  private child: ChildProcess | undefined;
  private isReady = false;
  private lastWords = "";

  /** @param bundle its name in dist/bundles/ */
  public constructor(
    private readonly bundle: WorkerName,
    private readonly environment: NodeJS.ProcessEnv = {},
  ) {}

  public start(): ChildProcess {
    if (this.child) return this.child;
    const child = startProcess(this.bundle, this.environment);
    [this.child, this.isReady, this.lastWords] = [child, false, ""];
    child.stderr?.on(
      "data",
      (data: Buffer) =>
        void (this.lastWords = (this.lastWords + data.toString()).slice(-LAST_WORDS_LENGTH)),
    );
    child.on("message", (message: Message) => void (this.isReady ||= message.type === "ready"));
    child.on("error", (error) => void (this.lastWords += error.message));
    child.on("close", () => {
      if (this.child !== child) return;
      this.child = undefined;
      if (this.wasRefused(child)) discardSnapshot();
    });
    return child;
  }

  public ask<Reply>(request: Request, onProgress?: (progress: Progress) => void): Promise<Reply> {
    const child = this.start();
    return new Promise((resolve, reject) => {
      let fellSilent = false;
      const silence = setTimeout(() => {
        fellSilent = true;
        child.kill("SIGKILL");
      }, LIMITS.workerSilenceMs);
      const settle = (): void => {
        clearTimeout(silence);
        child.off("message", onMessage).off("close", onClose);
      };
      const onMessage = (message: Message): void => {
        silence.refresh();
        if (message.type === "progress") onProgress?.(message.value as Progress);
        if (message.type !== "reply" && message.type !== "failure") return;
        settle();
        if (message.type === "reply") resolve(message.value as Reply);
        else reject(errorOf(message));
      };
      const onClose = (status: number | null, signal: NodeJS.Signals | null): void => {
        settle();
        const message =
          `The ${this.bundle} process ended with ${signal ?? `status ${status}`}. ${this.lastWords}`.trim();
        const overrun = TASKS.find((task) => this.lastWords.includes(OUT_OF_TIME + task));
        // Windows has no signals, and gives a process that was ended the status 1.
        const wasKilled =
          ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"].includes(signal ?? "") ||
          (status === 1 && this.lastWords === "");
        if (fellSilent)
          reject(
            new Error(
              `The ${this.bundle} process did not answer for ${LIMITS.workerSilenceMs / 60_000} minutes.`,
            ),
          );
        else if (this.wasRefused(child)) reject(new ProcessLost(message, "outside"));
        else if (this.isReady || wasKilled)
          reject(new ProcessLost(message, overrun ?? (wasKilled ? "outside" : "crash")));
        else reject(new Error(message));
      };
      child.on("message", onMessage).on("close", onClose);
      child.send({ request });
    });
  }

  public stop(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  /** Whether it ended before it was ready, and may do better without its snapshot. */
  private wasRefused({ killed, spawnargs }: ChildProcess): boolean {
    return !this.isReady && !killed && spawnargs.includes("--snapshot-blob");
  }
}
