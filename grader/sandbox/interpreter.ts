// One instance of QuickJS with the guest script in it. Putting its memory back makes it new again, in under a millisecond.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import { kitFile, readText } from "../base/files";
import type { Module } from "../compile/translation";
import { host } from "../host";
import { IntlAnswers } from "../library/intl-answers";
import { isOfLibrary } from "../library/link";
import { LIMITS, MB } from "../limits";
import { DOM_FOLDER } from "../pages/protocol";
import type { PageScript } from "../pages/scripts";
import { TEST_PREFIX } from "../test-runner/protocol";
import { HOST_MATH } from "./guest/protocol";
import type { Outside } from "./guest/protocol";
import { MemoryCopy, PAGE_BYTES } from "./memory-copy";
import { currentRerun } from "./rerun";
import { sealed } from "./sealed";

const INITIAL_PAGES: Record<Guest, number> = { "guest": 256, "test-guest": 256, "page-guest": 768 };
/** One that has grown by more than this is not used again, so that its memory is freed. */
const MOST_KEPT_GROWTH = 48 * MB;
/** What reading a page's script costs outside the sandbox, for each character. */
const SCRIPT_CHARACTER_FUEL = 200;
/** For the interpreter's own work, outside any call. */
const AMPLE_FUEL = 2n ** 60n;

/** What the build (kit/setup/meter.ts) makes the module export beside QuickJS's own functions. */
export interface MeterExports {
  /** The work that is left. The module traps once this falls below 0. */
  fuel: WebAssembly.Global;
  /** The stack pointer, which a trap leaves wherever it was. It is all the state that is not in memory. */
  stack: WebAssembly.Global;
}

/** Whoever is using the interpreter. It answers the guest's questions, and says when to stop. */
export interface InterpreterUser extends Omit<
  Outside,
  "compile" | "intl" | "math" | "file" | "probe" | "text" | "script"
> {
  file?: Outside["file"];
  text?: Outside["text"];
  script?(source: string): PageScript;
  codeOf(module: string): string;
  isSealed?(module: string): boolean;
  shouldStop(): boolean;
}

/** The script that a sandbox starts with: for checks, with jest in it for ordinary tests, or with jest and a DOM. */
export type Guest = "guest" | "test-guest" | "page-guest";

export type Exchange =
  { json: string; hasJobsLeft: boolean } | { uncaught: { message: string; stack: string } };

/** The interpreter with one hand-in's modules compiled, and none of them run. */
interface Prepared {
  modules: Module[];
  memory: MemoryCopy;
  functions: Map<string, QuickJSHandle>;
}

export class Interpreter {
  private user: InterpreterUser | undefined;
  private intl: IntlAnswers | undefined;
  private prepared: Prepared | undefined;
  /** Copies that were taken later, when more had been done that every user of a list needs. */
  private readonly aheads = new WeakMap<Module[], Prepared>();
  /** In a rerun, the meter holds no more than the whole run has left. This is the rest of what the user gave. */
  private withheld = 0;
  /** What the meter said when a rerun was last charged. */
  private charged = 0;
  private readonly dispatch: QuickJSHandle;
  private readonly pristine: MemoryCopy;
  private readonly emptyStack: unknown;

