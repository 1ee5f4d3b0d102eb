// The part of gifenc that we use. It ships no types.
declare module "gifenc" {
  export function quantize(pixels: Uint8ClampedArray, maxColours: number): number[][];
  export function nearestColorIndexWithDistance(
    palette: number[][],
    colour: number[],
  ): [index: number, squaredDistance: number];
  export function GIFEncoder(): {
    writeFrame(
      indexes: Uint8Array,
      width: number,
      height: number,
      options: {
        palette: number[][];
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
