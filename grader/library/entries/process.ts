// Node's globals, as a program sees them that was imported by a test, and has no arguments.
import { addGlobals } from "../install";
import { DEAF_EMITTER, NO_INPUT } from "../terminal/no-input";

const { log } = console;
const later = queueMicrotask;
const NANOSECONDS = { inSecond: 1e9, inMillisecond: 1e6 };

function output(): object {
  return {
    ...DEAF_EMITTER,
    isTTY: false,
    write: (text: unknown): boolean => (log(String(text).replace(/\n$/, "")), true),
  };
}

function nanoseconds(): number {
  return Math.round(performance.now() * NANOSECONDS.inMillisecond);
}

function hrtime([seconds, rest]: number[] = [0, 0]): number[] {
  const passed = nanoseconds() - seconds * NANOSECONDS.inSecond - rest;
  return [Math.floor(passed / NANOSECONDS.inSecond), passed % NANOSECONDS.inSecond];
}
hrtime.bigint = (): bigint => BigInt(nanoseconds());

const own = {
  argv: ["node", "/bullseye"],
  env: {},
  exitCode: undefined,
  platform: "linux",
  version: "v20.19.0",
  versions: { node: "20.19.0" },
  stdin: NO_INPUT,
  stdout: output(),
  stderr: output(),
  hrtime,
  cwd: (): string => "/hand-in",
  uptime: (): number => nanoseconds() / NANOSECONDS.inSecond,
  emitWarning: (): void => undefined,
  nextTick: (job: (...args: unknown[]) => void, ...args: unknown[]): void =>
    later(() => job(...args)),
  exit(status: number = 0): never {
    throw new Error(`process.exit(${status}) was called, which would end the whole program`);
  },
};

// A program gets a real emitter in its place.
Object.setPrototypeOf(own, DEAF_EMITTER);

addGlobals({
  process: own,
  global: globalThis,
  setImmediate: (job: () => void, ...args: []) => setTimeout(job, 0, ...args),
  clearImmediate: clearTimeout,
});
module.exports = own;
