// Reads what a tracer tells. Student code could tell anything in its place, so all is checked as it is read.
import { printable, shortened } from "../base/words";
import { callsIn } from "../canvas/painting/paths";
import type { Call } from "../canvas/recording";
import type { FrameNote, Note, Site } from "./protocol";
import type { Frame, Span, Value, Variable } from "./trace";
import { textOf } from "./values";

/** A call into student code from outside it, such as from a check. */
export interface OuterCall {
  /** Its steps. Those of other calls lie among them if it waited. */
  span: Span;
  args: string[];
  result?: string;
}

/** A step as it was told, with all that was printed and drawn before it, and before the next one. */
export interface ToldStep {
  index: number;
  site: Site;
  value?: Value;
  depth: number;
  frames: Frame[];
  prints: Span;
  draws: Span;
}

export interface ToldCanvas {
  width: number;
  height: number;
  /** Each with the step that made it, and the sites that led there. */
  calls: { call: Call; index: number; sites: Site[] }[];
}

const KINDS = ["list", "object", "map", "set", "function"] as const;
const MAX_TEXT = 400;
const MAX_PRINTED = 200;
/** Of all the notes of one run. */
const MAX_CHARACTERS = 30_000_000;

function textFrom(told: unknown): string {
  return printable(shortened(String(told), MAX_TEXT));
}

function valueFrom(told: Value): Value {
  if (typeof told !== "object") return textFrom(told);
  return {
    kind: KINDS.find((kind) => kind === told.kind) ?? "object",
    type: textFrom(told.type),
    id: Number(told.id),
    entries: told.entries.map(([key, value]) => [valueFrom(key), valueFrom(value)]),
    more: Number(told.more),
  };
}

/** An earlier cell's functions are names from outside too, and not worth showing. */
function isFunction(value: Value): boolean {
  return typeof value === "object" && value.kind === "function";
}

export class RunNotes {
  /** The site of each step, where the run was asked for its path. */
  public readonly path: Site[] = [];
  public readonly calls: OuterCall[] = [];
  public readonly steps: ToldStep[] = [];
  public readonly printed: string[] = [];
  /** The places among those of what a program was given to read. */
  public readonly typed: number[] = [];
  public readonly canvases = new Map<number, ToldCanvas>();
  /** Whether the run has had all its steps. */
  public isStopped = false;
  /** Whether something was told that no tracer would tell. */
  public isSpoiled = false;
  /** The last step, while what is printed and drawn is its doing. */
  private open: ToldStep | undefined;
  private characters = 0;

  /** @param canvas the one whose calls the steps count */
  public constructor(
    private readonly sites: Site[],
    private readonly canvas?: number,
  ) {}

  public get drawn(): ToldCanvas | undefined {
    return this.canvases.get(this.canvas ?? NaN);
  }

  public hear(json: string): void {
    try {
      this.isSpoiled ||= (this.characters += json.length) > MAX_CHARACTERS;
      if (!this.isSpoiled && !this.isStopped) this.note(JSON.parse(json) as Note);
    } catch {
      this.isSpoiled = true;
    }
  }

  public print(text: string, isTyped: boolean = false): void {
    if (this.isStopped) return;
    for (const line of text.split("\n", MAX_PRINTED - this.printed.length)) {
      if (isTyped) this.typed.push(this.printed.length);
      this.printed.push(textFrom(line));
    }
    if (this.open) this.open.prints[1] = this.printed.length;
  }

  private siteAt(number: number): Site {
    if (!Number.isInteger(number) || !this.sites[number]) throw new RangeError("no such site");
    return this.sites[number];
  }

  private note(note: Note): unknown {
    switch (note[0]) {
      case "path":
        return this.path.push(...note[1].map((site) => this.siteAt(site)));
      case "began": {
        const args = note[2].map((arg) => textOf(valueFrom(arg)));
        return this.calls.push({ span: [Number(note[1]), Infinity], args });
      }
      case "ended": {
        const call = this.calls.findLast(({ span }) => span[0] === note[1]) as OuterCall;
        call.span[1] = Number(note[2]);
        return (call.result = note[3] === null ? undefined : textOf(valueFrom(note[3])));
      }
      case "step":
        return this.steps.push((this.open = this.stepFrom(note)));
      case "gap":
        return (this.open = undefined);
      case "canvas":
        return this.canvases.set(note[1], {
          width: Number(note[2]),
          height: Number(note[3]),
          calls: [],
        });
      case "drew": {
        const [call = ["save"]] = callsIn([note[3]]);
        const sites = note[4].map((site) => this.siteAt(site));
        this.canvases.get(note[1])?.calls.push({ call, index: Number(note[2]), sites });
        return this.open && (this.open.draws[1] = this.drawn?.calls.length ?? 0);
      }
      case "stopped":
        return (this.isStopped = true);
    }
  }

  private stepFrom([, index, site, value, depth, frames]: Note & { 0: "step" }): ToldStep {
    const [printed, drawn] = [this.printed.length, this.drawn?.calls.length ?? 0];
    if (frames.length === 0) throw new RangeError("a step without a call");
    return {
      index: Number(index),
      site: this.siteAt(site),
      value: value === null ? undefined : valueFrom(value),
      depth: Number(depth),
      frames: frames.map((frame) => this.frameFrom(frame)),
      prints: [printed, printed],
      draws: [drawn, drawn],
    };
  }

  private frameFrom([id, sites, values, outside]: FrameNote): Frame {
    const [call, { file, line }, { names }] = sites.map((site) => this.siteAt(site));
    const named = (all: string[], told: (Value | null)[]): Variable[] =>
      all.flatMap((name, index): Variable[] =>
        told[index] === null ? [] : [[name, valueFrom(told[index])]],
      );
    const others = named(call.outside ?? [], outside);
    const isThis = ([name]: Variable): boolean => name === "this";
    return {
      id: Number(id),
      name: call.owner ?? "",
      file,
      line,
      variables: [...others.filter(isThis), ...named(names, values)],
      outside: others.filter((variable) => !isThis(variable) && !isFunction(variable[1])),
    };
  }
}
