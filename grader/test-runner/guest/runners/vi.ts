// What vitest's `vi` has beside the methods of `jest`, or has in another way.
import { throughDoor } from "../replaced-built-ins";
import { guardedJest, mockBehind, newMock } from "../guarded-mocks";
import type { Callable, Mock } from "../guarded-mocks";
import { realGlobal } from "../secrets";
import { realTimers } from "./runner";

type Waiting = number | { timeout?: number; interval?: number };

const jest = guardedJest as Record<string, Callable>;
const undoing = { globals: [] as (() => void)[], environment: [] as (() => void)[] };
const implementations = new Map<Mock, Callable>();
let hasFakeTimers = false;

function stub(owner: object, key: string, value: unknown, undo: (() => void)[]): void {
  const before: unknown = Reflect.get(owner, key);
  const set = (to: unknown): void =>
    void (to === undefined ? Reflect.deleteProperty(owner, key) : Reflect.set(owner, key, to));
  undo.unshift(() => set(before));
  set(value);
}

/** Resetting a mock gives it back the implementation that it began with. */
function fn(implementation?: Callable): Callable {
  const front = newMock(implementation);
  if (!implementation) return front;
  const mock = mockBehind(front) as Mock;
  const reset = mock.mockReset.bind(mock);
  mock.mockReset = (): Mock => reset().mockImplementation(implementation);
  implementations.set(mock, implementation);
  return front;
}

async function waitFor(attempt: () => unknown, waiting: Waiting = {}): Promise<unknown> {
  const { timeout = 1000, interval = 50 } =
    typeof waiting === "number" ? { timeout: waiting } : waiting;
  for (let waited = 0; ; waited += interval) {
    try {
      return await attempt();
    } catch (error) {
      if (waited >= timeout) throw error;
    }
    if (hasFakeTimers) jest.advanceTimersByTime(interval);
    await new Promise((resolve) => realTimers.setTimeout(resolve, interval));
  }
}

function useFakeTimers(options: { now?: unknown } = {}): void {
  hasFakeTimers = true;
  jest.useFakeTimers({ now: options.now, doNotFake: ["queueMicrotask"] });
}

export const OF_VI: Record<string, (...args: never[]) => unknown> = {
  fn,
  waitFor,
  useFakeTimers,
  waitUntil: (attempt: () => unknown, waiting?: Waiting) =>
    waitFor(
      async () => (await attempt()) || Promise.reject(new Error("it never came true")),
      waiting,
    ),
  useRealTimers: () => void ((hasFakeTimers = false), jest.useRealTimers()),
  isFakeTimers: () => hasFakeTimers,
  // Without fake timers, this fakes only the date.
  setSystemTime(now: string | number | Date): void {
    const timers =
      "setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask";
    if (!hasFakeTimers) jest.useFakeTimers({ doNotFake: timers.split(" ") });
    jest.setSystemTime(new Date(now).getTime());
  },
  resetAllMocks(): void {
    jest.resetAllMocks();
    implementations.forEach((implementation, mock) => mock.mockImplementation(implementation));
  },
  hoisted: (make: () => unknown) => make(),
  setConfig: ({ testTimeout }: { testTimeout?: number }) =>
    testTimeout && jest.setTimeout(testTimeout),
  stubGlobal: (key: string, value: unknown) =>
    stub(throughDoor(realGlobal, key), key, value, undoing.globals),
  stubEnv: (key: string, value: unknown) =>
    stub(realGlobal.process?.env ?? {}, key, value, undoing.environment),
  unstubAllGlobals: () => undoing.globals.splice(0).forEach((undo) => undo()),
  unstubAllEnvs: () => undoing.environment.splice(0).forEach((undo) => undo()),
};
