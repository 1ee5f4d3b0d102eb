import { RecordedCanvas } from "../../canvas/recorder/recorder";
import type { WatchedCall } from "./protocol";

type Instance = Record<string, unknown>;
type Method = (this: Instance, ...args: unknown[]) => unknown;

const MAX_CALLS = 5000;

/** Notes how student code uses the assignment's own classes, for what pixels cannot tell. */
export class Watcher {
  public readonly calls: WatchedCall[] = [];
  private readonly objects: unknown[] = [];
  private isProbing = false;

  /** Must come before the files that import the class are loaded. */
  public watch(exports: Instance, name: string, methods: string[], probes: string[]): void {
    const original = exports[name] as (new (...args: unknown[]) => Instance) & {
      prototype: Instance;
    };
    const wrapAll = (holder: Instance, names: string[]): void => {
      for (const method of names.filter((candidate) => typeof holder[candidate] === "function")) {
        Reflect.set(
          holder,
          method,
          this.wrap(`${name}.${method}`, holder[method] as Method, probes),
        );
      }
    };
    wrapAll(original.prototype, methods);
    const value = new Proxy(original, {
      construct: (target, args: unknown[], newTarget): object => {
        const instance = Reflect.construct(target, args, newTarget) as Instance;
        // An arrow function in a field belongs to the object; a bound method is wrapped already.
        wrapAll(
          instance,
          methods.filter(
            (method) =>
              Object.hasOwn(instance, method) &&
              !(instance[method] as Method).name?.startsWith("bound "),
          ),
        );
        this.note(`${name}.constructor`, instance, args, []);
        return instance;
      },
    });
    Reflect.defineProperty(exports, name, { value });
  }

  private wrap(member: string, method: Method, probes: string[]): Method {
    const observe = (self: Instance, args: unknown[]): unknown => {
      if (this.isProbing) return method.apply(self, args);
      const canvas = args
        .map((arg) => (arg as { canvas?: unknown } | undefined)?.canvas)
        .find((found) => found instanceof RecordedCanvas);
      const from = canvas?.calls.length ?? 0;
      const result = method.apply(self, args);
      this.note(member, self, args, probes, canvas && [from, canvas.calls.length]);
      return result;
    };
    return function (...args): unknown {
      return observe(this, args);
    };
  }

  private note(
    member: string,
    self: Instance,
    args: unknown[],
    probes: string[],
    drew?: [number, number],
  ): void {
    if (this.calls.length >= MAX_CALLS) return;
    if (!this.objects.includes(self)) this.objects.push(self);
    this.isProbing = true;
    try {
      this.calls.push({
        member,
        drew,
        object: this.objects.indexOf(self),
        args: args.map((arg) => (typeof arg === "object" ? "[an object]" : arg)),
        probes: Object.fromEntries(
          probes.map((probe) => [probe, (self[probe] as Method).call(self)]),
        ),
      });
    } finally {
      this.isProbing = false;
    }
  }
}
