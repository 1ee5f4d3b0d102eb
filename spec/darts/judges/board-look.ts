import type { CheckContext, Drawing, Mismatch } from "bullseye-kit/checks";
import type { Darts } from "../api";
import { hasCircle, ringsAround } from "./rings";
import type { Rings } from "./rings";

const SKETCH_COLOURS = ["#3d4451", "#9aa3b2", "#e6e9ee", "#6b7485"];
export const MARGIN = 12;
const MAX_REMEMBERED = 100_000;

/** Several checks draw the same board. Each hand-in gets this module afresh. */
const ringsByCalls = new Map<string, Partial<Record<"plain" | "tinted", Rings>>>();

/** A drawn board. Its text is left out, since labels are decoration. */
export class BoardLook {
  public readonly drawing: Drawing;
  public readonly called: string | undefined;
  private readonly found: Partial<Record<"plain" | "tinted", Rings>>;

  public constructor(
    public readonly context: CheckContext<Darts>,
    public readonly size: number,
    public readonly interval: number,
  ) {
    const ctx = context.canvas(size, size);
    new context.code.DartBoard(size, interval).draw(ctx);
    this.called = context.lastCall();
    this.drawing = context.drawingOn(ctx);
    const calls = JSON.stringify([size, this.drawing.recording]);
    this.found = ringsByCalls.get(calls) ?? {};
    if (calls.length < MAX_REMEMBERED) ringsByCalls.set(calls, this.found);
  }

  public rings(mode: "plain" | "tinted"): Rings {
    const shapes = this.drawing.withoutText();
    return (this.found[mode] ??= ringsAround(
      mode === "plain" ? shapes : shapes.tinted(),
      this.size / 2,
      this.size / 2 + MARGIN,
    ));
  }

  /** The way of looking in which all these circles show. Tinted, they show even between colours that are alike. */
  public modeShowing(radii: number[]): "plain" | "tinted" | undefined {
    return (["plain", "tinted"] as const).find((mode) =>
      radii.every((radius) => hasCircle(this.rings(mode), radius)),
    );
  }

  public pictures(radii: number[], marked: number[]): Mismatch["pictures"] {
    const centre = this.size / 2;
    const expected = this.context.sketch(this.size, this.size, (ctx) =>
      radii.forEach((radius, ring) => {
        ctx.fillStyle = SKETCH_COLOURS[ring];
        ctx.beginPath();
        ctx.arc(centre, centre, radius, 0, 2 * Math.PI);
        ctx.fill();
      }),
    );
    return {
      got: this.drawing,
      expected,
      markers: marked.map((radius) => ({ x: centre, y: centre, radius })),
    };
  }
}
