// The wall around student code: fuel and a memory ceiling, with only JSON crossing.
import { printable, shortened } from "../base/words";
import type { Call, Recording } from "../canvas/recording";
import { answer } from "../canvas/painting/answers";
import type { Usage } from "../checks/verdict";
import type { Module } from "../compile/translation";
import { filesMeantBy, placeOfImport } from "../course/project/imports";
import { asTask } from "../host";
import { PROJECT_FOLDER } from "../library/catalogue";
import { LIMITS } from "../limits";
import type { Reply, Request } from "./guest/protocol";
import type { Interpreter, InterpreterUser } from "./interpreter";

/** Why student code was stopped. The host's stack is full first only in a browser, and outside grading. */
export type Halt = "fuel" | "memory" | "stack" | "host-stack" | "canvas" | "size";

export type Answer = Reply | { halt: Halt; stack: string };

export interface CallLimits {
  /** For each call. */
  fuel: number;
  /** Whether little fuel comes with a full tank's reserve, so that running out leaves a stack trace. */
  wantsTrace?: boolean;
  /** Throws once the whole has had its time. */
  assertTimeLeft(): void;
}

/**
 * QuickJS asks now and then whether to go on, and being stopped that way leaves a stack trace. This
 * share of the fuel is added so that it gets to ask. A loop of slow built-ins runs dry first.
 */
export const RESERVE = 0.05;

/** What work outside the sandbox costs in fuel: each question to the real canvas, and each character of it and of its answer. */
const QUESTION_FUEL = 50_000;
const CHARACTER_FUEL = 40;

export function haltFor(message: string): Halt | undefined {
  // With no memory left even for an error, QuickJS throws null.
  if (/^InternalError: (out of memory|string too long)|^null$/.test(message)) return "memory";
  return message.startsWith("InternalError: stack overflow") ? "stack" : undefined;
}

/** Why the interpreter stopped dead. @throws the error, if it is not that */
export function haltForTrap(error: unknown, interpreter: Interpreter): Halt {
  if (interpreter.fuel < 0) return "fuel";
  // Firefox has a name of its own for a full stack.
  if (error instanceof RangeError || (error as Error).name === "InternalError") return "host-stack";
  if (error instanceof WebAssembly.RuntimeError) return "memory";
  throw error;
}

