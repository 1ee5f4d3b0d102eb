// Runs inside the sandbox, beside student code. Nothing here is trusted: answers are judged outside.
import { seededRandom } from "../../base/random";
import { canvasGlobals, RecordedCanvas } from "../../canvas/recorder/recorder";
import type { RecorderLink } from "../../canvas/recorder/recorder";
import { TRACER_MODULE } from "../../trace/protocol";
import type { Tracer } from "../../trace/tracer/tracer";
import { installGlobals } from "./globals";
import { HandInModules, Missing } from "./hand-in-modules";
import { decode, encode } from "./protocol";
import type { Outside, Reply, Request, Thrown } from "./protocol";
import { Watcher } from "./watcher";

type Callable = (...args: unknown[]) => unknown;

// Taken before student code can replace them.
const { parse, stringify } = JSON;
const { apply, construct } = Reflect;
const evaluate = eval;

const MAX_TEXT = 2000;

class Guest {
  private readonly handles: unknown[] = [];
  private readonly watcher = new Watcher();
  private readonly modules: HandInModules;
  private readonly link: RecorderLink;
  private rigged: number[] = [];
  private tracer: Pick<Tracer, "watch"> | undefined;

  public constructor(
    outside: Outside,
    private readonly setting: Extract<Request, { op: "start" }>,
  ) {
    const random = seededRandom(setting.seed);
    this.modules = new HandInModules(outside, setting);
    this.link = {
      maxCalls: setting.maxCalls,
      answer: (recording, question): unknown =>
        parse(outside.answer(stringify([recording, question]))),
      overflow(): never {
        outside.flood();
        throw new RangeError("too many canvas calls");
      },
    };
    installGlobals(globalThis, outside, () =>
      this.rigged.length > 0 ? (this.rigged.shift() as number) : random(),
    );
    Object.assign(globalThis, canvasGlobals(this.link));
  }

  /** @param isPlain whether the request holds nothing to decode */
  public reply(request: Request, isPlain: boolean): Reply {
    try {
      const args = "args" in request ? request.args : [];
      return {
        value: this.perform(request, (isPlain ? args : decode(args, this.handles)) as unknown[]),
      };
    } catch (error) {
      return { thrown: this.describe(error) };
    }
  }

  private perform(request: Request, args: unknown[]): unknown {
    switch (request.op) {
      case "load":
        return void this.modules.loader.load(request.file);
      case "construct":
        return this.keep(construct(this.exported(request.name), args));
      case "call": {
        if (request.target === undefined)
          return encode(apply(this.exported(request.name), undefined, args));
        const target = this.handles[request.target] as Record<string, Callable>;
        if (typeof target[request.name] !== "function")
          throw new TypeError(`${request.name} must be a method, called as ${request.name}()`);
        return encode(apply(target[request.name], target, args));
      }
      case "run": {
        const code = new Proxy({}, { get: (_code, name): Callable => this.exported(String(name)) });
        return encode((evaluate(`"use strict";(${request.source})`) as Callable)(code, ...args));
      }
      case "canvas": {
        const canvas = new RecordedCanvas(request.width, request.height, this.link);
        this.tracer?.watch(canvas, this.handles.length);
        return this.keep(canvas.getContext());
      }
      case "recording": {
        const { calls } = (this.handles[request.target] as { canvas: RecordedCanvas }).canvas;
        return request.isLast ? calls.splice(0) : calls;
      }
      case "rig":
        return void (this.rigged = request.values);
      case "watch": {
        const methods = this.setting.methods
          .filter((member) => member.startsWith(`${request.name}.`))
          .map((member) => member.split(".")[1]);
        const watched = methods.filter((method) => !request.probes.includes(method));
        return this.watcher.watch(
          this.modules.exporterOf(request.name),
          request.name,
          watched,
          request.probes,
        );
      }
      case "watched":
        return encode(this.watcher.calls.splice(0));
      case "start":
        this.tracer = this.modules.loadLibrary().get(TRACER_MODULE) as typeof this.tracer;
        return undefined;
      case "await":
        return void this.modules.loader.loadAwaited(this.setting.awaited);
    }
  }

  private exported(name: string): Callable {
    return this.modules.exporterOf(name)[name] as Callable;
  }

  private keep(value: unknown): number {
    this.handles[this.handles.length] = value;
    return this.handles.length - 1;
  }

  private describe(error: unknown): Thrown {
    return {
      message: String(error).slice(0, MAX_TEXT),
      stack: error instanceof Error ? String(error.stack).slice(0, MAX_TEXT) : "",
      missing: error instanceof Missing ? error.missing : undefined,
      loading: this.modules.loadingAt(error),
    };
  }
}

/** Gives the one function through which the outside talks to the guest. */
export function open(outside: Outside): (json: string) => string {
  let guest: Guest | undefined;
  return (json) => {
    const request = parse(json) as Request;
    if (request.op === "start") guest = new Guest(outside, request);
    return stringify(guest?.reply(request, !json.includes('"$":')));
  };
}
