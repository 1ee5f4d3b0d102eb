// What a drawing's calls were. This is for choosing a hint: drawings are judged by how they look.
import type { Drawing } from "../../../grader/checks/check";

const MOVES = ["translate", "rotate", "scale", "transform", "setTransform"];

export interface Arc {
  x: number;
  y: number;
  radius: number;
  /** How far round it goes, in radians. */
  sweep: number;
}

export class Pen {
  /** The names of the calls, in order. Setting a property is "=fillStyle". */
  public readonly names: string[];

  public constructor(private readonly drawing: Drawing) {
    this.names = drawing.recording.calls.map(([name]) => name);
  }

  public count(...names: string[]): number {
    return this.names.filter((name) => names.includes(name)).length;
  }

  /** Whether the numbers in the calls may be other than places on the canvas. */
  public get hasMoved(): boolean {
    return this.count(...MOVES) > 0;
  }

  public get leavesCanvasMoved(): boolean {
    return (
      this.count("translate", "rotate") > 0 &&
      this.count("restore", "setTransform", "resetTransform") === 0
    );
  }

  public get arcs(): Arc[] {
    return this.argumentsOf("arc").map((args) => {
      const [x, y, radius, start, end] = args.map(Number);
      return { x, y, radius, sweep: Math.abs(end - start) };
    });
  }

  public argumentsOf(wanted: string): unknown[][] {
    return this.drawing.recording.calls.flatMap(([name, ...args]) =>
      name === wanted ? [args] : [],
    );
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
