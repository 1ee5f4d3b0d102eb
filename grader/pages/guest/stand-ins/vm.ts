// In place of Node's `vm`, in which jsdom gives each window its global scope.
import type { InnerWindow } from "../jsdom-parts";
import { ScriptScope } from "../scope";
import { viewOf, WindowView } from "../window";

const scopes = new WeakMap<object, ScriptScope>();

/** As in jsdom, a test's fake timers do not stop a window's clock. */
const RealDate = Date;

export function createContext(window: InnerWindow): void {
  const view = new WindowView(window);
  const scope = new ScriptScope(view);
  scopes.set(window, scope);
  view.define("Function", { value: Function }, true);
}

export function isContext(window: object): boolean {
  return scopes.has(window);
}

/** @param options are given for a script. Without them jsdom is asking for one of the language's globals. */
export function runInContext(code: string, window: InnerWindow, options?: object): unknown {
  const scope = scopes.get(window) as ScriptScope;
  if (options) return scope.run(code, false);
  switch (code) {
    case "this":
    case "globalThis":
      return viewOf(window)?.window;
    case "eval":
      return (source: unknown): unknown =>
        typeof source === "string" ? scope.run(source, true) : source;
    // Jsdom's own, for an attribute such as `onclick`. It would hand the code its inner window.
    case "Function":
      return (body: string) => (): unknown =>
        Reflect.apply(Function(body), undefined, [scope.names]);
    case "Date":
      return RealDate;
    default:
      return Reflect.get(globalThis, code);
  }
}
