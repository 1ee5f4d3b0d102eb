// Stand-ins for the browser's DOMMatrix, DOMPoint and Path2D.
import { IDENTITY, inverse, multiply, rotation, scaling, translation } from "../matrix";
import type { Matrix } from "../matrix";
import { NEGATIVE_RADIUS, PATH_CALLS } from "../recording";
import type { Call } from "../recording";

export function matrixOf(init: DOMMatrix2DInit = {}): Matrix {
  return [
    init.a ?? init.m11 ?? 1,
    init.b ?? init.m12 ?? 0,
    init.c ?? init.m21 ?? 0,
    init.d ?? init.m22 ?? 1,
    init.e ?? init.m41 ?? 0,
    init.f ?? init.m42 ?? 0,
  ];
}

export class PlainPoint {
  public constructor(
    public x: number = 0,
    public y: number = 0,
  ) {}

  public matrixTransform(init?: DOMMatrix2DInit): PlainPoint {
    const moved = multiply(matrixOf(init), translation(this.x, this.y));
    return new PlainPoint(moved[4], moved[5]);
  }
}

export class PlainMatrix {
  public a: number;
  public b: number;
  public c: number;
  public d: number;
  public e: number;
  public f: number;

  public constructor(values: Matrix = IDENTITY) {
    [this.a, this.b, this.c, this.d, this.e, this.f] = values;
  }

  public static fromMatrix(init?: DOMMatrix2DInit): PlainMatrix {
    return new PlainMatrix(matrixOf(init));
  }

  public multiply(other?: DOMMatrix2DInit): PlainMatrix {
    return this.after(matrixOf(other));
  }

  public translate(x: number = 0, y: number = 0): PlainMatrix {
    return this.after(translation(x, y));
  }

  public scale(x: number = 1, y: number = x): PlainMatrix {
    return this.after(scaling(x, y));
  }

  public rotate(degrees: number = 0): PlainMatrix {
    return this.after(rotation((degrees * Math.PI) / 180));
  }

  public inverse(): PlainMatrix {
    return new PlainMatrix(inverse(matrixOf(this)));
  }

  public transformPoint({ x, y }: DOMPointInit = {}): PlainPoint {
    return new PlainPoint(x, y).matrixTransform(this);
  }

  public multiplySelf(other?: DOMMatrix2DInit): this {
    return Object.assign(this, this.multiply(other));
  }

  public translateSelf(x?: number, y?: number): this {
    return Object.assign(this, this.translate(x, y));
  }

  public scaleSelf(x?: number, y?: number): this {
    return Object.assign(this, this.scale(x, y));
  }

  public rotateSelf(degrees?: number): this {
    return Object.assign(this, this.rotate(degrees));
  }

  private after(inner: Matrix): PlainMatrix {
    return new PlainMatrix(multiply(matrixOf(this), inner));
  }
}

const RADIUS_ARGUMENTS: Record<string, number[]> = { arc: [2], arcTo: [4], ellipse: [2, 3] };

/** Gives a class the path methods that a context and a Path2D share. */
export function addPathMethods<Target>(
  prototype: Target,
  record: (target: Target, call: Call) => void,
): void {
  for (const [name, count] of Object.entries(PATH_CALLS)) {
    const radii = RADIUS_ARGUMENTS[name] ?? [];
    (prototype as Record<string, unknown>)[name] = function (
      this: Target,
      ...args: unknown[]
    ): void {
      const call: Call = [name];
      for (let i = 0; i < count; i++) call.push(Number(args[i]));
      for (const index of radii) {
        // Browsers throw here too.
        if (Number(args[index]) < 0)
          throw new RangeError(`${name} was given a ${NEGATIVE_RADIUS} (${Number(args[index])})`);
      }
      if (args[count] !== undefined)
        call.push(name === "roundRect" ? cornerRadii(args[count]) : Boolean(args[count]));
      record(this, call);
    };
  }
}

function cornerRadii(radii: unknown): number[] {
  return [radii].flat().map((radius) => Number((radius as DOMPointInit | null)?.x ?? radius));
}

export class RecordedPath {
  public readonly calls: Call[] = [];

  public constructor(source?: RecordedPath | string) {
    if (typeof source === "string") this.calls.push(["svg", source]);
    else if (source) this.addPath(source);
  }

  public addPath(path: RecordedPath, transform?: DOMMatrix2DInit): void {
    this.calls.push(["addPath", path.calls.slice(), matrixOf(transform)]);
  }
}
addPathMethods(RecordedPath.prototype, (path, call) => path.calls.push(call));
