// Student code as the kit sees it: classes and functions that are really calls into the sandbox.
import { asCode, shortened } from "../base/words";
import type { Recording } from "../canvas/recording";
import { callsIn } from "../canvas/painting/paths";
import type { Usage } from "../checks/verdict";
import { GIVEN_PREFIX } from "../compile/translation";
import type { CompiledHandIn } from "../compile/translation";
import { isOfLibrary } from "../library/link";
import { LIMITS } from "../limits";
import { awaitedAmong } from "../modules/loader";
import { FaultError, faultFrom } from "./fault";
import type { Fault } from "./fault";
import { decode, encode } from "./guest/protocol";
import type { Outline, Request, WatchedCall } from "./guest/protocol";
import type { Interpreter } from "./interpreter";
import { Sandbox } from "./sandbox";
import type { CallLimits } from "./sandbox";
import { Transcript } from "./transcript";

/** How feedback names a function that runs inside the sandbox. */
export interface Label {
  /** What the student could type, or do, to see the same. */
  called: string;
  /** The member to blame if nothing more exact is known. */
  member: string;
  /** Whether right code may need millions of loop rounds for it. It then gets more fuel, even after an endless loop. */
  isHeavy?: boolean;
}

const MAX_ARGUMENT_LENGTH = 400;

/** What a guest must know to load a hand-in, and to name what it lacks. */
export function outlineOf({ assignment, translation }: CompiledHandIn): Outline {
  const isMethod = (name: string): boolean => name.includes(".") && !name.endsWith(".constructor");
  return {
    files: assignment.files,
    given: assignment.given.map((name) => `${GIVEN_PREFIX}${name}/index.ts`),
    // A project's own tests may ask whether a method is there, so nothing may stand in for one.
    methods:
      assignment.project.tests.length > 0
        ? []
        : translation.members.map(({ name }) => name).filter(isMethod),
    library: translation.modules.filter(isOfLibrary).map(({ name }) => name),
    awaited: awaitedAmong(translation.modules),
  };
}

export class StudentCode<Code> {
  /** The assignment's exports by name. Objects stay inside the sandbox; whatever a call returns is copied out. */
  public readonly code: Code;
  public readonly transcript = new Transcript();
  /** Every fault so far, also those that the caller caught. */
  public readonly faults: Fault[] = [];
  public lastMember = "";
  /** The files with `await` at their top, until they are loaded. */
  private awaited: string[] = [];
  private readonly sandbox: Sandbox;
  private readonly handles = new WeakMap<object, number>();

  public constructor(
    interpreter: Interpreter,
    protected readonly compiled: CompiledHandIn,
    seed: string,
    protected readonly limits: CallLimits,
  ) {
    this.sandbox = new Sandbox(interpreter, compiled.translation.modules, limits);
    const outline = outlineOf(compiled);
    // Loading the library is not the student's work, so no ration applies.
    const start: Request = { op: "start", seed, ...outline, maxCalls: LIMITS.canvasCalls };
    const answer = this.sandbox.request(start, true);
    if ("thrown" in answer)
      throw new Error(`The sandbox could not start: ${answer.thrown.message}`);
    this.awaited = outline.awaited;
    this.code = new Proxy(
      {},
      { get: (_code, name): unknown => this.exported(String(name)) },
    ) as Code;
  }

  public get log(): string[] {
    return this.sandbox.log;
  }

  public get loaded(): string[] {
    return [...this.sandbox.loaded];
  }

  public get usage(): Usage {
    return this.sandbox.usage;
  }

  /** A blank canvas to hand to student code. */
  public readonly canvas = (width: number, height: number): CanvasRenderingContext2D => {
    const ctx = { canvas: { width, height } };
    this.keep(ctx, this.send({ op: "canvas", width, height }), "ctx");
    return ctx as CanvasRenderingContext2D;
  };

  /** @param isLast whether the canvas is done with, so that a long film does not fill the sandbox's memory */
  public recordingOf(ctx: CanvasRenderingContext2D, isLast: boolean = false): Recording {
    const { width, height } = ctx.canvas;
    const target = this.handles.get(ctx) ?? -1;
    const calls = callsIn(this.send({ op: "recording", target, isLast }));
    return { width, height, calls, id: target };
  }

  /**
   * Runs a function inside the sandbox, for loops that would be slow across the wall.
   * It is sent as text, so it may use only its own parameters.
   */
  public readonly run = <Args extends unknown[], Value>(
    label: Label,
    inside: (code: Code, ...args: Args) => Value,
    ...args: Args
  ): Value => {
    this.transcript.add(label.called, this.handlesIn(args));
    this.lastMember = label.member;
    return decode(
      this.send({ op: "run", source: inside.toString(), args: this.encoded(args) }, label.isHeavy),
    ) as Value;
  };

