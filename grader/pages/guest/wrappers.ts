// Tests believe what a node says of itself. So student code may add properties to one, and may not hide those that it has.
import { noteGap } from "./evidence";
import { hooks, isNode, isOfDom } from "./jsdom-parts";

interface Guard extends ProxyHandler<object> {
  /** The prototype that jsdom gave it. */
  base: object;
}

/** The key that a test, or Testing Library, is defining at this moment. */
let permitted: PropertyKey | undefined;

export function permitting<Value>(key: PropertyKey, work: () => Value): Value {
  permitted = key;
  try {
    return work();
  } finally {
    permitted = undefined;
  }
}

/** A custom element has the student's class. That may replace what only HTML elements have, such as `focus`, and these. */
const REPLACEABLE: PropertyKey[] = ["constructor", "toString", "remove", "id"];

function isReplaceable({ base }: Guard, key: PropertyKey): boolean {
  let holder = base as object | null;
  while (holder && !Object.hasOwn(holder, key)) holder = Reflect.getPrototypeOf(holder);
  return !holder || REPLACEABLE.includes(key) || holder.constructor.name === "HTMLElement";
}

const CUSTOM_TRAPS: ProxyHandler<object> = {
  get(this: Guard, target, key, receiver): unknown {
    return Reflect.get(isReplaceable(this, key) ? target : this.base, key, receiver);
  },
  defineProperty: Reflect.defineProperty,
};

const TRAPS: ProxyHandler<object> = {
  defineProperty(this: Guard, target, key, property): boolean {
    if (key === "innerText") noteGap({ kind: "inner-text" });
    if (key in this.base && isOfDom(target) && key !== permitted)
      throw new TypeError(`'${String(key)}' is read-only`);
    // Only a property that could be deleted can be left out of the keys.
    const isHidden = typeof key === "symbol";
    return Reflect.defineProperty(
      target,
      key,
      isHidden ? { ...property, configurable: true } : property,
    );
  },
  ownKeys: (target) => Object.getOwnPropertyNames(target),
  preventExtensions: () => false,
  setPrototypeOf(this: Guard, target, prototype): boolean {
    Object.assign(this, CUSTOM_TRAPS);
    return Reflect.setPrototypeOf(target, prototype);
  },
};
Object.setPrototypeOf(TRAPS, null);

/** What a test changes a node through. */
export function doorOfWrapper(wrapper: object): object {
  const defineProperty = (
    _wrapper: object,
    key: PropertyKey,
    property: PropertyDescriptor,
  ): boolean => permitting(key, () => Reflect.defineProperty(wrapper, key, property));
  return new Proxy(wrapper, {
    defineProperty,
    get: (_wrapper, key): unknown => Reflect.get(wrapper, key),
    set: (_wrapper, key, value: unknown): boolean =>
      permitting(key, () => Reflect.set(wrapper, key, value)) ||
      // A locked method cannot be hidden by an assignment.
      (typeof Reflect.get(wrapper, key) === "function" &&
        defineProperty(wrapper, key, { value, writable: true, configurable: true })),
  });
}

/** The real one. After a dot, the build makes this name mean the hook. */
const { defineProperty } = Object;

/** Typing one letter makes a dozen events, each with a dozen properties. An event has no say in a verdict, so it only hides its keys. */
const EVENT_TRAPS = {
  __proto__: null,
  ownKeys: TRAPS.ownKeys,
  preventExtensions: TRAPS.preventExtensions,
} as ProxyHandler<object>;

export function guardWrappers(): void {
  hooks.newWrapper = (base): object =>
    new Proxy(
      Object.create(base) as object,
      "stopPropagation" in base
        ? EVENT_TRAPS
        : ({ __proto__: TRAPS, base } as ProxyHandler<object>),
    );
  hooks.defineProperty = (owner, key, property): typeof owner => {
    permitted = key;
    // User-event copies a property from a prototype, which is locked here, and means to change the copy again.
    const isCopy = property.configurable === false && isNode(owner);
    try {
      return defineProperty(owner, key, isCopy ? { ...property, configurable: true } : property);
    } finally {
      permitted = undefined;
    }
  };
  hooks.defineProperties = (owner, properties): typeof owner => {
    for (const key of Reflect.ownKeys(properties))
      hooks.defineProperty(owner, key, properties[key as string]);
    return owner;
  };
}
