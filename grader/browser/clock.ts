import type { Clock } from "../host";

/** A browser tells no processor time, and a stalled worker is ended by whoever started it. */
export const clock: Clock = {
  deadlineIn(limitMs): () => boolean {
    const end = performance.now() + limitMs;
    return () => performance.now() > end;
  },
  beginTask: () => () => undefined,
  nextTurn: () => new Promise((resolve) => setTimeout(resolve)),
};
