/**
 * @file DartBoard.ts
 * @author TODO: your name
 * @date TODO: the date
 *
 * TODO: one sentence on what this file is for.
 */

// TODO: name your constants here, such as the bullseye's smallest radius.

export class DartBoard {
  // TODO: add the fields that a board needs.

  public constructor(size: number, interval: number) {
    // TODO (step "board"): keep the size and the interval.
    // TODO (step "clamping"): narrow an interval that leaves too small a bullseye.
    throw new Error("Not started: DartBoard's constructor");
  }

  public draw(ctx: CanvasRenderingContext2D): void {
    // TODO (step "board"): draw four concentric circles in four colours.
    throw new Error("Not started: DartBoard's draw");
  }

  public score(x: number, y: number): number {
    // TODO (step "scoring"): give the points for a dart at (x, y).
    throw new Error("Not started: score");
  }
}
