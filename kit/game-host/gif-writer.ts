import { GIFEncoder, nearestColorIndexWithDistance, quantize } from "gifenc";
import type { Surface } from "../../grader/canvas";

/** Browsers slow down any frame that is shorter than this. */
const SHORTEST_FRAME_MS = 20;
const KEEP_PREVIOUS = 1;
const UNCHANGED = 255;
const FIRST_COLOURS = 160;
/** Squared. A colour further than this from all in the palette joins it, while there is room. */
const FAR_COLOUR = 500;

/** An animated GIF. Each frame holds only the pixels that changed, which keeps the file small. */
export class GifWriter {
  private readonly gif = GIFEncoder();
  private palette: number[][] = [];
  /** A colour keeps its place for the whole film, or a repainted background would leave ghosts. */
  private readonly places = new Map<number, number>();
  private previous: Uint32Array | undefined;

  public add({ ctx }: Surface, seconds: number): void {
    const { width, height } = ctx.canvas;
    const bytes = new Uint8ClampedArray(ctx.getImageData(0, 0, width, height).data);
    const pixels = new Uint32Array(bytes.buffer);
    if (!this.previous) this.palette = quantize(bytes, FIRST_COLOURS);
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let index = 0; index < pixels.length; index++) {
      if (pixels[index] !== this.previous?.[index])
        indexes[index] =
          this.places.get(pixels[index]) ??
          this.place(pixels[index], [...bytes.subarray(4 * index, 4 * index + 3)]);
    }
    this.gif.writeFrame(indexes, width, height, {
      palette: Array.from(
        { length: UNCHANGED + 1 },
        (_, index) => this.palette[index] ?? [0, 0, 0],
      ),
      delay: Math.max(SHORTEST_FRAME_MS, seconds * 1000),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS,
    });
    this.previous = pixels;
  }

  public finish(): Uint8Array {
    this.gif.finish();
    return this.gif.bytes();
  }

  private place(pixel: number, colour: number[]): number {
    const [nearest, distance] = nearestColorIndexWithDistance(this.palette, colour);
    const index =
      distance > FAR_COLOUR && this.palette.length < UNCHANGED
        ? this.palette.push(colour) - 1
        : nearest;
    this.places.set(pixel, index);
    return index;
  }
}
