import { messageOf } from "../base/errors";

export type RendererName = "node-canvas" | "@napi-rs/canvas";

/** A canvas without a screen. */
export interface Surface {
  ctx: CanvasRenderingContext2D;
  /** The surface as something that another one can draw. */
  image: CanvasImageSource;
  /** The bytes of the PNG or SVG file. */
  encode(): Buffer;
}

interface Renderer {
  name: RendererName;
  registerFont(file: string, family: string, weight: string): void;
  surface(width: number, height: number, format: "png" | "svg"): Surface;
  loadImage(bytes: Buffer): Promise<unknown>;
}

/**
 * The font that the kit ships, so that text looks the same on a machine with no fonts.
 * Each weight is a family of its own, since @napi-rs/canvas draws a family in one weight only.
 */
export const FONTS = {
  normal: { family: "DejaVu Sans", file: "DejaVuSans.ttf" },
  bold: { family: "DejaVu Sans Bold", file: "DejaVuSans-Bold.ttf" },
};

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
  loadImage(bytes: Buffer): Promise<unknown>;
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

function nodeCanvas(): Renderer {
  const library = require("canvas") as NodeCanvas;
  return {
    name: "node-canvas",
    loadImage: (bytes) => library.loadImage(bytes),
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

function napiCanvas(): Renderer {
  process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
  const library = require("@napi-rs/canvas") as typeof import("@napi-rs/canvas");
  return {
    name: "@napi-rs/canvas",
    loadImage: (bytes) => library.loadImage(bytes),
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

function chooseRenderer(): Renderer {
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

let chosen: Renderer | undefined;

function renderer(): Renderer {
  if (!chosen) {
    chosen = chooseRenderer();
    for (const [weight, { file, family }] of Object.entries(FONTS))
      chosen.registerFont(require.resolve(`dejavu-fonts-ttf/ttf/${file}`), family, weight);
  }
  return chosen;
}

export function rendererName(): RendererName {
  return renderer().name;
}

export function loadImage(bytes: Buffer): Promise<CanvasImageSource> {
  return renderer().loadImage(bytes) as Promise<CanvasImageSource>;
}

export function createSurface(
  width: number,
  height: number,
  format: "png" | "svg" = "png",
): Surface {
  return renderer().surface(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)), format);
}
