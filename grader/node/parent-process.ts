import { codeOf } from "../base/errors";

const POLL_MS = 500;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}

/** A parent that is killed sends no word. Unix then gives this process another parent, and Windows keeps the dead one's id. */
export function whenParentEnds(action: () => void, ...others: number[]): void {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent && [parent, ...others].every(isRunning)) return;
    clearInterval(timer);
    action();
  }, POLL_MS).unref();
}

/** `process.exit` would end only one thread, or wait for another. */
export function endProcess(): void {
  process.kill(process.pid, "SIGKILL");
}
