// The global scope of one window's scripts. See ../scripts.ts for the other half.
import type { CompiledScript, Declared } from "../protocol";
import { named } from "./described";
import { hooks, implSymbol } from "./jsdom-parts";
import type { WindowView } from "./window";

const compiled = new Map<string, CompiledScript>();
/** For a script that is run again to be watched: see ../page-files.ts. */
let probe: object | undefined;

export class ScriptScope {
  /** What scripts look their globals up in. */
  public readonly names: object;
  /** What scripts have declared, and the window does not show. */
  private readonly hidden = Object.create(null) as object;
  private readonly lexicals = new Set<string>();
  private readonly assigned = new Set<unknown>();
  private readonly probed = new Set<unknown>();

  public constructor(private readonly view: WindowView) {
    const { hidden, assigned, probed } = this;
    const traps: ProxyHandler<object> = {
      // Only the language's own `eval` sees the variables around it.
      has: (_names, key) => key !== "eval" && (key in hidden || view.has(key) || assigned.has(key)),
      get(_names, key): unknown {
        if (key in hidden) return Reflect.get(hidden, key);
        if (view.has(key) || typeof key === "symbol") return view.read(key);
        if (key in globalThis || probed.has(key)) return Reflect.get(globalThis, key);
        throw new ReferenceError(`'${key}' is not defined`);
      },
      set: (_names, key, value) =>
        key in hidden || !view.write(key, value, false) ? Reflect.set(hidden, key, value) : true,
      // A bare `addEventListener(...)` is called on this object, which must pass for the window.
      getOwnPropertyDescriptor: (_names, key) =>
        key === implSymbol ? { value: view.read(key), configurable: true } : undefined,
    };
    this.names = new Proxy({}, traps);
  }

  /** @param isEval whether its `let` and `const` are gone when it ends */
  public run(source: string, isEval: boolean): unknown {
    const script = compiled.get(source) ?? (hooks.runner.outside.script(source) as CompiledScript);
    compiled.set(source, script);
    return Reflect.apply(script(this.names), this.view.window, [
      (names: Declared): void => this.declare(names, isEval),
      (probe ??= { tell: hooks.runner.outside.probe, named }),
    ]);
  }

  private declare({ variables, lexicals, assigned, probed }: Declared, isEval: boolean): void {
    for (const name of [...Object.keys(variables), ...(isEval ? [] : Object.keys(lexicals))])
      if (this.lexicals.has(name)) throw new SyntaxError(`'${name}' has already been declared`);
    assigned.forEach((name) => this.assigned.add(name));
    probed.forEach((name) => this.probed.add(name));
    for (const [name, variable] of Object.entries(Object.getOwnPropertyDescriptors(variables))) {
      this.takeOver(variables, name);
      if (!this.view.define(name, variable, false))
        Reflect.defineProperty(this.hidden, name, variable);
    }
    if (isEval) return;
    for (const [name, lexical] of Object.entries(Object.getOwnPropertyDescriptors(lexicals))) {
      this.lexicals.add(name);
      Reflect.defineProperty(this.hidden, name, lexical);
      // Tests that share the page's globals see these too.
      if (this.view.isGlobal) Reflect.defineProperty(globalThis, name, lexical);
    }
  }

  /** A `var` keeps the value that the name had. A function replaces it, for earlier scripts too. */
  private takeOver(variables: object, name: string): void {
    if (!this.view.has(name)) return;
    const value: unknown = Reflect.get(variables, name);
    if (value === undefined)
      Reflect.set(variables, name, Reflect.getOwnPropertyDescriptor(this.view.window, name)?.value);
    else this.view.write(name, value, false);
  }
}
