// A window, as tests and scripts get it. It shows none of jsdom's workings, and scripts cannot replace what tests rely on.
import { hooks, implSymbol, interfaceNames, wrapperSymbol } from "./jsdom-parts";
import type { InnerWindow } from "./jsdom-parts";

/** Beside the classes, and the language's own globals. */
const RELIED_ON = `window document eval getComputedStyle getSelection localStorage sessionStorage
  navigator dispatchEvent Window`.split(/\s+/);

const PLAIN = { writable: true, enumerable: true, configurable: true };

/** What the sandbox has before any window does. */
export const SANDBOX_GLOBALS = new Set(Object.getOwnPropertyNames(globalThis));

const views = new WeakMap<object, WindowView>();
let latest: WindowView;

export function viewOf(window: unknown): WindowView | undefined {
  return views.get(window as object);
}

export function latestView(): WindowView {
  return latest;
}

export function latestInner(): InnerWindow {
  return latest.inner;
}

export class WindowView {
  public readonly window: Window;
  /** What tests change it through. */
  public readonly door: object;
  /** Whether it stands for the global object, which then holds whatever jsdom's window lacks. */
  public isGlobal = false;
  /** What tests and scripts have put on it. */
  private readonly own = Object.create(null) as object;

  public constructor(public readonly inner: InnerWindow) {
    this.window = new Proxy({}, this.traps(false)) as Window;
    this.door = new Proxy({}, this.traps(true));
    inner[wrapperSymbol] = this.window;
    views.set(inner, this).set(this.window, this);
  }

  /** Makes it the window that classes and failures refer to. */
  public focus(): void {
    latest = views.get(this.inner) as WindowView;
  }

  public has(key: string | symbol): boolean {
    return key in this.homeOf(key, false) || this.isJsdoms(key);
  }

  public read(key: string | symbol): unknown {
    const home = this.homeOf(key, false);
    if (key in home) return Reflect.get(home, key, this.window);
    // By this jsdom knows a window, and it leads nowhere else.
    if (key === "_globalProxy") return this.window;
    const value = this.isJsdoms(key) ? this.inner[key] : undefined;
    return viewOf(value)?.window ?? value;
  }

  public write(key: string | symbol, value: unknown, isTest: boolean): boolean {
    if (!isTest && this.isLocked(key)) return false;
    const home = this.homeOf(key, isTest);
    const isSetter = /^(on[a-z]+|location)$/.test(String(key)) && this.isJsdoms(key);
    const isReplacing = isTest && key === "location" && typeof value === "object";
    if (isSetter && !isReplacing && !(key in home)) return Reflect.set(this.inner, key, value);
    return Reflect.set(home, key, value);
  }

  public define(key: string | symbol, property: PropertyDescriptor, isTest: boolean): boolean {
    if (!isTest && this.isLocked(key)) return false;
    const home = this.homeOf(key, isTest);
    // The setter of a script's variable must stay, so that the script sees a test's mock.
    if ("value" in property && Reflect.getOwnPropertyDescriptor(home, key)?.set)
      return Reflect.set(home, key, property.value);
    return Reflect.defineProperty(home, key, {
      ...("value" in property && PLAIN),
      ...property,
      configurable: true,
    });
  }

  public isJsdoms(key: string | symbol): boolean {
    if (typeof key === "symbol") return key === implSymbol || key === Symbol.toStringTag;
    return !key.startsWith("_") && key in this.inner;
  }

  private isLocked(key: string | symbol): boolean {
    if (typeof key === "symbol") return false;
    return (
      RELIED_ON.includes(key) ||
      interfaceNames.has(key) ||
      (SANDBOX_GLOBALS.has(key) && /^[A-Z]/.test(key))
    );
  }

  /** Where a property that is put on the window is kept. */
  private homeOf(key: string | symbol, isTest: boolean): object {
    if (!this.isGlobal || typeof key === "symbol" || key === "eval" || key === "globalThis")
      return this.own;
    if (forwarded.has(key)) return this.own;
    return isTest ? hooks.runner.throughDoor(globalThis, key) : globalThis;
  }

  private traps(isTest: boolean): ProxyHandler<object> {
    return {
      has: (_window, key) => this.has(key),
      get: (_window, key) => this.read(key),
      set: (_window, key, value) => this.write(key, value, isTest),
      defineProperty: (_window, key, property) => this.define(key, property, isTest),
      deleteProperty: (_window, key) =>
        (isTest || !this.isLocked(key)) && Reflect.deleteProperty(this.homeOf(key, isTest), key),
      getOwnPropertyDescriptor: (_window, key) =>
        this.has(key) ? { ...PLAIN, ...this.valueAt(key) } : undefined,
      ownKeys: () =>
        [...new Set([...Object.keys(this.inner), ...Object.keys(this.own)])].filter((key) =>
          this.has(key),
        ),
      getPrototypeOf: () => Reflect.getPrototypeOf(this.inner),
      setPrototypeOf: (_window, prototype) => this.lockClass(prototype),
      preventExtensions: () => false,
    };
  }

  /** Jsdom sets the prototype once, as soon as it has made the window's class. */
  private lockClass(prototype: object | null): boolean {
    if (!prototype || prototype !== Reflect.getPrototypeOf(this.inner)) return false;
    Reflect.defineProperty(prototype.constructor, "name", { value: "Window" });
    [prototype, Reflect.getPrototypeOf(prototype), prototype.constructor].forEach(Object.freeze);
    return true;
  }

  /** Listing a window's keys must not fail, as reading its `localStorage` can. */
  private valueAt(key: string | symbol): { value: unknown } {
    try {
      return { value: this.read(key) };
    } catch {
      return { value: undefined };
    }
  }
}

/** The globals that lead to the global window's properties. */
export const forwarded = new Set<string>();
