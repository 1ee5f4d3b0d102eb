// What the runners have in common.
import { bind } from "jest-each";
import type { Exports } from "../../../modules/loader";
import type { Body, Mark } from "../declaring";

/** What one file of the tests gets of a runner. */
export type Globals = Exports;

export interface Modifiers {
  mark?: Mark;
  isFailing?: boolean;
  /** Whether the body is a row of `each`, and takes no context. */
  isRow?: boolean;
}

type Declare = (modifiers: Modifiers, title: unknown, ...rest: unknown[]) => unknown;

/** Taken before any test can fake them. */
export const realTimers = {
  setTimeout: globalThis.setTimeout,
  clearTimeout: globalThis.clearTimeout,
};

const MODIFIERS: Record<string, Modifiers> = {
  only: { mark: "only" },
  skip: { mark: "skip" },
  todo: { mark: "never" },
  failing: { isFailing: true },
  fails: { isFailing: true },
  // One at a time, so that each has fuel of its own.
  concurrent: {},
  sequential: {},
};

/**
 * A `test` or a `describe`, with `.skip`, `.each` and their like in any order.
 * @param takesDone whether a row's body may take a callback after its values
 */
export function chainable(declare: Declare, takesDone: boolean, modifiers: Modifiers = {}): Body {
  const modified = (more: Modifiers): Body =>
    chainable(declare, takesDone, { ...modifiers, ...more });
  const row = (title: string, body?: Body, timeout?: number): unknown =>
    declare({ ...modifiers, isRow: true }, title, body, timeout);
  const each = bind(row as never, takesDone);
  const chain = Object.assign(
    (title: unknown, ...rest: unknown[]) => declare(modifiers, title, ...rest),
    {
      each,
      for: (rows: unknown[]): unknown => each(rows.map((value) => [value])),
      skipIf: (isSkipped: unknown): Body => modified(isSkipped ? { mark: "never" } : {}),
      runIf: (isRun: unknown): Body => modified(isRun ? {} : { mark: "never" }),
    },
  );
  for (const [name, more] of Object.entries(MODIFIERS))
    Object.defineProperty(chain, name, { get: () => modified(more) });
  return chain;
}

/** A test that was listed must earn its points, so skipping itself is no way to pass. */
export function skipItself(): never {
  throw new Error("the test skipped itself, so it has not passed");
}

/** Calls a body that says when it is done, by calling what it gets last. */
export function untilDone(call: (done: (error?: unknown) => void) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    const result = call((error) => (error ? reject(error) : resolve()));
    Promise.resolve(result).catch(reject);
  });
}
