// The mocks of node:test, over jest's.
import { guardedJest, mockBehind, newMock, setView, spyOn } from "../guarded-mocks";
import type { Callable, Mock } from "../guarded-mocks";

const jest = guardedJest as Record<string, Callable>;

const CLEARING = {
  setTimeout: "clearTimeout",
  setInterval: "clearInterval",
  setImmediate: "clearImmediate",
};

function callsOf({ mock }: Mock): object[] {
  return mock.calls.map((args, index) => {
    const { type, value } = mock.results[index];
    const ending =
      type === "throw" ? { error: value, result: undefined } : { error: undefined, result: value };
    return { arguments: args, this: mock.contexts[index], ...ending };
  });
}

export class MockTracker {
  public readonly timers = {
    enable: (options: string[] | { apis?: string[]; now?: number | Date } = {}): void => {
      const { apis, now = 0 } = Array.isArray(options) ? { apis: options } : options;
      const kept = [...Object.entries(CLEARING), ["Date"]].filter(
        ([api]) => apis?.includes(api) === false,
      );
      jest.useFakeTimers({ now, doNotFake: ["queueMicrotask", "performance", ...kept.flat()] });
      this.undoing.push(this.timers.reset);
    },
    tick: (ms: number = 1): void => void jest.advanceTimersByTime(ms),
    runAll: (): void => void jest.runOnlyPendingTimers(),
    setTime: (now: number): void => void jest.setSystemTime(now),
    reset: (): void => void jest.useRealTimers(),
  };

  private readonly undoing: (() => void)[] = [];

  public fn(original?: Callable, implementation?: Callable): Callable {
    const front = newMock(typeof implementation === "function" ? implementation : original);
    return this.tracked(front, (mock) =>
      mock.mockImplementation(original ?? ((): void => undefined)),
    );
  }

  public method(
    object: object,
    key: string,
    implementation?: Callable,
    access?: "get" | "set",
  ): Callable {
    const front = spyOn(object, key, typeof access === "string" ? access : undefined);
    if (typeof implementation === "function") mockBehind(front)?.mockImplementation(implementation);
    return this.tracked(front, (mock) => mock.mockRestore());
  }

  public getter(object: object, key: string, implementation?: Callable): Callable {
    return this.method(object, key, implementation, "get");
  }

  public setter(object: object, key: string, implementation?: Callable): Callable {
    return this.method(object, key, implementation, "set");
  }

  public restoreAll(): void {
    for (const undo of this.undoing.splice(0).reverse()) undo();
  }

  public reset(): void {
    this.restoreAll();
  }

  private tracked(front: Callable, restore: (mock: Mock) => void): Callable {
    const mock = mockBehind(front) as Mock;
    // Jest forgets the calls when it restores, and Node does not.
    let before: object[] = [];
    const view = {
      get calls(): object[] {
        return [...before, ...callsOf(mock)];
      },
      callCount: (): number => view.calls.length,
      mockImplementation: (implementation: Callable): void =>
        void mock.mockImplementation(implementation),
      mockImplementationOnce: (implementation: Callable): void =>
        void mock.mockImplementationOnce(implementation),
      resetCalls: (): void => void ((before = []), mock.mockClear()),
      restore: (): void => void ((before = view.calls), restore(mock.mockClear())),
    };
    setView(front, view);
    this.undoing.push(view.restore);
    return front;
  }
}
