// Tests and `expect` use the same built-ins as student code, so nobody may change those.
import { matcherKey, realGlobal } from "./secrets";

/** Replacing these changes no verdict. Jest sets the second, which QuickJS ignores. */
const HARMLESS = ["console", "Error.stackTraceLimit"];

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

/** A frozen prototype would also forbid `this.name = ...` in every object below it. */
function allowOverriding(prototype: object, replaced: Set<string>): void {
  for (const key of Reflect.ownKeys(prototype)) {
    const field: TypedPropertyDescriptor<unknown> | undefined = Reflect.getOwnPropertyDescriptor(
      prototype,
      key,
    );
    const { value, writable } = field ?? {};
    if (!writable || replaced.has(String(key))) continue;
    Reflect.defineProperty(prototype, key, {
      get: () => value,
      set(this: object, own: unknown): void {
        if (this === prototype) throw new TypeError(`'${String(key)}' is read-only`);
        Object.defineProperty(this, key, {
          value: own,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
  }
}

/** A proxy is shown every key that is asked for, and could answer to the matchers' own. */
function guardProxies(): void {
  const guarded = (handler: ProxyHandler<object>): ProxyHandler<object> => {
    const trap =
      (name: string): unknown =>
      (...args: unknown[]): unknown => {
        if (args[1] === matcherKey) return undefined;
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

/** @param replaced paths such as "Math.random", which stay open because the tests replace them */
export function lockBuiltIns(replaced: string[]): void {
  const open = new Map<unknown, Set<string>>();
  const openIn = (owner: unknown): Set<string> => open.get(owner) ?? new Set();
  for (const path of [...HARMLESS, ...replaced]) {
    const names = path.split(".");
    const owner = names
      .slice(0, -1)
      .reduce<unknown>((holder, name) => Reflect.get(Object(holder) as object, name), realGlobal);
    open.set(owner, openIn(owner).add(names[names.length - 1]));
  }
  guardProxies();
  Error.stackTraceLimit = 0;
  const reached = new Set<unknown>([realGlobal, ...unnamedBuiltIns()]);
  const prototypes = [Object, Function, ...ERRORS].map(({ prototype }) => prototype as object);
  // The fake timers' Date is a subclass.
  for (const parent of [...prototypes, realGlobal.Date]) {
    for (const { value } of Object.values(Object.getOwnPropertyDescriptors(parent)))
      reached.add(value);
    allowOverriding(parent, openIn(parent));
  }
  for (const object of reached as Set<object>) {
    if (Object(object) !== object || object === realGlobal.console) continue;
    const stays = openIn(object);
    reached.add(Object.getPrototypeOf(object));
    for (const key of Reflect.ownKeys(object)) {
      const property = Reflect.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      reached.add(property.value).add(property.get).add(property.set);
      if (stays.has(String(key))) continue;
      const locked = "value" in property ? { writable: false } : {};
      Reflect.defineProperty(object, key, { ...locked, configurable: false });
    }
    if (object !== realGlobal) Object.preventExtensions(object);
  }
}