/** Answers the guest's questions about modules. */
export function moduleAnswers(modules: Module[]): Pick<InterpreterUser, "resolve" | "codeOf"> {
  const moduleCalled = (name: string): Module | undefined =>
    modules.find((module) => module.name === name);
  // An import that was worked out as the code ran can mean a file of the answer, and nothing else.
  const worked = (from: string, specifier: string): string => {
    const place = specifier.startsWith(`${PROJECT_FOLDER}/`)
      ? placeOfImport("", `.${specifier.slice(PROJECT_FOLDER.length)}`)
      : placeOfImport(from.replace(/^<tests>\//, ""), specifier);
    const names =
      place === undefined || /^<|^bullseye-kit\//.test(place) ? [] : filesMeantBy(place, from);
    return names.find(moduleCalled) ?? "";
  };
  return {
    resolve(from, specifier): string {
      if (from === "") return moduleCalled(specifier)?.name ?? "";
      const imports = moduleCalled(from)?.imports ?? {};
      return Object.hasOwn(imports, specifier) ? imports[specifier] : worked(from, specifier);
    },
    codeOf: (name) => moduleCalled(name)?.code ?? "",
  };
}

export function addToLog(log: string[], text: string): void {
  for (const line of text.split("\n")) {
    if (log.length < LIMITS.logLines) log.push(printable(shortened(line, LIMITS.logLineLength)));
    else if (log.length === LIMITS.logLines) log.push("(and more)");
  }
}

function readReply(json: string): Answer {
  if (json.length > LIMITS.replyBytes) return { halt: "size", stack: "" };
  let reply: Reply | null;
  try {
    reply = JSON.parse(json) as Reply | null;
  } catch {
    reply = null;
  }
  if (typeof reply !== "object" || reply === null)
    return { thrown: { message: "Error: a built-in object of JavaScript was changed", stack: "" } };
  if (!("thrown" in reply)) return { value: reply.value };
  const thrown = {
    ...reply.thrown,
    message: String(reply.thrown?.message),
    stack: String(reply.thrown?.stack),
  };
  const halt = haltFor(thrown.message);
  return halt ? { halt, stack: thrown.stack } : { thrown };
}

export class Sandbox {
  public readonly log: string[] = [];
  /** The modules that have begun to run. */
  public readonly loaded = new Set<string>();
  private readonly spent = { fuel: 0, wholeFuel: 0 };
  private reserve = 0;
  private halt: Halt | undefined;
  /** After this, no more can be asked. */
  private fatal: Halt | undefined;

  public constructor(
    private readonly interpreter: Interpreter,
    modules: Module[],
    private readonly limits: CallLimits,
  ) {
    const { resolve, codeOf } = moduleAnswers(modules);
    interpreter.handOver(
      {
        shouldStop: (): boolean => {
          if (interpreter.fuel < this.reserve) this.halt ??= "fuel";
          return this.halt !== undefined;
        },
        resolve: (from, specifier): string => {
          // The guest asks in this way just before it runs a module.
          if (from === "") this.loaded.add(specifier);
          return resolve(from, specifier);
        },
        codeOf,
        log: (text) => addToLog(this.log, text),
        flood: () => void (this.halt = "canvas"),
        answer: (json) => this.answer(json),
      },
      modules,
    );
  }

  /** @param isHeavy whether even right code needs much fuel for this */
  public request(request: Request, isHeavy: boolean = false): Answer {
    if (this.fatal) return { halt: this.fatal, stack: "" };
    const fuel = Math.max(this.limits.fuel, isHeavy ? LIMITS.heavyFuel : 0);
    this.reserve = RESERVE * Math.max(fuel, this.limits.wantsTrace ? LIMITS.fuel : 0);
    this.interpreter.fuel = fuel + this.reserve;
    this.halt = undefined;
    try {
      const reply = this.exchange(request);
      if (request.op !== "start") this.noteSpent(fuel + this.reserve - this.interpreter.fuel);
      if (this.interpreter.fuel >= 0) return reply;
      // The trap came inside a call to the outside, which turned it into an error of the guest's.
      this.fatal = "fuel";
    } catch (error) {
      this.fatal = haltForTrap(error, this.interpreter);
    }
    return { halt: this.fatal, stack: "" };
  }

  public get usage(): Usage {
    return { ...this.spent, memoryBytes: this.interpreter.memoryBytes };
  }

  private noteSpent(fuel: number): void {
    this.spent.fuel = Math.max(this.spent.fuel, fuel);
    this.spent.wholeFuel += fuel;
  }

  private exchange(request: Request): Answer {
    const exchange = this.interpreter.exchange(JSON.stringify(request));
    if ("json" in exchange && exchange.hasJobsLeft) this.halt = this.fatal = "fuel";
    if ("json" in exchange)
      return this.halt ? { halt: this.halt, stack: "" } : readReply(exchange.json);
    // The guest catches all that can be caught, so this is an interruption, or a failure to describe an error.
    const { message, stack } = exchange.uncaught;
    const halt = this.halt ?? haltFor(message === "" ? "null" : `InternalError: ${message}`);
    return halt ? { halt, stack } : { thrown: exchange.uncaught };
  }

  private answer(json: string): string {
    const [recording, question] = JSON.parse(json) as [Recording, Call];
    const reply = JSON.stringify(
      asTask("painting", () => answer(recording, question, () => this.limits.assertTimeLeft())),
    );
    this.interpreter.fuel -= QUESTION_FUEL + CHARACTER_FUEL * (json.length + reply.length);
    return reply;
  }
}
