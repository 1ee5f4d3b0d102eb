import { multiply, scaling, translation } from "./matrix";
import { RecordedCanvas } from "./recorder/recorder";
import type { RecorderLink } from "./recorder/recorder";
import type { Box, Recording } from "./recording";
import { answer } from "./painting/answers";
import { marksOf } from "./painting/marks";
import { Painter } from "./painting/painter";
import { createSurface } from "./surface";
import type { Surface } from "./surface";

const MAX_TRUSTED_CALLS = 1_000_000;

/** For recording outside the sandbox. */
export const localLink: RecorderLink = {
  answer,
  maxCalls: MAX_TRUSTED_CALLS,
  overflow(): never {
    throw new RangeError(
      "This drawing has over a million canvas calls. Is there a loop that never ends?",
    );
  },
};

/** Records a drawing made by our own code. */
export function record(
  width: number,
  height: number,
  draw: (ctx: CanvasRenderingContext2D) => void,
): Recording {
  const canvas = new RecordedCanvas(width, height, localLink);
  draw(canvas.getContext());
  return { width, height, calls: canvas.calls };
}

/** A recording, or a drawing by the kit itself, which needs no recording. */
export type Layer =
  Recording | { width: number; height: number; draw(ctx: CanvasRenderingContext2D): void };

export interface PictureOptions {
  /** The part to show. It is the first layer's whole canvas by default. */
  view?: Box;
  scale?: number;
  format?: "png" | "svg";
  /** A colour to put behind the layers. Without it the picture is transparent where nothing was drawn. */
  paper?: string;
  beforeMark?: () => void;
}

/** Paints recordings over one another. */
export function picture(layers: Layer[], options: PictureOptions = {}): Surface {
  const { view = { x: 0, y: 0, ...layers[0] }, scale = 1, format, paper, beforeMark } = options;
  const surface = createSurface(view.width * scale, view.height * scale, format);
  const { ctx } = surface;
  const fillPaper = (colour: string): void => {
    ctx.fillStyle = colour;
    ctx.fillRect(0, 0, Math.ceil(view.width * scale), Math.ceil(view.height * scale));
  };
  // Paper goes behind afterwards, or clearRect would cut holes in it. SVG cannot blend that way.
  if (paper && format === "svg") fillPaper(paper);
  const transform = multiply(scaling(scale), translation(-view.x, -view.y));
  for (const layer of layers) {
    ctx.save();
    ctx.setTransform(...transform);
    if ("draw" in layer) layer.draw(ctx);
    else new Painter(ctx, transform, beforeMark).paint(marksOf(layer));
    ctx.restore();
  }
  if (paper && format !== "svg") {
    ctx.save();
    ctx.globalCompositeOperation = "destination-over";
    fillPaper(paper);
    ctx.restore();
  }
  return surface;
}
