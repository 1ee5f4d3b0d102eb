import type { Clock } from "../host";
import { TASK_LIMITS } from "../limits";
import type { Task } from "../limits";

/** A browser tells no processor time, and may run on a slow tablet, so a limit on the clock is this much longer. */
const SLOWNESS = 3;

export interface RunningTask {
  task: Task;
  limitMs: number;
}

let running: RunningTask | undefined;
let listener: ((task: RunningTask | undefined) => void) | undefined;

/** A stalled worker is ended by whoever started it, who must therefore hear what it is at. */
export function onTask(listen: typeof listener): void {
  listener = listen;
}

export const clock: Clock = {
  deadlineIn(limitMs): () => boolean {
    const end = performance.now() + SLOWNESS * limitMs;
    return () => performance.now() > end;
  },
  beginTask(task, stretch = 1): () => void {
    const outer = running;
    listener?.((running = { task, limitMs: SLOWNESS * stretch * TASK_LIMITS[task] }));
    return () => listener?.((running = outer));
  },
  // A timer would be held back for milliseconds, and in a hidden tab for a second.
  nextTurn: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (): void => resolve(port1.close());
      port2.postMessage("");
    }),
};
