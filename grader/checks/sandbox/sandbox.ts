// The wall around student code: fuel, a memory ceiling and a clock, with only JSON crossing.
import { printable, shortened } from "../../../kit/base/words";
import type { Call, Recording } from "../../../kit/canvas/recording";
import { answer } from "../../../kit/canvas/replay/answers";
import type { Module } from "../../compile/translation";
import { OutOfTime, withinTime } from "../../time-limit";
import { LIMITS } from "../../limits";
import type { Reply, Request } from "../guest/protocol";
import type { Machine } from "./machine";

/** Why student code was stopped. "starved" is the computer's doing, and earns another try. */
export type Halt = "fuel" | "clock" | "starved" | "memory" | "stack" | "canvas" | "size";

export type Outcome = Reply | { halt: Halt; stack: string };

export interface Allowance {
  /** For each call. */
  fuel: number;
  /** A clock on each call. It may be left out where the caller keeps one on the whole. */
  clock?: { limitMs: number; patience: number };
  /** Throws once the whole has had its time. */
  assertTimeLeft(): void;
}

/** QuickJS asks whether to go on once in this many steps. */
const STEPS_PER_POLL = 10_000;

function haltFor(message: string): Halt | undefined {
  // With no memory left even for an error, QuickJS throws null.
  if (/^InternalError: (out of memory|string too long)|^null$/.test(message)) return "memory";
  return message.startsWith("InternalError: stack overflow") ? "stack" : undefined;
}

function readReply(json: string): Outcome {
  if (json.length > LIMITS.replyBytes) return { halt: "size", stack: "" };
  let reply: Reply | null;
  try {
    reply = JSON.parse(json) as Reply | null;
  } catch {
    reply = null;
  }
  if (typeof reply !== "object" || reply === null) return { thrown: { message: "Error: a built-in object of JavaScript was changed", stack: "" } };
  if (!("thrown" in reply)) return { value: reply.value };
  const thrown = { ...reply.thrown, message: String(reply.thrown?.message), stack: String(reply.thrown?.stack) };
  const halt = haltFor(thrown.message);
  return halt ? { halt, stack: thrown.stack } : { thrown };
}

export class Sandbox {
  public readonly log: string[] = [];
  private fuel = Infinity;
  private halt: Halt | undefined;
  /** After this, no more can be asked. */
  private fatal: Halt | undefined;

  public constructor(private readonly machine: Machine, modules: Module[], private readonly allowance: Allowance) {
    const moduleCalled = (name: string): Module | undefined => modules.find((module) => module.name === name);
    machine.handOver({
      shouldStop: (): boolean => {
        if ((this.fuel -= STEPS_PER_POLL) < 0) this.halt ??= "fuel";
        return this.halt !== undefined;
      },
      resolve(from, specifier): string {
        const imports = moduleCalled(from)?.imports ?? {};
        return from === "" ? moduleCalled(specifier)?.name ?? "" : Object.hasOwn(imports, specifier) ? imports[specifier] : "";
      },
      codeOf: (name) => moduleCalled(name)?.code ?? "",
      log: (text) => this.addToLog(text),
      flood: () => void (this.halt = "canvas"),
      answer: (json) => JSON.stringify(answer(...JSON.parse(json) as [Recording, Call], () => allowance.assertTimeLeft())),
    });
  }

  public request(request: Request): Outcome {
    if (this.fatal) return { halt: this.fatal, stack: "" };
    const { fuel, clock } = this.allowance;
    [this.fuel, this.halt] = [fuel, undefined];
    try {
      return clock ? withinTime(clock.limitMs, clock.patience, () => this.exchange(request)) : this.exchange(request);
    } catch (error) {
      if (error instanceof OutOfTime) this.fatal = error.wasStarved ? "starved" : "clock";
      else if (error instanceof RangeError) this.fatal = "stack";
      else if (error instanceof WebAssembly.RuntimeError) this.fatal = "memory";
      else throw error;
      this.machine.isSpoiled = true;
      return { halt: this.fatal, stack: "" };
    }
  }

  private exchange(request: Request): Outcome {
    const exchange = this.machine.exchange(JSON.stringify(request));
    if ("json" in exchange && exchange.hasJobsLeft) this.halt = this.fatal = "fuel";
    if ("json" in exchange) return this.halt ? { halt: this.halt, stack: "" } : readReply(exchange.json);
    // The guest catches all that can be caught, so this is an interruption, or a failure to describe an error.
    const { message, stack } = exchange.uncaught;
    const halt = this.halt ?? haltFor(message === "" ? "null" : `InternalError: ${message}`);
    return halt ? { halt, stack } : { thrown: exchange.uncaught };
  }

  private addToLog(text: string): void {
    for (const line of text.split("\n")) {
      if (this.log.length < LIMITS.logLines) this.log.push(printable(shortened(line, LIMITS.logLineLength)));
      else if (this.log.length === LIMITS.logLines) this.log.push("(and more)");
    }
  }
}
