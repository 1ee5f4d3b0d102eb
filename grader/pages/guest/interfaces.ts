// `Element`, `Event` and the other classes of the DOM. All windows share one set, which is made once and locked.
// Making them is nearly all that a new window costs in jsdom.
import { ctorRegistrySymbol, hooks, interfaceNames, isObject } from "./jsdom-parts";
import type { InnerWindow } from "./jsdom-parts";
import { latestInner } from "./window";
import { permitting } from "./wrappers";

/** They need the network. */
const LEFT_OUT = ["XMLHttpRequest", "WebSocket"];

let shared: PropertyDescriptorMap | undefined;
/** The classes and their prototypes, which stay open until it is known what the tests replace. */
const holders = new Set<object>();
/** For each holder, what it shows in place of the properties that tests replace. */
const standIns = new Map<unknown, Map<string, object>>();

function makeInterfaces(
  install: Parameters<typeof hooks.installInterfaces>[0],
  first: InnerWindow,
): PropertyDescriptorMap {
  const before = Reflect.ownKeys(first);
  // A class asks its window for a document, as in `new Text()`. It gets the latest window's.
  const window = (): InnerWindow => (shared ? latestInner() : first);
  const anyWindow = new Proxy(first, {
    get: (_first, key): unknown => Reflect.get(window(), key),
  });
  install(anyWindow, ["Window"]);
  LEFT_OUT.forEach((name) => delete first[name]);
  const made = Reflect.ownKeys(first).filter((key) => !before.includes(key));
  for (const name of made.filter((key) => typeof key === "string"))
    // Bundling has numbered some of them.
    if (name !== "HTMLDocument")
      Reflect.defineProperty(first[name] as object, "name", { value: name });
  made.forEach((key) => interfaceNames.add(key));
  const entries = made.map((key) => [key, Reflect.getOwnPropertyDescriptor(first, key)]);
  return Object.fromEntries(entries) as PropertyDescriptorMap;
}

export function shareInterfaces(): void {
  hooks.installInterfaces = (install, window): void => {
    if (shared) Object.defineProperties(window, shared);
    else shared = makeInterfaces(install, window);
  };
}

function reachedFrom(roots: unknown[], known: Set<unknown> = new Set()): Set<object> {
  const reached = new Set(roots.filter(isObject));
  for (const object of reached) {
    const properties = Reflect.ownKeys(object).flatMap((key) =>
      Object.values(Reflect.getOwnPropertyDescriptor(object, key) as Record<string, unknown>),
    );
    for (const next of [Reflect.getPrototypeOf(object), ...properties])
      if (isObject(next) && !known.has(next)) reached.add(next);
  }
  return reached;
}

/** Objects below a frozen one could not otherwise set a field of the same name. */
function keepSettable(holder: object, key: PropertyKey, value: unknown): void {
  const set = function (this: object, own: unknown): void {
    if (this !== holder)
      Reflect.defineProperty(this, key, {
        value: own,
        writable: true,
        enumerable: true,
        configurable: true,
      });
  };
  Reflect.defineProperty(holder, key, { get: Object.freeze(() => value), set: Object.freeze(set) });
}

/** Does all of the locking that is the same for every test file. */
export function lockMethods(): void {
  const { [ctorRegistrySymbol]: registry, ...classes } = shared as PropertyDescriptorMap;
  const builtIns = reachedFrom([globalThis, [].values(), async function* (): AsyncGenerator {}]);
  const roots = [
    ...Object.values(classes).map(({ value }): unknown => value),
    ...(Object.values(registry.value as object) as unknown[]),
  ];
  for (const object of reachedFrom(
    roots.filter((root) => !builtIns.has(root as object)),
    builtIns,
  )) {
    if (typeof object === "function" && !Object.hasOwn(object, "prototype")) Object.freeze(object);
    else holders.add(object);
  }
  for (const holder of [...holders].filter((each) => typeof each !== "function"))
    for (const [key, { value, writable }] of Object.entries(
      Object.getOwnPropertyDescriptors(holder),
    ))
      if (writable && typeof value !== "function") keepSettable(holder, key, value);
}

function inherited(holder: object | null, key: string): PropertyDescriptor | undefined {
  if (!holder) return undefined;
  return (
    Reflect.getOwnPropertyDescriptor(holder, key) ?? inherited(Reflect.getPrototypeOf(holder), key)
  );
}

/** Lets tests replace a property of a class or a prototype. @returns false if the owner is neither */
export function openDoor(holder: object, key: string): boolean {
  if (!holders.has(holder)) return false;
  const doors = standIns.get(holder) ?? new Map<string, object>();
  if (doors.has(key)) return true;
  const [standIn, original] = [{}, inherited(holder, key)];
  if (original) Reflect.defineProperty(standIn, key, { ...original, configurable: true });
  const get = function (this: object): unknown {
    return Reflect.get(standIn, key, this);
  };
  const set = function (this: object, value: unknown): void {
    // A property that the DOM lacks is any element's own to set, until a test gives it a meaning.
    const isSettable = inherited(standIn, key)?.set !== undefined;
    if (isSettable) Reflect.set(standIn, key, value, this);
    else if (!original) permitting(key, () => Reflect.set(standIn, key, value, this));
  };
  Reflect.defineProperty(holder, key, { get: Object.freeze(get), set: Object.freeze(set) });
  // In jsdom each window has its own classes, on which a test may define the same property again.
  const door = new Proxy(standIn, {
    defineProperty: (_standIn, name, property): boolean =>
      Reflect.defineProperty(standIn, name, { ...property, configurable: true }),
  });
  standIns.set(holder, doors.set(key, door));
  return true;
}

export function doorOfHolder(holder: unknown, key: string): object | undefined {
  return standIns.get(holder)?.get(key);
}

export function lockInterfaces(): void {
  holders.forEach(Object.freeze);
}