  public constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    private readonly meter: MeterExports,
    guest: Guest,
  ) {
    context.runtime.setMaxStackSize(LIMITS.guestStackBytes);
    context.runtime.setInterruptHandler(() => this.user?.shouldStop() ?? false);
    this.dispatch = guest === "guest" ? this.open(guest) : this.openFromCache(guest);
    this.pristine = new MemoryCopy(memory);
    this.emptyStack = meter.stack.value;
  }

  /** All that it has ever needed, since WebAssembly gives no memory back. */
  public get memoryBytes(): number {
    return this.memory.buffer.byteLength;
  }

  /** The work that is left. Below 0, the interpreter stops dead wherever it is. */
  public get fuel(): number {
    const left = this.charge();
    return left < 0 ? left : left + this.withheld;
  }

  public set fuel(units: number) {
    this.charge();
    this.charged = Math.round(Math.min(units, currentRerun()?.fuel ?? units));
    this.withheld = Math.round(units) - this.charged;
    this.meter.fuel.value = BigInt(this.charged);
  }

  /**
   * Forgets all that the last user did.
   * @param modules compiled once for all users in a row who bring the same list
   */
  public handOver(user: InterpreterUser, modules?: Module[]): void {
    if (this.prepared?.modules !== modules)
      this.prepared = modules && (this.aheads.get(modules) ?? this.prepare(modules));
    (this.prepared?.memory ?? this.pristine).restore();
    this.meter.stack.value = this.emptyStack;
    this.charged = Number(this.meter.fuel.value);
    this.user = user;
    this.intl = new IntlAnswers((fuel) => (this.fuel -= fuel));
  }

  /** Whether `handOver` with this very list would begin where `keepAsStart` was called. */
  public startsAhead(modules: Module[]): boolean {
    return this.aheads.has(modules);
  }

  /** Later users who bring the same list of modules begin from the present state. */
  public keepAsStart(): void {
    if (!this.prepared) return;
    this.prepared = { ...this.prepared, memory: new MemoryCopy(this.memory) };
    this.aheads.set(this.prepared.modules, this.prepared);
  }

  /** Restore it only after `handOver`. */
  public copyOfMemory(): MemoryCopy {
    return new MemoryCopy(this.memory);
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

  /** Takes the work since the last call from a rerun's fuel. @returns what the meter says */
  private charge(): number {
    const [left, rerun] = [Number(this.meter.fuel.value), currentRerun()];
    if (rerun) rerun.fuel -= this.charged - left;
    return (this.charged = left);
  }

  /** @returns the guest's one function */
  private open(guest: Guest, outside?: QuickJSHandle): QuickJSHandle {
    const { context } = this;
    const opener = (file: string): QuickJSHandle => {
      const script = `(function(...args){const module={};${readText(kitFile(file))};return module.exports.open(...args)})`;
      return context.unwrapResult(context.evalCode(script, "guest", { type: "global" }));
    };
    const [open, ...more] =
      guest === "page-guest"
        ? ["dist/test-guest.js", `${DOM_FOLDER}/dom.js`].map(opener)
        : [opener(`dist/${guest}.js`)];
    const dispatch = context.unwrapResult(
      context.callFunction(open, context.undefined, outside ?? this.newOutside(), ...more),
    );
    // The window that is made ahead finishes loading.
    context.runtime.executePendingJobs().dispose();
    return dispatch;
  }

  /** Reading jest takes longer than most tests do, so the memory in which it has been read is kept between runs. */
  private openFromCache(guest: Guest): QuickJSHandle {
    const { context, memory } = this;
    const { cache } = host();
    // These handles are addresses in the memory, so a copy fits only where they are the same.
    const [outside, holder] = [this.newOutside(), context.newObject()];
    const name = `${guest}-${outside.value}-${holder.value}`;
    const known = cache?.read(name);
    if (known) new Uint8Array(memory.buffer).set(known);
    else {
      context.setProp(holder, "dispatch", this.open(guest, outside));
      // A memory that has grown would not fit into a new one.
      if (this.memoryBytes === INITIAL_PAGES[guest] * PAGE_BYTES)
        cache?.write(name, new Uint8Array(memory.buffer, 0, new MemoryCopy(memory).byteLength));
    }
    return context.getProp(holder, "dispatch");
  }

  /** The wrapper shares the first line, so that line numbers stay true. */
  private compile(name: string, code: string): ReturnType<QuickJSContext["evalCode"]> {
    return this.context.evalCode(`(function(exports,require,module){${code}\n})`, name, {
      type: "global",
    });
  }

  /** If any module is too much, or no JavaScript, none is compiled ahead, and each check meets the trouble itself. */
  private prepare(modules: Module[]): Prepared {
    this.user = undefined;
    this.pristine.restoreAll();
    this.meter.stack.value = this.emptyStack;
    this.meter.fuel.value = BigInt(LIMITS.fuel);
    try {
      const functions = new Map(
        modules.map(({ name, code }) => {
          // A text that compiles by itself cannot close the wrapper, and so cannot run here.
          // The kit's library is trusted. So are the course's tests, which each begin with a `return`.
          if (!isOfLibrary({ name }) && !name.startsWith(TEST_PREFIX))
            this.context
              .unwrapResult(
                this.context.evalCode(code, name, { type: "global", compileOnly: true }),
              )
              .dispose();
          return [name, this.context.unwrapResult(this.compile(name, code))];
        }),
      );
      return { modules, functions, memory: new MemoryCopy(this.memory) };
    } catch {
      return { modules, functions: new Map(), memory: this.pristine };
    }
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
    offer("compile", (user, name) => {
      if (user.isSealed?.(name))
        return sealed(context, this.memory, () => this.compile(name, user.codeOf(name)));
      const { code = {} } = currentRerun() ?? {};
      if (Object.hasOwn(code, name)) return this.compile(name, code[name]);
      return this.prepared?.functions.get(name)?.dup() ?? this.compile(name, user.codeOf(name));
    });
    offer("probe", (_user, text) => {
      const rerun = currentRerun();
      const reply = rerun?.listen(text);
      if (rerun?.isOver?.()) return void (this.fuel = rerun.fuel = -1);
      return typeof reply === "string" ? context.newString(reply) : undefined;
    });
    offer("log", (user, line) => {
      currentRerun()?.onPrint?.(line);
      user.log(line);
    });
    offer("file", (user, name) => context.newString(user.file?.(name) ?? "[]"));
    offer("text", (user, name) => context.newString(user.text?.(name) ?? "null"));
    offer("script", (user, source) => {
      this.fuel -= SCRIPT_CHARACTER_FUEL * source.length;
      const { name, code } = user.script?.(source) ?? { name: "", code: "" };
      const compile = (): Answer => context.evalCode(code, name, { type: "global" });
      return user.isSealed?.(name) ? sealed(context, this.memory, compile) : compile();
    });
    offer("flood", (user) => user.flood());
    offer("answer", (user, json) => context.newString(user.answer(json)));
    offer("intl", (_user, json) => context.newString((this.intl as IntlAnswers).answer(json)));
    const math = context.newFunction("math", (...handles) => {
      const [index, ...args] = handles.map((handle) => context.getNumber(handle));
      return context.newNumber(Reflect.apply(Math[HOST_MATH[index]] as () => number, Math, args));
    });
    context.setProp(outside, "math", math);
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
    host().files.read(kitFile(host().quickJsFile ?? "dist/quickjs.wasm")) as BufferSource,
  ));
  // QuickJS's own memory limit does not hold, but WebAssembly's does.
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_PAGES[guest],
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
export async function sharedInterpreter(
  guest: Guest = "guest",
  memoryBytes: number = LIMITS.guestMemoryBytes,
): Promise<Interpreter> {
  const key = `${guest} ${memoryBytes}`;
  const known = await shared.get(key);
  if (known && known.memoryBytes <= INITIAL_PAGES[guest] * PAGE_BYTES + MOST_KEPT_GROWTH)
    return known;
  const interpreter = newInterpreter(guest, memoryBytes);
  shared.set(key, interpreter);
  return interpreter;
}
