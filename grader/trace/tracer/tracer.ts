// Runs beside student code, in the sandbox or in a lesson's kernel, and tells of its steps as they happen.
import type { RecordedCanvas } from "../../canvas/recorder/recorder";
import { MAX_TRACED_CALLS } from "../../canvas/recording";
import type { TracerSettings } from "../protocol";
import { getPrototypeOf, joined } from "./built-ins";
import { opaque, privateFields } from "./contents";
import { dataOf, describe } from "./describe";
import { IDLE, LiveFrame } from "./frame";
import type { Follower, Reader } from "./frame";

/** How many parts of a variable are copied, and of an outermost call's arguments. */
const [ROOM, BRIEF_ROOM] = [100, 12];
/** A check may make thousands of calls. Of the later ones, objects are not looked into. */
const MOST_DESCRIBED_CALLS = 1000;
const MOST_FRAMES = 6;
const MOST_PLACES = 3;
/** How many steps of an urgent run are told at once. Others go in pieces, which is quicker. */
const [TOLD_AT_ONCE, PATH_PIECE] = [5000, 256];

/** A variable from outside may be read before it has a value. */
function read(reader: Reader): string {
  try {
    return describe(reader(), ROOM);
  } catch {
    return "null";
  }
}

function frameNote({ id, call, reached, ofValues, values, outside }: LiveFrame): string {
  const own = joined(values, (value) => describe(value, ROOM));
  return `[${id},[${call},${reached},${ofValues}],[${own}],[${joined(outside, read)}]]`;
}

function innermost(frame: LiveFrame | undefined, most: number): LiveFrame[] {
  const frames: LiveFrame[] = [];
  for (let each = frame; each && frames.length < most; each = each.caller)
    frames[frames.length] = each;
  return frames;
}

export class Tracer implements Follower {
  public current: LiveFrame | undefined = undefined;
  public isOver = false;
  /** The number of the next step. */
  public steps = 0;
  private path = "";
  private calls = 0;
  private span = 0;
  private wasTold = false;

  /** The steps before this one are only counted. */
  private wakesAt = 0;
  private readonly toldAtOnce: number;

  /** @param tell is given each `Note` as JSON. It replies to a piece of the path once it has heard enough. */
  public constructor(
    private readonly settings: TracerSettings,
    private readonly tell: (json: string) => unknown,
  ) {
    this.toldAtOnce = settings.isUrgent ? TOLD_AT_ONCE : 0;
  }

  public began(frame: LiveFrame): void {
    frame.id = this.steps;
    frame.isOutermost = !frame.caller && !this.settings.spans;
    if (!frame.isOutermost || this.isOver) return;
    const room = ++this.calls > MOST_DESCRIBED_CALLS ? 0 : BRIEF_ROOM;
    this.tell(`["began",${frame.id},[${joined(frame.values, (value) => describe(value, room))}]]`);
  }

  public step(frame: LiveFrame, site: number, outcome?: [unknown]): void {
    if (this.isOver) return;
    const index = this.steps++;
    if (index < this.wakesAt) return;
    const { spans, mostSteps } = this.settings;
    if (!spans) {
      this.path += this.path === "" ? site : `,${site}`;
      if (index < this.toldAtOnce || index % PATH_PIECE === 0 || frame.isTop) this.flush();
    } else {
      while (this.span < spans.length && index >= spans[this.span][1]) this.span++;
      const isWanted = this.span < spans.length && index >= spans[this.span][0];
      if (isWanted) this.tellStep(index, frame, site, outcome);
      else {
        this.tellGap();
        this.wakesAt = this.span < spans.length ? spans[this.span][0] : mostSteps - 1;
      }
    }
    if (this.steps < mostSteps || this.isOver) return;
    this.flush();
    this.isOver = true;
    this.tell('["stopped"]');
  }

  public left(frame: LiveFrame, isForGood: boolean): void {
    if (this.current || this.isOver) return;
    this.flush();
    this.tellGap();
    if (!frame.isOutermost || !isForGood) return;
    const room = this.calls > MOST_DESCRIBED_CALLS ? 0 : BRIEF_ROOM;
    const result = frame.outcome ? describe(frame.outcome[0], room) : "null";
    this.tell(`["ended",${frame.id},${this.steps},${result}]`);
  }

  /** From now on, each call on this canvas is told with the lines that led to it. */
  public watch(canvas: RecordedCanvas, id: number): void {
    opaque.set(getPrototypeOf(canvas.getContext()) as object, "the canvas's context");
    if (this.settings.canvas !== undefined && this.settings.canvas !== id) return;
    this.tell(`["canvas",${id},${canvas.width},${canvas.height}]`);
    canvas.onCall = (call): void => {
      const count = canvas.calls.length;
      if (this.isOver || count > MAX_TRACED_CALLS + 1) return;
      // For the path it is enough to know which calls drew on it.
      const data = this.settings.spans ? dataOf(call) : "[]";
      const sites = joined(innermost(this.current, MOST_PLACES), ({ reached }) => `${reached}`);
      this.tell(`["drew",${id},${this.steps - 1},${data},[${sites}]]`);
    };
  }

  private tellStep(index: number, frame: LiveFrame, site: number, outcome?: [unknown]): void {
    const value = outcome ? describe(outcome[0], ROOM) : "null";
    const frames = joined(innermost(frame, MOST_FRAMES), frameNote);
    this.tell(`["step",${index},${site},${value},${frame.depth},[${frames}]]`);
    this.wasTold = true;
  }

  private tellGap(): void {
    if (this.wasTold) this.tell('["gap"]');
    this.wasTold = false;
  }

  private flush(): void {
    if (this.path !== "" && this.tell(`["path",[${this.path}]]`)) this.isOver = true;
    this.path = "";
  }
}

/**
 * What one script knows as `ENTER`.
 * @param following gives the tracer, while there is one
 * @param base the number, among all, of the script's first site
 */
export function entrance(following: () => Tracer | undefined, base: number = 0): object {
  const enter = (site: number): object => {
    const tracer = following();
    return tracer && !tracer.isOver ? new LiveFrame(tracer, base + site, base) : IDLE;
  };
  enter.isOn = (): boolean => following()?.isOver === false;
  enter.privateFields = privateFields.set.bind(privateFields);
  return enter;
}
