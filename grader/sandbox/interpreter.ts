// One instance of QuickJS with the guest script in it. Putting its memory back makes it new again, in well under a millisecond.
import fs from "node:fs";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import { inPackage } from "../node/paths";
import { LIMITS } from "../limits";
import type { Host } from "./guest/protocol";
import type { Gauges } from "./meter";

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;
/** For the machine's own work, outside any call. */
const AMPLE_FUEL = 2n ** 60n;

/** Whoever is using the machine. It answers the guest's questions, and says when to stop. */
export interface Tenant extends Omit<Host, "compile"> {
  codeOf(module: string): string;
  shouldStop(): boolean;
}

export type Exchange =
  { json: string; hasJobsLeft: boolean } | { uncaught: { message: string; stack: string } };

/** The stretches of memory that are in use: all up to the last used page, but for the stack, which is the longest empty stretch. */
function usedStretches(memory: Buffer): { start: number; bytes: Buffer }[] {
  const empty = Buffer.alloc(PAGE_BYTES);
  const used = Array.from({ length: memory.length / PAGE_BYTES }, (_, page) => page).filter(
    (page) => !memory.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES).equals(empty),
  );
  const gaps = used.slice(1).map((page, index) => page - used[index]);
  const last = gaps.indexOf(Math.max(...gaps));
  // Variables that are still zero may lie just past either stretch.
  return [
    [0, used[last] + 3],
    [used[last + 1], used[used.length - 1] + 3],
  ].map(([from, to]) => ({
    start: from * PAGE_BYTES,
    bytes: Buffer.from(memory.subarray(from * PAGE_BYTES, to * PAGE_BYTES)),
  }));
}

export class Machine {
  private tenant: Tenant | undefined;
  private readonly dispatch: QuickJSHandle;
  private readonly pristine: ReturnType<typeof usedStretches>;
  private readonly emptyStack: unknown;

  public constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    private readonly gauges: Gauges,
  ) {
    context.runtime.setMaxStackSize(LIMITS.guestStackBytes);
    context.runtime.setInterruptHandler(() => this.tenant?.shouldStop() ?? false);
    const script = `(function(host){const module={};${fs.readFileSync(inPackage("dist", "guest.js"), "utf8")};return module.exports.open(host)})`;
    const open = context.unwrapResult(context.evalCode(script, "guest", { type: "global" }));
    this.dispatch = context.unwrapResult(
      context.callFunction(open, context.undefined, this.newHost()),
    );
    this.pristine = usedStretches(Buffer.from(memory.buffer));
    this.emptyStack = gauges.stack.value;
  }

  /** The work that is left. Below 0, the machine stops dead wherever it is. */
  public get fuel(): number {
    return Number(this.gauges.fuel.value);
  }

  public set fuel(units: number) {
    this.gauges.fuel.value = BigInt(Math.round(units));
  }

  /** Forgets all that the last tenant did. */
  public handOver(tenant: Tenant): void {
    const memory = new Uint8Array(this.memory.buffer);
    for (const { start, bytes } of this.pristine) memory.set(bytes, start);
    this.gauges.stack.value = this.emptyStack;
    this.tenant = tenant;
  }

  /** Sends the guest a request, and then lets any promises run. */
  public exchange(json: string): Exchange {
    const { context } = this;
    const result = context
      .newString(json)
      .consume((request) => context.callFunction(this.dispatch, context.undefined, request));
    if (result.error) {
      const textOf = (property: string): string =>
        context
          .getProp(result.error, property)
          .consume((value) => (context.typeof(value) === "string" ? context.getString(value) : ""));
      return { uncaught: { message: textOf("message"), stack: textOf("stack") } };
    }
    const reply = result.value.consume((value) => context.getString(value));
    if (context.runtime.hasPendingJob())
      context.runtime.executePendingJobs(LIMITS.promiseJobs).dispose();
    return { json: reply, hasJobsLeft: context.runtime.hasPendingJob() };
  }

  private newHost(): QuickJSHandle {
    const { context } = this;
    const host = context.newObject();
    type Answer = ReturnType<Parameters<QuickJSContext["newFunction"]>[1]>;
    const offer = (
      name: keyof Host,
      action: (tenant: Tenant, ...args: string[]) => Answer,
    ): void => {
      const handle = context.newFunction(name, (...args) =>
        action(this.tenant as Tenant, ...args.map((arg) => context.getString(arg))),
      );
      context.setProp(host, name, handle);
    };
    offer("resolve", (tenant, from, specifier) =>
      context.newString(tenant.resolve(from, specifier)),
    );
    // The wrapper shares the first line, so that line numbers stay true.
    offer("compile", (tenant, name) =>
      context.evalCode(`(function(exports,require,module){${tenant.codeOf(name)}\n})`, name, {
        type: "global",
      }),
    );
    offer("log", (tenant, line) => tenant.log(line));
    offer("flood", (tenant) => tenant.flood());
    offer("answer", (tenant, json) => context.newString(tenant.answer(json)));
    return host;
  }
}

let compiled: WebAssembly.Module | undefined;
let current: Machine | undefined;

export async function freshMachine(): Promise<Machine> {
  const module = (compiled ??= new WebAssembly.Module(
    fs.readFileSync(inPackage("dist", "quickjs.wasm")),
  ));
  // QuickJS's own memory limit does not hold, but WebAssembly's does.
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_PAGES,
    maximum: LIMITS.guestMemoryBytes / PAGE_BYTES,
  });
  const importModuleLoader = (): Promise<unknown> =>
    Promise.resolve(require("@jitl/quickjs-wasmfile-release-sync/emscripten-module"));
  const loadable = { ...variant, importModuleLoader } as typeof variant;
  let gauges: Gauges | undefined;
  const instantiateWasm = (
    imports: WebAssembly.Imports,
    onSuccess: (instance: WebAssembly.Instance) => void,
  ): WebAssembly.Exports => {
    const instance = new WebAssembly.Instance(module, imports);
    gauges = instance.exports as unknown as Gauges;
    gauges.fuel.value = AMPLE_FUEL;
    onSuccess(instance);
    return instance.exports;
  };
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(loadable, { wasmMemory, emscriptenModule: { instantiateWasm } }),
  );
  return new Machine(quickJs.newContext(), wasmMemory, gauges as Gauges);
}

/** The machine that checks share, one after another. */
export async function readyMachine(): Promise<Machine> {
  return (current ??= await freshMachine());
}
