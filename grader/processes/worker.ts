// What the core knows of the workers that run its heavy stages. Node's are processes, and a browser's are threads.
import { InputError, messageOf } from "../base/errors";
import type { Task } from "../limits";

export type WorkerName = "compiler" | "checks";

export type Message =
  | { type: "ready" }
  | { type: "progress"; value: unknown }
  | { type: "reply"; value: unknown }
  | { type: "failure"; message: string; isInputError: boolean };

export interface StageWorker<Request, Progress = never> {
  /** Starts it ahead of need, so that it loads while something else goes on. */
  start(): unknown;
  /** Sends one request. The caller waits for the reply before it sends another. */
  ask<Reply>(request: Request, onProgress?: (progress: Progress) => void): Promise<Reply>;
  stop(): void;
}

/** The worker died in the middle of a request. */
export class ProcessLost extends Error {
  /** @param cause the task that overran, a crash in the worker's own work, or a signal from outside */
  public constructor(
    message: string,
    public override readonly cause: Task | "crash" | "outside",
  ) {
    super(message);
  }
}

/** On the worker's side: how a piece of work ended, as a message. */
export async function outcomeOf(work: () => unknown): Promise<Message> {
  try {
    return { type: "reply", value: await work() };
  } catch (error) {
    return {
      type: "failure",
      message: messageOf(error),
      isInputError: error instanceof InputError,
    };
  }
}

export function errorOf({ message, isInputError }: Message & { type: "failure" }): Error {
  return isInputError ? new InputError(message) : new Error(message);
}

/** In a class. The compiler's process holds most of the memory, and has half as much to do as the checks'. */
export const GRADERS_PER_COMPILER = 2;
