import { outputOf } from "../../kit/setup/programs.js";
import { codeOf } from "../base/errors";

const POLL_MS = 500;

function exists(pid: number): boolean {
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
    if (process.ppid === parent && [parent, ...others].every(exists)) return;
    clearInterval(timer);
    action();
  }, POLL_MS).unref();
}

/** npm runs a script through a shell, which on some systems stays in between, and outlives npm. */
export function whenNpmEnds(action: () => void): void {
  if (process.env.npm_lifecycle_event === undefined) return;
  const [, npm] =
    /^(\d+)\s+\S*sh$/.exec(
      outputOf("ps", ["-o", "ppid=", "-o", "comm=", "-p", String(process.ppid)]) ?? "",
    ) ?? [];
  whenParentEnds(action, ...(npm ? [Number(npm)] : []));
}
