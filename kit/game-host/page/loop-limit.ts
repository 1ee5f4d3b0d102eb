// Ends a student's endless loop before it freezes the page.
const LIMIT_SECONDS = 2;
const ROUNDS_BETWEEN_LOOKS = 64;

// Counted since the page last had its turn.
let rounds = 0;
let deadline = 0;
let isOverdue = false;

function beginAnew(): void {
  [rounds, isOverdue] = [0, false];
}

/** Once it has thrown it goes on throwing, so that a `catch` cannot keep an outer loop going. */
export function countRound(): void {
  if (rounds++ === 0) {
    deadline = performance.now() + 1000 * LIMIT_SECONDS;
    queueMicrotask(beginAnew);
  }
  isOverdue ||= rounds % ROUNDS_BETWEEN_LOOKS === 0 && performance.now() > deadline;
  if (isOverdue)
    throw new Error(`A loop was still running after ${LIMIT_SECONDS} seconds. What should end it?`);
}
