import { messageOf } from "../base/errors";
import { FONTS } from "../canvas/surface";
import type { Renderer, Surface } from "../canvas/surface";
import { inPackage } from "./paths";

interface NativeRenderer extends Renderer {
  registerFont(file: string, family: string, weight: string): void;
}

/** Flat colours pack well with no filter (8 is libpng's number for that), in a third of the time. */
const QUICK_PNG = { compressionLevel: 3, filters: 8 };

function surfaceOf(canvas: { getContext(kind: "2d"): unknown }, encode: () => Buffer): Surface {
  return {
    ctx: canvas.getContext("2d") as CanvasRenderingContext2D,
    image: canvas as unknown as CanvasImageSource,
    encode,
  };
}

/** Only what we use of node-canvas: it is optional, so its own types may be absent. */
interface NodeCanvas {
  loadImage(bytes: Buffer): Promise<CanvasImageSource>;
  registerFont(file: string, face: { family: string; weight: string }): void;
  createCanvas(
    width: number,
    height: number,
    type?: "svg",
  ): {
    getContext(kind: "2d"): unknown;
    toBuffer(type?: "image/png", options?: typeof QUICK_PNG): Buffer;
  };
}

function nodeCanvas(): NativeRenderer {
  const library = require("canvas") as NodeCanvas;
  return {
    name: "node-canvas",
    loadImage: (bytes) => library.loadImage(Buffer.from(bytes)),
    registerFont: (file, family, weight) => library.registerFont(file, { family, weight }),
    surface(width, height, format): Surface {
      const canvas = library.createCanvas(width, height, format === "svg" ? "svg" : undefined);
      // Cairo sizes an SVG in points, which a browser shows a third too large.
      return surfaceOf(canvas, () =>
        format === "svg"
          ? Buffer.from(
              canvas
                .toBuffer()
                .toString()
                .replace(/(width|height)="(\d+)pt"/g, '$1="$2"'),
            )
          : canvas.toBuffer("image/png", QUICK_PNG),
      );
    },
  };
}

function napiCanvas(): NativeRenderer {
  process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
  const library = require("@napi-rs/canvas") as typeof import("@napi-rs/canvas");
  return {
    name: "@napi-rs/canvas",
    loadImage: (bytes) =>
      library.loadImage(bytes) as Promise<unknown> as Promise<CanvasImageSource>,
    registerFont: (file, family) => void library.GlobalFonts.registerFromPath(file, family),
    surface(width, height, format): Surface {
      if (format === "svg") {
        const vector = library.createCanvas(
          width,
          height,
          library.SvgExportFlag.ConvertTextToPaths,
        );
        return surfaceOf(vector, () => vector.getContent());
      }
      const canvas = library.createCanvas(width, height);
      return surfaceOf(canvas, () => canvas.toBuffer("image/png"));
    },
  };
}

function chooseRenderer(): NativeRenderer {
  const wanted = process.env.BULLSEYE_RENDERER;
  if (wanted === "@napi-rs/canvas") return napiCanvas();
  try {
    return nodeCanvas();
  } catch (error) {
    if (wanted === "node-canvas")
      throw new Error(`node-canvas cannot be loaded: ${messageOf(error)}`, { cause: error });
    return napiCanvas();
  }
}

let chosen: NativeRenderer | undefined;

/** Loaded on first use, since many commands draw nothing. */
export function renderer(): Renderer {
  if (!chosen) {
    chosen = chooseRenderer();
    for (const [weight, { file, family }] of Object.entries(FONTS))
      chosen.registerFont(inPackage("dist", "fonts", file), family, weight);
  }
  return chosen;
}
