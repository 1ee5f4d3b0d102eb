// Under tests, a file's main part may begin to listen for input. As under jest, nothing ever comes, and the input never ends.
// These keep no state, because tests lock all that they share with student code.
import { LISTENING } from "../catalogue";

function doingNothing(names: string[]): object {
  function same(this: unknown): unknown {
    return this;
  }
  return Object.fromEntries(names.map((name) => [name, same]));
}

export const DEAF_EMITTER = doingNothing(LISTENING);

export const NO_INPUT = {
  ...DEAF_EMITTER,
  ...doingNothing("setEncoding setRawMode resume pause destroy ref unref".split(" ")),
  fd: 0,
  readable: true,
  read: (): null => null,
  pipe: (target: unknown): unknown => target,
  [Symbol.asyncIterator]: (): object => ({ next: () => new Promise(() => undefined) }),
};
