// Helpers such as `check` take time, but beginners have not met `await`. So the kernel waits for them before a cell ends.
import pLimit from "p-limit";
import { InputError, messageOf } from "../../../grader/base";

/** An endless loop of calls would fill the memory before the first had its turn. */
const MAX_WAITING = 200;

const tracked = new WeakSet<object>();
const refusals = new Set<string>();
let queue = pLimit(1);
let stop = new AbortController();

/**
 * Runs a helper after those that the cell called before it, so that outputs keep their order.
 * @param work must show nothing more once its signal is aborted
 */
export function inTurn(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  if (queue.pendingCount >= MAX_WAITING) {
    stopHelpers();
    throw new Error(
      "This cell asks for hundreds of checks, games or maps. Look for a loop that never ends.",
    );
  }
  const { signal } = stop;
  const done = queue(() => (signal.aborted ? undefined : work(signal)));
  done.catch((error: unknown) => {
    if (signal.aborted) return;
    if (error instanceof InputError) refusals.add(error.message);
    else console.error(messageOf(error));
  });
  tracked.add(done);
  return done;
}

export function isHelperPromise(value: unknown): boolean {
  return tracked.has(value as object);
}

/** What helpers have refused to do, such as to check a step that does not exist. It fails the cell, so that `verify` sees it. */
export function takeRefusals(): string | undefined {
  const text = [...refusals].join("\n");
  refusals.clear();
  return text || undefined;
}

/** For the ■ button. */
export function stopHelpers(): void {
  stop.abort();
  [stop, queue] = [new AbortController(), pLimit(1)];
}

/** @returns false if they were stopped first */
export function helpersFinished(): Promise<boolean> {
  const { signal } = stop;
  return new Promise((resolve) => {
    signal.onabort = (): void => resolve(false);
    void queue(() => resolve(true));
  });
}
