// A module in which every function is a mock. Jest's own way would hand student code the mocks themselves.
import { addFront, newMock } from "./guarded-mocks";

const NEVER_COPIED = ["constructor", "prototype", "name", "length", "caller", "arguments"];

/** For a package that cannot run here, of which nothing is known: whatever is asked of it is a mock. */
function mockOfUnknown(): object {
  const known = new Map<string, unknown>();
  const front = newMock();
  const whole: object = new Proxy(front, {
    get(mock, key): unknown {
      if (typeof key === "symbol" || key in mock || key === "then") return Reflect.get(mock, key);
      if (key === "default") return whole;
      return known.get(key) ?? known.set(key, newMock()).get(key);
    },
  });
  return addFront(whole, front);
}

function copyMembers(from: object, to: object, made: Map<unknown, unknown>): void {
  const isBuiltIn = (holder: object): boolean =>
    holder === Object.prototype || holder === Function.prototype;
  for (
    let holder: object | null = from;
    holder && !isBuiltIn(holder);
    holder = Reflect.getPrototypeOf(holder)
  ) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      const isAccessor = !("value" in (Object.getOwnPropertyDescriptor(holder, key) as object));
      const isExport = holder === from && Object.hasOwn(from, "__esModule");
      const isSkipped =
        key === "constructor" || (typeof from === "function" && NEVER_COPIED.includes(key));
      if (isSkipped || Object.hasOwn(to, key) || (isAccessor && !isExport)) continue;
      const value = automock(Reflect.get(from, key), made);
      Object.defineProperty(to, key, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    }
  }
}

export function automock(value: unknown, made = new Map<unknown, unknown>()): unknown {
  if (Object(value) !== value || value instanceof RegExp) return value;
  if ((value as { isAbsentModule?: boolean }).isAbsentModule) return mockOfUnknown();
  if (made.has(value)) return made.get(value);
  if (Array.isArray(value)) return [];
  const copy = typeof value === "function" ? newMock() : {};
  made.set(value, copy);
  copyMembers(value as object, copy, made);
  if (typeof value === "function" && value.prototype)
    copyMembers(value.prototype as object, (copy as () => void).prototype as object, made);
  return copy;
}
