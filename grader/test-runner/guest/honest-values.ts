// Jest's matchers trust the methods of what they are given. These copies have only the built-in ones.
type Equals = (first: unknown, second: unknown, testers: never) => boolean;

/** The same promise, with a `then` that does call back. */
export function honestPromise(promise: unknown): unknown {
  const then = (promise as Partial<Promise<unknown>> | undefined)?.then;
  if (typeof then !== "function") return promise;
  return new Promise((resolve, reject) => void then.call(promise, resolve, reject));
}

/** An error whose message is the same text each time that it is read. */
export function honestError(error: unknown): unknown {
  if (Object(error) !== error) return error;
  const { name, message, stack } = error as Error;
  const copy = new Error(typeof message === "string" ? message : String(error));
  return Object.assign(copy, { name: String(name), stack: String(stack) });
}

/** @returns undefined for what is no Set or Map, whatever it claims */
function honestCollection(value: object): Set<unknown> | Map<unknown, unknown> | undefined {
  try {
    if (value instanceof Set) return new Set(Set.prototype.values.call(value));
    return value instanceof Map ? new Map(Map.prototype.entries.call(value)) : undefined;
  } catch {
    return undefined;
  }
}

const copies = new WeakSet<object>();

/** An equality tester. Jest would take a collection's word for its size and its contents. */
export function collectionsAreEqual(
  this: { equals: Equals },
  first: unknown,
  second: unknown,
  testers: unknown,
): boolean | undefined {
  if (typeof first !== "object" || typeof second !== "object" || !first || !second)
    return undefined;
  if (copies.has(first)) return undefined;
  const [one, other] = [honestCollection(first), honestCollection(second)];
  if (!one && !other) return undefined;
  if (!one || !other || first.constructor !== second.constructor) return false;
  copies.add(one);
  return this.equals(one, other, testers as never);
}
