// One instance of QuickJS with the guest script in it. Putting its memory back makes it new again, in under a millisecond.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import { kitFile, readText } from "../base/files";
import { host } from "../host";
import { LIMITS } from "../limits";
import type { Outside } from "./guest/protocol";

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;
/** For the interpreter's own work, outside any call. */
const AMPLE_FUEL = 2n ** 60n;

/** What the build (node/meter.ts) makes the module export beside QuickJS's own functions. */
export interface MeterExports {
  /** The work that is left. The module traps once this falls below 0. */
  fuel: WebAssembly.Global;
  /** The stack pointer, which a trap leaves wherever it was. It is all the state that is not in memory. */
  stack: WebAssembly.Global;
}

/** Whoever is using the interpreter. It answers the guest's questions, and says when to stop. */
export interface InterpreterUser extends Omit<Outside, "compile"> {
  codeOf(module: string): string;
  shouldStop(): boolean;
}

/** The script that a sandbox starts with: for checks, or with jest in it for ordinary tests. */
export type Guest = "guest" | "test-guest";

export type Exchange =
  { json: string; hasJobsLeft: boolean } | { uncaught: { message: string; stack: string } };

/** All of memory up to the last page that holds anything. The allocator marks the end of what it has. */
function copyOfUsed(memory: WebAssembly.Memory): Uint8Array {
  const words = new Float64Array(memory.buffer);
  let last = words.length - 1;
  while (Object.is(words[last], 0)) last--;
  const pages = Math.ceil(((last + 1) * words.BYTES_PER_ELEMENT) / PAGE_BYTES);
  return new Uint8Array(memory.buffer.slice(0, pages * PAGE_BYTES));
}

export class Interpreter {
  private user: InterpreterUser | undefined;
  private readonly dispatch: QuickJSHandle;
  private readonly pristine: Uint8Array;
  private readonly emptyStack: unknown;

  public constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    private readonly meter: MeterExports,
    guest: Guest,
  ) {
    context.runtime.setMaxStackSize(LIMITS.guestStackBytes);
    context.runtime.setInterruptHandler(() => this.user?.shouldStop() ?? false);
    const script = `(function(outside){const module={};${readText(kitFile(`dist/${guest}.js`))};return module.exports.open(outside)})`;
    const open = context.unwrapResult(context.evalCode(script, "guest", { type: "global" }));
    this.dispatch = context.unwrapResult(
      context.callFunction(open, context.undefined, this.newOutside()),
    );
    this.pristine = copyOfUsed(memory);
    this.emptyStack = meter.stack.value;
  }

  /** The work that is left. Below 0, the interpreter stops dead wherever it is. */
  public get fuel(): number {
    return Number(this.meter.fuel.value);
  }

  public set fuel(units: number) {
    this.meter.fuel.value = BigInt(Math.round(units));
  }

  /** Forgets all that the last user did. */
  public handOver(user: InterpreterUser): void {
    new Uint8Array(this.memory.buffer).set(this.pristine);
    this.meter.stack.value = this.emptyStack;
    this.user = user;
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

  private newOutside(): QuickJSHandle {
    const { context } = this;
    const outside = context.newObject();
    type Answer = ReturnType<Parameters<QuickJSContext["newFunction"]>[1]>;
    const offer = (
      name: keyof Outside,
      action: (user: InterpreterUser, ...args: string[]) => Answer,
    ): void => {
      const handle = context.newFunction(name, (...args) =>
        action(this.user as InterpreterUser, ...args.map((arg) => context.getString(arg))),
      );
      context.setProp(outside, name, handle);
    };
    offer("resolve", (user, from, specifier) => context.newString(user.resolve(from, specifier)));
    // The wrapper shares the first line, so that line numbers stay true.
    offer("compile", (user, name) =>
      context.evalCode(`(function(exports,require,module){${user.codeOf(name)}\n})`, name, {
        type: "global",
      }),
    );
    offer("log", (user, line) => user.log(line));
    offer("flood", (user) => user.flood());
    offer("answer", (user, json) => context.newString(user.answer(json)));
    return outside;
  }
}

let compiled: WebAssembly.Module | undefined;
const shared = new Map<string, Promise<Interpreter>>();

export async function newInterpreter(
  guest: Guest = "guest",
  memoryBytes: number = LIMITS.guestMemoryBytes,
): Promise<Interpreter> {
  const module = (compiled ??= new WebAssembly.Module(
    host().files.read(kitFile("dist/quickjs.wasm")) as BufferSource,
  ));
  // QuickJS's own memory limit does not hold, but WebAssembly's does.
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_PAGES,
    maximum: memoryBytes / PAGE_BYTES,
  });
  const importModuleLoader = (): Promise<unknown> =>
    Promise.resolve(require("@jitl/quickjs-wasmfile-release-sync/emscripten-module"));
  const loadable = { ...variant, importModuleLoader } as typeof variant;
  let meter: MeterExports | undefined;
  const instantiateWasm = (
    imports: WebAssembly.Imports,
    onSuccess: (instance: WebAssembly.Instance) => void,
  ): WebAssembly.Exports => {
    const instance = new WebAssembly.Instance(module, imports);
    meter = instance.exports as unknown as MeterExports;
    meter.fuel.value = AMPLE_FUEL;
    onSuccess(instance);
    return instance.exports;
  };
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(loadable, { wasmMemory, emscriptenModule: { instantiateWasm } }),
  );
  return new Interpreter(quickJs.newContext(), wasmMemory, meter as MeterExports, guest);
}

/** The interpreter that checks share, one after another. */
export function sharedInterpreter(
  guest: Guest = "guest",
  memoryBytes: number = LIMITS.guestMemoryBytes,
): Promise<Interpreter> {
  const key = `${guest} ${memoryBytes}`;
  const interpreter = shared.get(key) ?? newInterpreter(guest, memoryBytes);
  shared.set(key, interpreter);
  return interpreter;
}
