import { fork } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { InputError, messageOf } from "../../base/errors";
import { inPackage } from "../paths";
import { LIMITS } from "../../limits";
import { OUT_OF_TIME, startWatchdog, TASKS } from "../processor-time";
import type { Task } from "../processor-time";

type Message =
  | { type: "ready" }
  | { type: "progress"; value: unknown }
  | { type: "reply"; value: unknown }
  | { type: "failure"; message: string; isInputError: boolean };

const TUNING_FLAGS = [
  // Most of what a hand-in allocates is dead before a space of this many megabytes is full.
  "--min-semi-space-size=16",
  // Loading alone would otherwise set off several full collections.
  "--initial-old-space-size=128",
  // Every core has a helper on it already.
  "--single-threaded-gc",
  // Node 20 optimises much code that a helper hardly runs again, on a core that the other helper needs. Later versions lack the flag.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1000000"] : []),
];

/** The helper died in the middle of a request. */
export class HelperLost extends Error {
  /** @param cause the task that overran, a crash in the helper's own work, or a signal from outside */
  public constructor(
    message: string,
    public override readonly cause: Task | "crash" | "outside",
  ) {
    super(message);
  }
}

/** A process that does one stage of grading. A process, unlike a thread, can be killed safely whatever it is doing. */
export class Helper<Request, Progress = never> {
  private child: ChildProcess | undefined;
  private isReady = false;
  private lastWords = "";

  /** @param script its path under dist/ */
  public constructor(
    private readonly script: string,
    private readonly nodeFlags: string[],
    private readonly environment: NodeJS.ProcessEnv = {},
  ) {}

  /** Starts the process ahead of need, so that it loads while something else goes on. */
  public start(): ChildProcess {
    if (this.child) return this.child;
    // Helpers use no network, and reading certificates would triple the time that Node takes to start.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...this.environment };
    const child = fork(inPackage("dist", this.script), {
      env,
      execArgv: [...TUNING_FLAGS, ...this.nodeFlags],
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

  /** Sends one request. The caller waits for the reply before it sends another. */
  public ask<Reply>(request: Request, onProgress?: (progress: Progress) => void): Promise<Reply> {
    const child = this.start();
    return new Promise((resolve, reject) => {
      let fellSilent = false;
      const silence = setTimeout(() => {
        fellSilent = true;
        child.kill("SIGKILL");
      }, LIMITS.helperSilenceMs);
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
        else
          reject(
            message.isInputError ? new InputError(message.message) : new Error(message.message),
          );
      };
      const onClose = (status: number | null, signal: NodeJS.Signals | null): void => {
        settle();
        const message =
          `${this.script} ended with ${signal ?? `status ${status}`}. ${this.lastWords}`.trim();
        const overrun = TASKS.find((task) => this.lastWords.includes(OUT_OF_TIME + task));
        // Windows has no signals, and gives a process that was ended the status 1.
        const wasKilled =
          ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"].includes(signal ?? "") ||
          (status === 1 && this.lastWords === "");
        if (fellSilent)
          reject(
            new Error(
              `${this.script} did not answer for ${LIMITS.helperSilenceMs / 60_000} minutes.`,
            ),
          );
        else if (this.isReady || wasKilled)
          reject(new HelperLost(message, overrun ?? (wasKilled ? "outside" : "crash")));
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

/** The helper's side: answers requests one at a time, until its parent goes. */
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
