// Tests and `expect` use the same built-ins as student code, so nobody may change those.
import type { Start } from "../protocol";
import { dom } from "./dom";
import { openDoor } from "./replaced-built-ins";
import { matcherKey, realGlobal } from "./secrets";

/** Setting these changes no verdict. */
const HARMLESS = ["console", "Error.stackTraceLimit", "process.exitCode"];

/** Nor does anything inside these. */
const LEFT_OPEN = ["console", "process.env", "process.argv"];

/** Jest and promises look for these on any value, so they may not be added to all of a kind. */
const NEVER_ADDED = ["toJSON", "then", "nodeType"];

const ERRORS = [
  Error,
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
  EvalError,
  URIError,
  AggregateError,
];

/** Built-ins that no global leads to. */
function unnamedBuiltIns(): unknown[] {
  const iterators = [[], "", new Map(), new Set()].map((iterable) => iterable[Symbol.iterator]());
  const helper = (iterators[0] as { map?: (mapper: unknown) => unknown }).map?.(String);
  const functions = [
    function* (): Generator {},
    async function (): Promise<void> {},
    async function* (): AsyncGenerator {},
  ];
  return [...iterators, helper, "".matchAll(/./g), ...functions];
}

/** A locked property would also forbid `this.name = ...` in every object below its owner. */
function lockAsGetter(owner: object, key: string | symbol, get: () => unknown): void {
  Reflect.defineProperty(owner, key, {
    get,
    set(this: object, own: unknown): void {
      if (this === owner) throw new TypeError(`'${String(key)}' is read-only`);
      Object.defineProperty(this, key, {
        value: own,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
}

/** Whether objects below it are likely to set what it has, as with an error's name or an emitter's listeners. */
function isOverridden(object: object): boolean {
  // The fake timers' Date is a subclass.
  if (object === realGlobal.Date) return true;
  const kind: unknown = Object.getOwnPropertyDescriptor(object, "constructor")?.value;
  if (typeof kind !== "function") return false;
  const isBasic = [Object, Function, ...ERRORS].includes(kind as ErrorConstructor);
  return isBasic || !String(kind).includes("[native code]");
}

function valueAt(names: string[]): unknown {
  const step = (holder: unknown, name: string): unknown =>
    Reflect.get(Object(holder) as object, name);
  return names.reduce(step, realGlobal);
}

/** The last names of paths such as "Math.random", by their owners. */
function byOwner(paths: string[]): Map<unknown, Set<string>> {
  const keys = new Map<unknown, Set<string>>();
  for (const path of paths) {
    const names = path.split(".");
    const owner = valueAt(names.slice(0, -1));
    keys.set(owner, (keys.get(owner) ?? new Set<string>()).add(names[names.length - 1]));
  }
  return keys;
}

/** Makes room for the hand-in's own methods, such as `Array.prototype.last`. @returns their paths */
function makeRoomFor(added: string[]): string[] {
  return added.filter((path) => {
    const names = path.split(".");
    const [owner, key] = [valueAt(names.slice(0, -1)), names[names.length - 1]];
    const isShared = owner === Object.prototype || owner === Function.prototype;
    if (Object(owner) !== owner || isShared || NEVER_ADDED.includes(key)) return false;
    if (key in (owner as object)) return false;
    // It may be defined again, as with `Object.defineProperty`.
    return Reflect.defineProperty(owner as object, key, { writable: true, configurable: true });
  });
}

/** A proxy is shown every key that is asked for, and could answer to the matchers' own. */
function guardProxies(): void {
  const secrets: unknown[] = [matcherKey, ...(dom.pages?.secrets ?? [])];
  const guarded = (handler: ProxyHandler<object>): ProxyHandler<object> => {
    const trap =
      (name: string): unknown =>
      (...args: unknown[]): unknown => {
        if (secrets.includes(args[1])) return undefined;
        const own = Reflect.get(handler, name) as (() => unknown) | undefined;
        return Reflect.apply(own ?? (Reflect.get(Reflect, name) as () => unknown), handler, args);
      };
    return new RealProxy({}, { get: (_target, name) => trap(String(name)) });
  };
  const RealProxy = Proxy;
  function GuardedProxy(target: object, handler: object): object {
    return new RealProxy(target, guarded(handler));
  }
  GuardedProxy.revocable = (target: object, handler: object): object =>
    RealProxy.revocable(target, guarded(handler));
  Object.assign(realGlobal, { Proxy: GuardedProxy });
}

/** @param library the exports of the library's entries, which tests and student code share too */
export function lockBuiltIns({ replaced, added }: Start, library: unknown[]): void {
  const doors = byOwner(replaced);
  const open = byOwner([...HARMLESS, ...makeRoomFor(added)]);
  const leftOpen = LEFT_OPEN.map((path) => valueAt(path.split(".")));
  guardProxies();
  const reached = new Set<unknown>([realGlobal, ...unnamedBuiltIns(), ...library]);
  for (const object of reached as Set<object>) {
    if (Object(object) !== object || leftOpen.includes(object)) continue;
    if (dom.pages?.isLocked(object)) continue;
    const [stays, replaceable] = [open.get(object), doors.get(object)];
    const usesGetters = isOverridden(object);
    reached.add(Object.getPrototypeOf(object));
    for (const key of new Set([...Reflect.ownKeys(object), ...(replaceable ?? [])])) {
      const property = Reflect.getOwnPropertyDescriptor(object, key) ?? {};
      const value: unknown = property.value;
      reached.add(value).add(property.get).add(property.set);
      if (stays?.has(key as string)) continue;
      if (replaceable?.has(key as string))
        lockAsGetter(object, key, openDoor(object, key as string));
      else if (usesGetters && property.writable) lockAsGetter(object, key, () => value);
      const isValue = "value" in (Reflect.getOwnPropertyDescriptor(object, key) as object);
      Reflect.defineProperty(object, key, {
        ...(isValue && { writable: false }),
        configurable: false,
      });
    }
    if (object !== realGlobal) Object.preventExtensions(object);
  }
}
