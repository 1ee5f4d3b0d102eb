// A mock is handed to student code, which could rewrite its calls or clear them. So a mock stays here,
// and all get a plain function that calls it. Tests reach the mock through `asTest`: see test-edits.ts.
import type { Mock as JestMock } from "jest-mock";
import { jestGlobals } from "../../checks/jest";
import { throughDoor } from "./replaced-built-ins";

export type Callable = (...args: unknown[]) => unknown;

export type Mock = JestMock<Callable>;

const mocks = new WeakMap<object, Mock>();
const fronts = new WeakMap<object, Callable>();
/** What a test sees as a mock's `mock`, where its runner has another form of that than jest. */
const views = new WeakMap<object, object>();
const { apply, construct } = Reflect;

function copyOf({ mock }: Mock): object {
  const results = mock.results.map((result) => ({ ...result }));
  return { calls: mock.calls.map((call) => [...call]), results };
}

function frontOf(mock: Mock): Callable {
  if (mocks.has(mock)) return mock;
  function front(this: unknown, ...args: unknown[]): unknown {
    if (!new.target) return apply(mock, this, args);
    return construct(mock, args, new.target);
  }
  front.prototype = Object.defineProperty(mock.prototype as object, "constructor", {
    value: front,
  });
  Object.defineProperties(front, {
    name: { value: mock.name },
    length: { value: mock.length },
    _isMockFunction: { value: true },
    getMockName: { value: (): string => mock.getMockName() },
    mock: { get: (): object => copyOf(mock) },
  });
  mocks.set(front, mock);
  fronts.set(mock, front);
  return front;
}

/** Jest has put the mock itself into the owner, as a value or behind a getter. */
export function spyOn(object: object, key: string, access?: "get" | "set"): Callable {
  const owner = throughDoor(object, key);
  const mock = call("spyOn", owner, key, access) as Mock;
  const front = frontOf(mock);
  if (front === mock) return front;
  let holder = owner;
  // An accessor is replaced where it is declared.
  while (!Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder) as object;
  const isBehindGetter = !("value" in (Object.getOwnPropertyDescriptor(holder, key) as object));
  const usual = isBehindGetter ? { get: (): Callable => front } : { value: front };
  Object.defineProperty(holder, key, access ? { [access]: front } : usual);
  return front;
}

function call(method: string, ...args: unknown[]): unknown {
  const value = (Reflect.get(jestGlobals.jest, method) as Callable)(...args);
  return value === jestGlobals.jest ? guardedJest : value;
}

export function newMock(implementation?: Callable): Callable {
  return frontOf(call("fn", implementation) as Mock);
}

/** Makes one more function stand for a mock. */
export function addFront<Front extends object>(front: Front, other: Callable): Front {
  mocks.set(front, mocks.get(other) as Mock);
  return front;
}

export function setView(front: Callable, view: object): void {
  views.set(front, view);
}

const GUARDED: Record<string, (...args: never[]) => unknown> = {
  spyOn,
  fn: newMock,
  replaceProperty: (object: object, key: string, value: unknown) =>
    call("replaceProperty", throughDoor(object, key), key, value),
};

/** The `jest` object, as the tests get it. */
export const guardedJest: object = new Proxy(
  {},
  {
    get: (_jest, name: string): unknown =>
      Object.hasOwn(GUARDED, name) ? GUARDED[name] : call.bind(undefined, name),
  },
);

/** For jest's matchers. Whatever only looks like a mock is none. */
export function mockBehind(front: unknown): Mock | undefined {
  return mocks.get(front as object);
}

/**
 * The object on which a test reads or sets this property.
 * @param mustBeMock whether the test goes on to read the calls
 */
export function asTest(object: unknown, key: string, mustBeMock: boolean = false): unknown {
  const mock = mockBehind(object);
  if (!mock && mustBeMock) throw new TypeError("the test's mock has been replaced");
  if (!mock || !Object.hasOwn(mock, key)) return throughDoor(object, key);
  if (key === "mock")
    return views.has(object as object) ? { mock: views.get(object as object) } : mock;
  const method = (...args: unknown[]): unknown => {
    const value = apply(Reflect.get(mock, key) as Callable, mock, args);
    return fronts.get(value as object) ?? value;
  };
  return { [key]: method };
}
