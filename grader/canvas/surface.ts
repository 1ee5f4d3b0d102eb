// Canvases without a screen, from whichever renderer the host has.
import { Buffer } from "buffer";
import { host } from "../host";

export type RendererName = "node-canvas" | "@napi-rs/canvas" | "browser";

export interface Surface {
  ctx: CanvasRenderingContext2D;
  /** The surface as something that another one can draw. */
  image: CanvasImageSource;
  /** The bytes of the PNG or SVG file. */
  encode(): Uint8Array;
}

export interface Renderer {
  name: RendererName;
  surface(width: number, height: number, format: "png" | "svg"): Surface;
  loadImage(bytes: Uint8Array): Promise<CanvasImageSource>;
}

/**
 * The font that the kit ships, so that text looks the same on a machine with no fonts.
 * Each weight is a family of its own, since @napi-rs/canvas draws a family in one weight only.
 */
export const FONTS = {
  normal: { family: "DejaVu Sans", file: "DejaVuSans.ttf" },
  bold: { family: "DejaVu Sans Bold", file: "DejaVuSans-Bold.ttf" },
};

export function rendererName(): RendererName {
  return host().renderer().name;
}

export function loadImage(bytes: Uint8Array): Promise<CanvasImageSource> {
  return host().renderer().loadImage(bytes);
}

export function createSurface(
  width: number,
  height: number,
  format: "png" | "svg" = "png",
): Surface {
  const pixels = (length: number): number => Math.max(1, Math.ceil(length));
  return host().renderer().surface(pixels(width), pixels(height), format);
}

export function inBase64(surface: Surface): string {
  return Buffer.from(surface.encode()).toString("base64");
}
