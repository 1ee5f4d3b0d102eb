// Stand-ins for the browser's CanvasGradient, CanvasPattern and ImageData.
import type { Matrix } from "../matrix";
import type { Recording } from "../recording";
import { matrixOf } from "./geometry";

export class RecordedGradient {
  public readonly stops: [offset: number, colour: string][] = [];

  public constructor(
    public readonly gradient: "linear" | "radial" | "conic",
    public readonly geometry: number[],
  ) {}

  public addColorStop(offset: number, colour: string): void {
    if (!(offset >= 0 && offset <= 1))
      throw new RangeError(`addColorStop needs an offset from 0 to 1, not ${offset}`);
    this.stops.push([offset, String(colour)]);
  }
}

export class RecordedPattern {
  public transform: Matrix = matrixOf();

  public constructor(
    public readonly pattern: Recording,
    public readonly repetition: string,
  ) {}

  public setTransform(transform?: DOMMatrix2DInit): void {
    this.transform = matrixOf(transform);
  }
}

export class PlainImageData {
  public readonly data: Uint8ClampedArray;
  public readonly width: number;
  public readonly height: number;

  public constructor(dataOrWidth: Uint8ClampedArray | number, widthOrHeight: number) {
    const isBlank = typeof dataOrWidth === "number";
    this.width = Math.trunc(isBlank ? dataOrWidth : widthOrHeight);
    this.data = isBlank
      ? new Uint8ClampedArray(this.width * Math.trunc(widthOrHeight) * 4)
      : dataOrWidth;
    this.height = this.data.length / 4 / this.width;
  }
}
