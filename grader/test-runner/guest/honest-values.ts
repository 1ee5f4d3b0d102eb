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

/** Each kind that chai knows by its tag, with a method that only a real one of that kind can take. */
const BRANDS: Record<string, { prototype: object; proof: string } | undefined> = {
  Set: { prototype: Set.prototype, proof: "values" },
  Map: { prototype: Map.prototype, proof: "values" },
  String: { prototype: String.prototype, proof: "valueOf" },
  Number: { prototype: Number.prototype, proof: "valueOf" },
  Date: { prototype: Date.prototype, proof: "getTime" },
};

const MOST_INSPECTED = 500;

function isPosing(value: object, trusted: string[]): boolean {
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (Array.isArray(value))
    return trusted.includes("indexOf") && value.indexOf !== Array.prototype.indexOf;
  const brand = Object.hasOwn(BRANDS, tag) ? BRANDS[tag] : undefined;
  if (!brand) return tag === "Array";
  try {
    Reflect.apply(Reflect.get(brand.prototype, brand.proof) as () => unknown, value, []);
  } catch {
    return true;
  }
  let holder = value as object | null;
  for (; holder && holder !== brand.prototype; holder = Reflect.getPrototypeOf(holder))
    if (trusted.some((key) => Object.hasOwn(holder as object, key))) return true;
  return false;
}

/**
 * Chai takes a value's word for what it is. Whether this one, or one inside it, only claims to be a built-in or lies about its contents.
 * @param isSearched whether the assertion asks the value if it includes something
 */
export function posesAsBuiltIn(value: unknown, isSearched: boolean): boolean {
  const trusted = ["size", ...(isSearched ? ["has", "indexOf"] : [])];
  const reached = new Set([value]);
  for (const each of reached) {
    if (typeof each !== "object" || each === null) continue;
    if (isPosing(each, trusted)) return true;
    if (reached.size > MOST_INSPECTED) continue;
    // Getters are left alone, since asking them could change the value.
    for (const key of Object.keys(each).slice(0, MOST_INSPECTED)) {
      const inner: unknown = Object.getOwnPropertyDescriptor(each, key)?.value;
      if (typeof inner === "object") reached.add(inner);
    }
  }
  return false;
}
