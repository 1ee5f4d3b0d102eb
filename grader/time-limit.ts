import vm from "node:vm";
import { codeOf } from "../kit/base/errors";

/** Work was stopped by the clock. */
export class OutOfTime extends Error {
  /** @param wasStarved whether the machine was too busy to give the work its time, so that it deserves another try */
  public constructor(public readonly wasStarved: boolean) {
    super("out of time");
  }
}

/** Each new try after starvation gets this many times longer. */
export const PATIENCE_FACTORS = [1, 3, 9];

const context = vm.createContext({ work: undefined });
const script = new vm.Script("work()");

/** Milliseconds of processor time that this process has used. Unlike the clock, it does not run on under load. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Runs synchronous work, and stops it wherever it is, WebAssembly included, once its time is up.
 * @param patience stretches the wait on the clock, for a machine that was found to be busy
 */
export function withinTime<T>(limitMs: number, patience: number, work: () => T): T {
  const start = processorMs();
  context.work = work;
  try {
    return script.runInContext(context, { timeout: Math.ceil(limitMs * patience) }) as T;
  } catch (error) {
    if (codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw new OutOfTime(processorMs() - start < limitMs * 0.7);
    throw error;
  } finally {
    context.work = undefined;
  }
}

/** Gives a cheap test of whether work has used up its processor time. */
export function deadlineIn(limitMs: number): () => boolean {
  const [clockEnd, processorEnd] = [performance.now() + limitMs, processorMs() + limitMs];
  return () => performance.now() > clockEnd && processorMs() > processorEnd;
}
