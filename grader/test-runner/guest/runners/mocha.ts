// Mocha's globals. It has no assertions of its own.
import { currentBlock, jestGlobals } from "../../../checks/jest";
import type { Block, Declared } from "../../../checks/jest";
import { declareBlock, declareTest } from "../declaring";
import type { Mark } from "../declaring";
import { realTimers, skipItself, untilDone } from "./runner";
import type { Globals } from "./runner";

type Body = (this: object, done?: () => void) => unknown;

/** Jest's own limit, which must never be the one that ends a test. */
const NO_LIMIT = 2 ** 30;

/** A block's tests and hooks share one `this`, which has all that those of the outer blocks have. */
const contexts = new WeakMap<Block, object>();
const timeouts = new WeakMap<Declared, number>();
let usualTimeout = 2000;
let restartClock: (ms: number) => void = () => undefined;

function millisecondsIn(time: number | string): number {
  return parseFloat(String(time)) * (/\ds$/.test(String(time)) ? 1000 : 1) || NO_LIMIT;
}

const CONTEXT = {
  timeout: (time: number | string): void => restartClock(millisecondsIn(time)),
  skip: skipItself,
  slow(): void {},
  retries(): void {},
};

function contextOf(block: Block | undefined): object {
  if (!block) return CONTEXT;
  if (!contexts.has(block)) contexts.set(block, Object.create(contextOf(block.parent)) as object);
  return contexts.get(block) as object;
}

function timeoutOf(declared: Declared | undefined): number {
  return declared ? (timeouts.get(declared) ?? timeoutOf(declared.parent)) : usualTimeout;
}

/** What a `describe` has as `this`, and what `it` gives back. */
function settingsOf(declared: Declared): object {
  const settings = {
    title: declared.name,
    timeout: (time: number | string): object => (
      timeouts.set(declared, millisecondsIn(time)),
      settings
    ),
    slow: (): object => settings,
    retries: (): object => settings,
    bail: (): object => settings,
  };
  return settings;
}

async function run(body: Body, block: Block, timeoutMs: number): Promise<void> {
  let timer: Parameters<typeof clearTimeout>[0];
  const overrun = new Promise<never>((_resolve, reject) => {
    restartClock = (ms): void => {
      realTimers.clearTimeout(timer);
      timer = realTimers.setTimeout(() => reject(new Error(`Exceeded timeout of ${ms} ms`)), ms);
    };
  });
  restartClock(timeoutMs);
  const context = contextOf(block);
  try {
    await Promise.race([
      overrun,
      body.length > 0 ? untilDone((done) => body.call(context, done)) : body.call(context),
    ]);
  } finally {
    realTimers.clearTimeout(timer);
  }
}

function tests(mark?: Mark): (title: string, body?: Body) => object {
  return (title, body) => {
    const block = currentBlock();
    const start = (): Promise<void> => {
      Object.assign(contextOf(block), { test: { title, skip: skipItself } });
      return run(body as Body, block, timeoutOf(test));
    };
    const test: Declared = declareTest(title, body && start, mark, NO_LIMIT);
    return settingsOf(test);
  };
}

function blocks(mark?: Mark): (title: string, body?: Body) => object {
  return (title, body) => {
    let settings = {};
    declareBlock(title, (block) => ((settings = settingsOf(block)), body?.call(settings)), mark);
    return settings;
  };
}

function hook(add: typeof jestGlobals.beforeAll): (...args: (string | Body)[]) => void {
  return (...args) => {
    const block = currentBlock();
    add(() => run(args.at(-1) as Body, block, timeoutOf(block)) as never, NO_LIMIT);
  };
}

export function globalsOfMocha(timeoutMs: number = usualTimeout): Globals {
  usualTimeout = timeoutMs;
  const [it, describe] = [tests, blocks].map((form) =>
    Object.assign(form(), { skip: form("skip"), only: form("only") }),
  );
  const [xit, xdescribe] = [tests("xit"), blocks("xit")];
  const { beforeAll, afterAll, beforeEach: first, afterEach: last } = jestGlobals;
  const [before, after, beforeEach, afterEach] = [beforeAll, afterAll, first, last].map(hook);
  return {
    ...{
      describe,
      context: describe,
      xdescribe,
      xcontext: xdescribe,
      it,
      specify: it,
      xit,
      xspecify: xit,
    },
    ...{ before, after, beforeEach, afterEach },
    ...{
      suite: describe,
      test: it,
      suiteSetup: before,
      suiteTeardown: after,
      setup: beforeEach,
      teardown: afterEach,
    },
  };
}