  /** Makes Math.random give these values next. After them it goes back to its seeded ones. */
  public readonly rigRandom = (values: number[]): void => {
    this.send({ op: "rig", values });
  };

  /**
   * Watches how student code uses one of its own classes. Call it before anything else.
   * @param probes methods to call, without arguments, after each watched call
   */
  public readonly watch = (name: keyof Code & string, probes: string[] = []): void => {
    this.lastMember = name;
    this.send({ op: "watch", name, probes });
  };

  /** The watched calls since this was last asked, in the order in which they ended. */
  public readonly watched = (): WatchedCall[] => {
    const calls = decode(this.send({ op: "watched" }));
    const isWellFormed = (call: Partial<WatchedCall> | null): boolean =>
      Array.isArray(call?.args) && typeof call.probes === "object";
    return Array.isArray(calls) ? (calls as WatchedCall[]).filter(isWellFormed) : [];
  };

  public load(file: string): void {
    this.lastMember = file;
    this.send({ op: "load", file });
  }

  protected fail(cause: Fault): never {
    const fault = { ...cause, called: this.transcript.lastCall() };
    this.faults.push(fault);
    throw new FaultError(fault);
  }

  private exported(name: string): unknown {
    return new Proxy(function () {}, {
      apply: (_function, _self, args: unknown[]) =>
        this.call(name, name, { op: "call", name }, args),
      construct: (_class, args: unknown[]) => this.construct(name, args),
    });
  }

  private construct(className: string, args: unknown[]): object {
    const line = this.transcript.add(
      `new ${className}(${this.asArguments(args)})`,
      this.handlesIn(args),
    );
    this.lastMember = `${className}.constructor`;
    const target = this.send({
      op: "construct",
      name: className,
      args: this.encoded(args),
    }) as number;
    const instance = new Proxy(
      {},
      {
        get: (_instance, name): ((...methodArgs: unknown[]) => unknown) | undefined =>
          typeof name === "symbol" || name === "then"
            ? undefined
            : (...methodArgs: unknown[]): unknown =>
                this.call(
                  `${className}.${name}`,
                  `${this.transcript.nameOf(target)}.${name}`,
                  { op: "call", target, name },
                  methodArgs,
                ),
      },
    );
    this.keep(instance, target, this.transcript.nameFor(className));
    Object.assign(line, {
      text: `const ${this.transcript.nameOf(target)} = ${line.text}`,
      handles: [...line.handles, target],
      isCommand: true,
    });
    return instance;
  }

  private call(
    member: string,
    callee: string,
    request: { op: "call"; target?: number; name: string },
    args: unknown[],
  ): unknown {
    const handles = [
      ...(request.target === undefined ? [] : [request.target]),
      ...this.handlesIn(args),
    ];
    const line = this.transcript.add(`${callee}(${this.asArguments(args)})`, handles);
    this.lastMember = member;
    const value = decode(this.send({ ...request, args: this.encoded(args) }));
    line.isCommand = value === undefined;
    return value;
  }

  private keep(standIn: object, handle: unknown, name: string): void {
    this.handles.set(standIn, Number(handle));
    this.transcript.name(Number(handle), name);
  }

  private handlesIn(args: unknown[]): number[] {
    return args.flatMap((arg) => this.handles.get(arg as object) ?? []);
  }

  private asArguments(args: unknown[]): string {
    return args
      .map((arg) => {
        const handle = this.handles.get(arg as object);
        if (handle !== undefined) return this.transcript.nameOf(handle);
        // The start of a list says something, and the start of a whole game nothing.
        const code = asCode(arg);
        return code.length > MAX_ARGUMENT_LENGTH && code.startsWith("{")
          ? "{ ... }"
          : shortened(code, MAX_ARGUMENT_LENGTH);
      })
      .join(", ");
  }

  private encoded(args: unknown[]): unknown[] {
    return encode(args, (object) =>
      this.handles.has(object) ? { $: "handle", id: this.handles.get(object) } : undefined,
    ) as unknown[];
  }

  private send(request: Request, isHeavy?: boolean): unknown {
    this.limits.assertTimeLeft();
    if (this.awaited.splice(0).length > 0) this.send({ op: "await" });
    const answer = this.sandbox.request(request, isHeavy);
    if (!("halt" in answer || "thrown" in answer)) return answer.value;
    return this.fail(faultFrom(answer, this.lastMember, this.compiled));
  }
}
