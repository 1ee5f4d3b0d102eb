// Helpers such as `check` take time, but beginners have not met `await`. So the kernel waits for them before a cell ends.
const tracked = new WeakSet<object>();
let queue: Promise<unknown> = Promise.resolve();

/** Runs a helper after those that the cell called before it, so that outputs keep their order. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch((error: unknown) =>
    console.error(error instanceof Error ? error.message : error),
  );
  tracked.add(done);
  return done;
}

export function isHelperPromise(value: unknown): boolean {
  return tracked.has(value as object);
}

export function helpersFinished(): Promise<unknown> {
  return queue;
}
