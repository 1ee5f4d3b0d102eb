// What Node does around each piece of a program: `process.nextTick`, and errors that nothing catches.
import { setMethods } from "../install";

type Job = (...args: unknown[]) => unknown;
export type Uncaught = (kind: "uncaughtException" | "unhandledRejection", error: unknown) => void;

const later = queueMicrotask;
const soon = setImmediate;

export class Turns {
  private readonly ticks: (() => unknown)[] = [];
  /** The promises that something waits for. */
  private readonly handled = new WeakSet<object>();

  public constructor(private readonly onUncaught: Uncaught) {
    const { handled } = this;
    // `await` and `then` both ask a promise for its class.
    void Object.defineProperty(Promise.prototype, "constructor", {
      get(this: object): unknown {
        handled.add(this);
        return Promise;
      },
      set(this: object, value: unknown): void {
        setMethods(this, { constructor: value });
      },
    });
  }

  public readonly turn = (work: () => unknown): void => {
    this.attempt(work);
    for (const tick of this.ticks) this.attempt(tick);
    this.ticks.length = 0;
  };

  public readonly dropped = (value: unknown): void => {
    if (!(value instanceof Promise) || this.handled.has(value)) return;
    value.catch((error: unknown) => {
      // An endless loop has been stopped. No later turn will come, and this error knows the line.
      if (
        error instanceof Error &&
        error.name === "InternalError" &&
        error.message === "interrupted"
      )
        this.onUncaught("unhandledRejection", error);
      else soon(() => this.handled.has(value) || this.onUncaught("unhandledRejection", error));
    });
    this.handled.delete(value);
  };

  public readonly nextTick = (job: Job, ...args: unknown[]): void => {
    if (this.ticks.push(() => job(...args)) === 1) this.queueMicrotask(() => undefined);
  };

  public readonly queueMicrotask = (job: Job): void => later(() => this.turn(job));

  /** The same as one of the timers' functions, but for watching what its callback gives. */
  public watching(timer: Job): Job {
    return (callback, ...others) => {
      if (typeof callback !== "function")
        throw new TypeError('The "callback" argument must be a function');
      return timer((...args: unknown[]) => this.dropped((callback as Job)(...args)), ...others);
    };
  }

  private attempt(work: () => unknown): void {
    try {
      this.dropped(work());
    } catch (error) {
      this.onUncaught("uncaughtException", error);
    }
  }
}
