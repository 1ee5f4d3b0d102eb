/**
 * @file Dart.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

export class Dart {
  private x = 0;
  // TODO: add the other fields that a dart needs.

  public constructor(color: string) {
    // TODO (step "dart"): keep the colour. Delete each "Not started" line as you go.
    throw new Error("Not started: Dart's constructor");
  }

  public toss(maxX: number, maxY: number): void {
    // TODO (step "dart"): move to a random place, from (0, 0) to (maxX, maxY).
    throw new Error("Not started: toss");
  }

  /**
   * Tells how far across the dart is.
   * @returns pixels from the left edge
   */
  public getX(): number {
    return this.x;
  }

  public getY(): number {
    // TODO (step "dart"): follow getX above, comment and all.
    throw new Error("Not started: getY");
  }

  public draw(ctx: CanvasRenderingContext2D): void {
    // TODO (step "dart"): draw an X in the dart's colour, centred on its place.
    throw new Error("Not started: Dart's draw");
  }
}
