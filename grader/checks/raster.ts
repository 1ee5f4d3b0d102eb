import type { Box, Point } from "../canvas/recording";
import { host } from "../host";

/** Red, green, blue and alpha, each from 0 to 255. The first three are multiplied by alpha. */
export type Colour = [number, number, number, number];

/** Pixels of part of a drawing. */
export class Raster {
  public constructor(
    public readonly columns: number,
    public readonly rows: number,
    private readonly data: Uint8ClampedArray,
    private readonly origin: Point,
    private readonly scale: number,
  ) {}

  public pixel(column: number, row: number): Colour {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return [0, 0, 0, 0];
    const start = (row * this.columns + column) * 4;
    const share = this.data[start + 3] / 255;
    return [
      this.data[start] * share,
      this.data[start + 1] * share,
      this.data[start + 2] * share,
      this.data[start + 3],
    ];
  }

  /** Neighbours that are alike share one colour, as a row has thousands of pixels and few colours. */
  public firstRow(): Colour[] {
    const packed = new Uint32Array(this.data.buffer, this.data.byteOffset, this.columns);
    const colours: Colour[] = [];
    for (let column = 0; column < this.columns; column++) {
      const isAsBefore = column > 0 && packed[column] === packed[column - 1];
      colours.push(isAsBefore ? colours[column - 1] : this.pixel(column, 0));
    }
    return colours;
  }

  /** The colour at a point of the canvas. */
  public at(x: number, y: number): Colour {
    return this.pixel(
      Math.floor((x - this.origin.x) * this.scale),
      Math.floor((y - this.origin.y) * this.scale),
    );
  }

  /** The smallest box around everything painted, or around the colours that pass a test. */
  public bounds(isInk?: (colour: Colour) => boolean): Box | undefined {
    const { columns, rows, data, origin, scale } = this;
    let [left, top, right, bottom] = [columns, rows, -1, -1];
    const rowBytes = columns * 4;
    for (let row = 0; row < rows; row++) {
      const bytes = new Uint8Array(data.buffer, data.byteOffset + row * rowBytes, rowBytes);
      if (host().isBlank(bytes)) continue;
      for (let column = 0; column < columns; column++) {
        if (
          data[(row * columns + column) * 4 + 3] < 16 ||
          (isInk && !isInk(this.pixel(column, row)))
        )
          continue;
        if (column < left) left = column;
        if (column > right) right = column;
        if (row < top) top = row;
        bottom = row;
      }
    }
    if (right < 0) return undefined;
    return {
      x: origin.x + left / scale,
      y: origin.y + top / scale,
      width: (right + 1 - left) / scale,
      height: (bottom + 1 - top) / scale,
    };
  }

  /** How many pixels differ visibly from those of a raster of the same place. */
  public differences(other: Raster): number {
    const [mine, theirs] = [this.data, other.data];
    let count = 0;
    for (let start = 0; start < this.data.length; start += 4) {
      const gap =
        Math.abs(mine[start] - theirs[start]) +
        Math.abs(mine[start + 1] - theirs[start + 1]) +
        Math.abs(mine[start + 2] - theirs[start + 2]) +
        Math.abs(mine[start + 3] - theirs[start + 3]);
      if (gap > 12) count++;
    }
    return count;
  }
}

/** How far apart two colours are: the largest difference in any channel. */
export function colourGap(first: Colour, second: Colour): number {
  return Math.max(
    Math.abs(first[0] - second[0]),
    Math.abs(first[1] - second[1]),
    Math.abs(first[2] - second[2]),
    Math.abs(first[3] - second[3]),
  );
}
