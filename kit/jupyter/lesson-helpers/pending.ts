// Helpers such as `check` take time, but beginners have not met `await`. So the kernel waits for them before a cell ends.
import pLimit from "p-limit";
import { messageOf } from "../../../grader/base";

/** An endless loop of calls would fill the memory before the first had its turn. */
const MAX_WAITING = 200;

const tracked = new WeakSet<object>();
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
  done.catch((error: unknown) => signal.aborted || console.error(messageOf(error)));
  tracked.add(done);
  return done;
}

export function isHelperPromise(value: unknown): boolean {
  return tracked.has(value as object);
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
