// Timers on a clock of their own, which jumps to the next one. So waiting takes no time, and is the same everywhere.
import type { Timers } from "../../sandbox/guest/globals";

interface Timer {
  due: number;
  /** For an interval. */
  period?: number;
  /** Whether a program that has nothing else to do ends without it. */
  isUnreferenced?: boolean;
  fire(): void;
}

type Callback = (...args: unknown[]) => unknown;

const FRAME_MS = 16;

export class EventLoop implements Timers {
  public elapsed = 0;
  /** By their handles, which are objects, so that nobody can guess another's. */
  private readonly timers = new Map<unknown, Timer>();

  public readonly globals = {
    setTimeout: (callback: Callback, delay?: number, ...args: unknown[]): object =>
      this.add(() => callback(...args), delayOf(delay)),
    setInterval: (callback: Callback, delay?: number, ...args: unknown[]): object =>
      this.add(() => callback(...args), delayOf(delay), delayOf(delay)),
    setImmediate: (callback: Callback, ...args: unknown[]): object =>
      this.add(() => callback(...args), 0),
    requestAnimationFrame: (callback: Callback): object =>
      this.add(() => callback(this.elapsed), FRAME_MS),
    cancelAnimationFrame: (handle: unknown): void => void this.timers.delete(handle),
    clearTimeout: (handle: unknown): void => void this.timers.delete(handle),
    clearInterval: (handle: unknown): void => void this.timers.delete(handle),
    clearImmediate: (handle: unknown): void => void this.timers.delete(handle),
  };

  /** When the next timer is due, if any keeps a program going. */
  public get nextDue(): number | undefined {
    const timers = [...this.timers.values()];
    if (timers.every(({ isUnreferenced }) => isUnreferenced)) return undefined;
    return timers.reduce((soonest, { due }) => Math.min(soonest, due), Infinity);
  }

  /** @returns false if no timer is left */
  public fireNext(onError: (error: unknown) => void): boolean {
    let next: [handle: unknown, timer: Timer] | undefined;
    for (const entry of this.timers) if (!next || entry[1].due < next[1].due) next = entry;
    if (!next) return false;
    const [handle, timer] = next;
    this.elapsed = Math.max(this.elapsed, timer.due);
    this.timers.delete(handle);
    if (timer.period) this.timers.set(handle, { ...timer, due: this.elapsed + timer.period });
    try {
      timer.fire();
    } catch (error) {
      onError(error);
    }
    return true;
  }

  private add(fire: () => void, delay: number, period?: number): object {
    const marking = (isUnreferenced: boolean) => (): object => {
      Object.assign(this.timers.get(handle) ?? {}, { isUnreferenced });
      return handle;
    };
    const handle: object = { ref: marking(false), unref: marking(true) };
    this.timers.set(handle, { fire, period, due: this.elapsed + delay });
    return handle;
  }
}

/** As in Node, at least a millisecond. */
function delayOf(delay: number | undefined): number {
  return Math.max(1, Math.trunc(Number(delay)) || 1);
}
