/**
 * @file DartBoard.ts
 * @author Bullseye course kit
 * @date 2026-12-25
 *
 * A board of four rings that draws itself and scores a dart.
 */

const MIN_BULLSEYE_RADIUS = 40;

// Each ring is numbered by how many intervals lie between it and the rim.
const OUTER = 0;
const MIDDLE = 1;
const INNER = 2;
const BULLSEYE = 3;

/** From the outside in. Dark and light take turns, so the rings stand apart for every eye. */
const RING_COLORS = ["#1d3d63", "#7fc4e8", "#fdf0d0", "#d9480f"];

const BULLSEYE_POINTS = 50;
const INNER_POINTS = 25;
const MIDDLE_POINTS = 10;
const OUTER_POINTS = 5;

export class DartBoard {
  private readonly size: number;
  private readonly interval: number;

  /**
   * Makes a board, narrowing the interval if the bullseye would be too small.
   * @param size the diameter of the largest ring
   * @param interval the difference between neighbouring diameters
   * @throws RangeError if no such board can exist
   */
  public constructor(size: number, interval: number) {
    const widestInterval = (size - 2 * MIN_BULLSEYE_RADIUS) / BULLSEYE;
    if (!(widestInterval >= 1 && interval > 0)) {
      throw new RangeError(
        `A board of size ${size} and interval ${interval} has no room for four rings.`,
      );
    }
    this.size = size;
    this.interval = interval > widestInterval ? Math.floor(widestInterval) : interval;
  }

  /**
   * Draws the rings from the outside in, so that each covers the middle of the last.
   * @param ctx the canvas to draw on
   */
  public draw(ctx: CanvasRenderingContext2D): void {
    const centre = this.size / 2;
    for (let ring = OUTER; ring <= BULLSEYE; ring++) {
      ctx.fillStyle = RING_COLORS[ring];
      ctx.beginPath();
      ctx.arc(centre, centre, this.radiusOf(ring), 0, 2 * Math.PI);
      ctx.fill();
    }
  }

  /**
   * Scores a dart. One that lands on a line gets the higher score.
   * @param x pixels from the left edge
   * @param y pixels from the top edge
   * @returns the points of the ring that it hit, or 0 for a miss
   */
  public score(x: number, y: number): number {
    const centre = this.size / 2;
    const distance = Math.hypot(x - centre, y - centre);
    if (distance <= this.radiusOf(BULLSEYE)) {
      return BULLSEYE_POINTS;
    } else if (distance <= this.radiusOf(INNER)) {
      return INNER_POINTS;
    } else if (distance <= this.radiusOf(MIDDLE)) {
      return MIDDLE_POINTS;
    } else if (distance <= this.radiusOf(OUTER)) {
      return OUTER_POINTS;
    }
    return 0;
  }

  /**
   * Measures a ring. Drawing and scoring both ask here, so they cannot disagree.
   * @param ring its number, counted from the outside
   * @returns the distance from the centre to its outer edge
   */
  private radiusOf(ring: number): number {
    return (this.size - ring * this.interval) / 2;
  }
}
