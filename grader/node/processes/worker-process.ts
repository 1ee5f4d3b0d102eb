import { fork } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { LIMITS } from "../../limits";
import { errorOf, ProcessLost } from "../../processes/worker";
import type { Message, StageWorker, WorkerName } from "../../processes/worker";
import { inPackage } from "../paths";
import { OUT_OF_TIME, TASKS } from "../processor-time";

const SUPERVISOR = inPackage("dist", "grader", "node", "processes", "supervisor.js");

// docs/performance.md says what each flag saves.
/** Node 20 optimises much code that a worker hardly runs again. Later versions lack the flag. */
const OPTIMISE_LATER = process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : [];

/** Optimising QuickJS takes longer than one hand-in's checks do, so it waits until much code has run. */
const OPTIMISE_QUICKJS_LATER = "--wasm-tiering-budget=500000000";

/** Without an initial size, loading alone sets off several full collections. */
const HEAP_FLAGS: Record<WorkerName, string[]> = {
  compiler: ["--initial-old-space-size=128", `--max-old-space-size=${LIMITS.analysisHeapMb}`],
  checks: ["--initial-old-space-size=64"],
};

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
    // Workers use no network, and reading certificates would triple the time that Node takes to start.
    // The sandbox takes its time zone from the process, and a grade must be the same everywhere.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...this.environment, TZ: "UTC" };
    const child = fork(SUPERVISOR, [inPackage("dist", "bundles", `${this.bundle}.js`)], {
      env,
      execArgv: [...OPTIMISE_LATER, OPTIMISE_QUICKJS_LATER, ...HEAP_FLAGS[this.bundle]],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    [this.child, this.isReady, this.lastWords] = [child, false, ""];
    child.stderr?.on(
      "data",
      (data: Buffer) => void (this.lastWords = (this.lastWords + data.toString()).slice(-2000)),
    );
    child.on("message", (message: Message) => void (this.isReady ||= message.type === "ready"));
    child.on("error", (error) => void (this.lastWords += error.message));
    child.on("close", () => void (this.child = this.child === child ? undefined : this.child));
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
}
