// What a drawing's calls were. This is for choosing a hint: drawings are judged by how they look.
import { sum } from "bullseye-kit/basics";
import type { Call, Drawing, Point, Span } from "bullseye-kit/checks";

export interface Arc extends Point {
  radius: number;
  /** How far round it goes, in radians. */
  sweep: number;
}

export class Pen {
  private readonly calls: Call[];
  /** The names of the calls, in order. Setting a property is "=fillStyle", and an ellipse counts as an arc. */
  private readonly names: string[];

  /** @param span the calls to look at, if not all */
  public constructor(drawing: Drawing, span?: Span) {
    this.calls = drawing.recording.calls.slice(...(span ?? []));
    this.names = this.calls.map(([name]) => (name === "ellipse" ? "arc" : name));
  }

  public count(...names: string[]): number {
    return this.names.filter((name) => names.includes(name)).length;
  }

  /** Whether the lengths and directions in the calls may be other than those on the canvas. */
  public get isWarped(): boolean {
    return this.count("rotate", "scale", "transform", "setTransform") > 0;
  }

  public get leavesCanvasMoved(): boolean {
    const isShifted = [0, 1].some(
      (axis) => sum(this.argumentsOf("translate").map((args) => Number(args[axis]))) !== 0,
    );
    return isShifted && this.count("restore", "setTransform", "resetTransform") === 0;
  }

  /** With their centres on the canvas, unless it is warped. */
  public get arcs(): Arc[] {
    const saved: Point[] = [];
    let origin = { x: 0, y: 0 };
    return this.calls.flatMap(([name, ...args]) => {
      const [x, y, radius, ...rest] = args.map(Number);
      if (name === "save") saved.push(origin);
      if (name === "restore") origin = saved.pop() ?? origin;
      if (name === "translate") origin = { x: origin.x + x, y: origin.y + y };
      if (name !== "arc" && name !== "ellipse") return [];
      const [start, end] = rest.slice(name === "arc" ? 0 : 2);
      return [{ x: origin.x + x, y: origin.y + y, radius, sweep: Math.abs(end - start) }];
    });
  }

  public argumentsOf(wanted: string): unknown[][] {
    return this.calls.flatMap(([name, ...args]) => (name === wanted ? [args] : []));
  }

  /** Whether a beginPath throws away such a part of a path before it is painted. */
  public forgets(part: string): boolean {
    const steps = this.names.filter((name) => [part, "beginPath", "fill", "stroke"].includes(name));
    return steps.some((name, index) => name === part && steps[index + 1] === "beginPath");
  }

  /** Whether no fill or stroke comes after the last such part of a path. */
  public leavesUnpainted(part: string, ...paints: string[]): boolean {
    const last = this.names.lastIndexOf(part);
    return last >= 0 && !this.names.slice(last).some((name) => paints.includes(name));
  }
}
