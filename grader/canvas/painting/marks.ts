// Turns recorded calls into marks that each stand alone, so that any choice of them can be painted, anywhere and at any size.
import { IDENTITY, multiply, rotation, scaling, translation } from "../matrix";
import type { Matrix } from "../matrix";
import type { Call, Recording } from "../recording";
import { callsIn, MAX_COORDINATE, numbersIn, segmentsOf } from "./paths";
import type { Segment } from "./paths";
import { FRESH_PEN, recordingIn, withLineDash, withProperty } from "./pen";
import type { Outline, Pen } from "./pen";

export interface TextShape {
  kind: "fillText" | "strokeText";
  text: string;
  /** x, y and perhaps the greatest width. */
  placement: number[];
}

type Shape =
  | { kind: "fill" | "stroke" | "clear"; outline: Outline }
  | TextShape
  | { kind: "image"; image: Recording; placement: number[] }
  | { kind: "pixels"; width: number; height: number; pixels: number[]; placement: number[] };

/** One act of painting. `call` is its place in the recording. */
export type Mark = Shape & { call: number; pen: Pen };

const MAX_TEXT_LENGTH = 500;
const MAX_CLIPS = 50;
const RECTANGLES = { fillRect: "fill", strokeRect: "stroke", clearRect: "clear" } as const;

const TRANSFORMS: Record<string, [count: number, toMatrix: (...numbers: number[]) => Matrix]> = {
  translate: [2, translation],
  scale: [2, scaling],
  rotate: [1, rotation],
  transform: [6, (...numbers): Matrix => numbers as unknown as Matrix],
};

/** Follows a recording as a browser would, keeping the state and collecting the marks. */
export class MarkReader {
  public readonly marks: Mark[] = [];
  public pen: Pen = FRESH_PEN;
  private saved: Pen[] = [];
  private path: Segment[] = [];

  public constructor(calls: Call[]) {
    callsIn(calls).forEach(([name, ...args], call) => {
      const shape = this.read(name, args);
      if (shape) this.marks.push({ ...shape, call, pen: this.pen });
    });
  }

  /** The path that `fill`, `stroke` or `clip` means by these arguments. */
  public outlineFor(args: unknown[]): Outline {
    const given = (args[0] as { path?: unknown } | null | undefined)?.path;
    const segments = given
      ? callsIn(given).flatMap((call) => segmentsOf(call, this.pen.transform))
      : this.path;
    return {
      segments,
      length: segments.length,
      rule: args.includes("evenodd") ? "evenodd" : "nonzero",
    };
  }

  private read(name: string, args: unknown[]): Shape | undefined {
    switch (name) {
      case "fill":
      case "stroke":
        return { kind: name, outline: this.outlineFor(args) };
      case "fillRect":
      case "strokeRect":
      case "clearRect":
        return this.rectangle(RECTANGLES[name], args);
      case "fillText":
      case "strokeText": {
        const placement = numbersIn(args.slice(1), 3) ?? numbersIn(args.slice(1), 2);
        return (
          placement && {
            kind: name,
            text: String(args[0])
              .slice(0, MAX_TEXT_LENGTH)
              .replace(/[\s\0]/g, " "),
            placement,
          }
        );
      }
      case "drawImage": {
        const image = recordingIn(args[0]);
        const placement =
          numbersIn(args.slice(1), 8) ?? numbersIn(args.slice(1), 4) ?? numbersIn(args.slice(1), 2);
        return image && placement && { kind: "image", image, placement };
      }
      case "putImageData": {
        const size = recordingIn(args[0]);
        const placement = numbersIn(args.slice(1), 2);
        if (!size || !placement) return undefined;
        const pixels = String((args[0] as { pixels?: unknown }).pixels)
          .split(",", size.width * size.height * 4)
          .map(Number);
        return { kind: "pixels", width: size.width, height: size.height, pixels, placement };
      }
      case "reset":
        [this.pen, this.saved, this.path] = [FRESH_PEN, [], []];
        return this.rectangle("clear", [
          -MAX_COORDINATE / 2,
          -MAX_COORDINATE / 2,
          MAX_COORDINATE,
          MAX_COORDINATE,
        ]);
      default:
        this.changeState(name, args);
        return undefined;
    }
  }

  private rectangle(kind: "fill" | "stroke" | "clear", args: unknown[]): Shape {
    const segments = segmentsOf(["rect", ...args], this.pen.transform);
    return { kind, outline: { segments, length: segments.length, rule: "nonzero" } };
  }

  private changeState(name: string, args: unknown[]): void {
    const { pen } = this;
    if (name.startsWith("=")) this.pen = withProperty(pen, name.slice(1), args[0]);
    else if (name === "setLineDash") this.pen = withLineDash(pen, args[0]);
    else if (name === "beginPath") this.path = [];
    else if (name === "save") this.saved.push(pen);
    else if (name === "restore") this.pen = this.saved.pop() ?? pen;
    else if (name === "clip")
      this.pen = { ...pen, clips: [...pen.clips.slice(-MAX_CLIPS), this.outlineFor(args)] };
    else if (name === "resetTransform") this.pen = { ...pen, transform: IDENTITY };
    else if (name === "setTransform") this.transformBy("transform", args, IDENTITY);
    else if (Object.hasOwn(TRANSFORMS, name)) this.transformBy(name, args, pen.transform);
    else for (const segment of segmentsOf([name, ...args], pen.transform)) this.path.push(segment);
  }

  private transformBy(name: string, args: unknown[], from: Matrix): void {
    const [count, toMatrix] = TRANSFORMS[name];
    const numbers = numbersIn(args, count);
    if (numbers) this.pen = { ...this.pen, transform: multiply(from, toMatrix(...numbers)) };
  }
}

export function marksOf(recording: Recording): Mark[] {
  return new MarkReader(recording.calls).marks;
}

export function isText(mark: Mark): mark is Mark & TextShape {
  return mark.kind === "fillText" || mark.kind === "strokeText";
}
