// A 2D context that draws nothing and writes down every call. It runs in the sandbox too, so it uses nothing of Node.
import type { Matrix } from "../matrix";
import { DEFAULT_PROPERTIES } from "../recording";
import type { Call, Recording } from "../recording";
import { addPathMethods, matrixOf, PlainMatrix, PlainPoint, RecordedPath } from "./geometry";
import { PlainImageData, RecordedGradient, RecordedPattern } from "./paints";

/** What a recorder needs from outside. */
export interface RecorderLink {
  /** Answers a call that needs a real canvas, such as measureText, after the calls made so far. */
  answer(recording: Recording, question: Call): unknown;
  maxCalls: number;
  /** Called instead of recording a call past the limit. */
  overflow(): never;
}

export class RecordedCanvas implements Recording {
  public readonly calls: Call[] = [];
  /** A tracer sets this, to hear of each call. */
  declare public onCall?: (call: Call) => void;
  readonly #context: Recorder;

  public constructor(
    public width: number,
    public height: number,
    link: RecorderLink,
  ) {
    this.#context = new Recorder(this, link);
  }

  public getContext(): CanvasRenderingContext2D {
    return this.#context as unknown as CanvasRenderingContext2D;
  }

  public transferToImageBitmap(): Recording {
    return snapshot(this);
  }
}

function snapshot({ width, height, calls }: Recording): Recording {
  return { width, height, calls: calls.slice() };
}

function pathData(argument: unknown): unknown {
  return argument instanceof RecordedPath ? { path: argument.calls.slice() } : argument;
}

class Recorder {
  #properties: Record<string, unknown> = { ...DEFAULT_PROPERTIES, lineDash: [] };
  readonly #saved: Record<string, unknown>[] = [];
  readonly #link: RecorderLink;

  public constructor(
    public readonly canvas: RecordedCanvas,
    link: RecorderLink,
  ) {
    this.#link = link;
  }

  static {
    const methods = Recorder.prototype as unknown as Record<
      string,
      (this: Recorder, ...args: unknown[]) => unknown
    >;
    addPathMethods(Recorder.prototype, (recorder, call) => recorder.#record(call));
    for (const name of [
      "beginPath",
      "fillRect",
      "strokeRect",
      "clearRect",
      "translate",
      "rotate",
      "scale",
      "transform",
      "resetTransform",
    ]) {
      methods[name] = function (...args): void {
        this.#record([name, ...args.map(Number)]);
      };
    }
    for (const name of ["fill", "stroke", "clip"]) {
      methods[name] = function (...args): void {
        this.#record([name, ...args.map(pathData)]);
      };
    }
    for (const name of ["fillText", "strokeText"]) {
      methods[name] = function (text, ...args): void {
        this.#record([name, String(text), ...args.map(Number)]);
      };
    }
    for (const name of ["isPointInPath", "isPointInStroke"]) {
      methods[name] = function (...args): unknown {
        return this.#ask([name, ...args.map(pathData)]);
      };
    }
    for (const name of Object.keys(DEFAULT_PROPERTIES)) {
      Object.defineProperty(methods, name, {
        get(this: Recorder): unknown {
          return this.#properties[name];
        },
        set(this: Recorder, value: unknown): void {
          this.#properties[name] = value;
          this.#record([`=${name}`, value]);
        },
      });
    }
  }

  public save(): void {
    this.#saved.push({ ...this.#properties });
    this.#record(["save"]);
  }

  public restore(): void {
    this.#properties = this.#saved.pop() ?? this.#properties;
    this.#record(["restore"]);
  }

  public reset(): void {
    this.#saved.length = 0;
    this.#properties = { ...DEFAULT_PROPERTIES, lineDash: [] };
    this.#record(["reset"]);
  }

  public setTransform(...args: unknown[]): void {
    this.#record([
      "setTransform",
      ...(args.length > 1 ? args.map(Number) : matrixOf(args[0] as DOMMatrix2DInit)),
    ]);
  }

  public getTransform(): PlainMatrix {
    return new PlainMatrix(this.#ask(["getTransform"]) as Matrix);
  }

  public setLineDash(lengths: Iterable<number>): void {
    this.#properties.lineDash = [...lengths];
    this.#record(["setLineDash", [...lengths]]);
  }

  public getLineDash(): number[] {
    return [...(this.#properties.lineDash as number[])];
  }

  public measureText(text: string): unknown {
    // Only the text settings matter, which spares sending the whole drawing.
    const calls = ["font", "textAlign", "textBaseline"].map((name): Call => [
      `=${name}`,
      this.#properties[name],
    ]);
    return this.#link.answer({ width: 1, height: 1, calls }, ["measureText", String(text)]);
  }

  public createLinearGradient(...geometry: number[]): RecordedGradient {
    return new RecordedGradient("linear", geometry);
  }

  public createRadialGradient(...geometry: number[]): RecordedGradient {
    return new RecordedGradient("radial", geometry);
  }

  public createConicGradient(...geometry: number[]): RecordedGradient {
    return new RecordedGradient("conic", geometry);
  }

  public createPattern(image: Recording, repetition: string | null): RecordedPattern {
    return new RecordedPattern(snapshot(image), repetition || "repeat");
  }

  public drawImage(image: Recording, ...placement: number[]): void {
    this.#record(["drawImage", snapshot(image), ...placement]);
  }

  public createImageData(size: number | PlainImageData, height: number): PlainImageData {
    return typeof size === "number"
      ? new PlainImageData(size, height)
      : new PlainImageData(size.width, size.height);
  }

  public getImageData(x: number, y: number, width: number, height: number): PlainImageData {
    return new PlainImageData(
      new Uint8ClampedArray(this.#ask(["getImageData", x, y, width, height]) as number[]),
      width,
    );
  }

  public putImageData({ width, height, data }: PlainImageData, x: number, y: number): void {
    this.#record(["putImageData", { width, height, pixels: data.join() }, x, y]);
  }

  public getContextAttributes(): CanvasRenderingContext2DSettings {
    return { alpha: true, colorSpace: "srgb" };
  }

  public isContextLost(): boolean {
    return false;
  }

  public drawFocusIfNeeded(): void {
    // Nothing has the focus on a canvas without a screen.
  }

  #record(call: Call): void {
    if (this.canvas.calls.length >= this.#link.maxCalls) this.#link.overflow();
    this.canvas.calls.push(call);
    this.canvas.onCall?.(call);
  }

  #ask(question: Call): unknown {
    return this.#link.answer(this.canvas, question);
  }
}

/** The browser's drawing classes, for code that runs where there is no browser. */
export function canvasGlobals(link: RecorderLink): Record<string, unknown> {
  return {
    CanvasRenderingContext2D: Recorder,
    CanvasGradient: RecordedGradient,
    CanvasPattern: RecordedPattern,
    Path2D: RecordedPath,
    ImageData: PlainImageData,
    DOMMatrix: PlainMatrix,
    DOMMatrixReadOnly: PlainMatrix,
    DOMPoint: PlainPoint,
    OffscreenCanvas: class extends RecordedCanvas {
      public constructor(width: number, height: number) {
        super(width, height, link);
      }
    },
  };
}
