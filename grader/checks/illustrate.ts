import { picture, record } from "../canvas/picture";
import type { Box } from "../canvas/recording";
import { inBase64 } from "../canvas/surface";
import { asTask, host } from "../host";
import { LIMITS } from "../limits";
import type { Picture } from "../result";
import type { Drawing } from "./drawing";
import type { Marker, Mismatch } from "./mismatch";

const SMALLEST_WIDTH = 200;
const LARGEST_WIDTH = 400;

class TooSlow extends Error {}

function drawMarkers(ctx: CanvasRenderingContext2D, markers: Marker[], scale: number): void {
  for (const { x, y, radius } of markers) {
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, 2 * Math.PI);
    // White under black dashes shows on any colour, to any eye.
    for (const [colour, width, dashes] of [
      ["#ffffff", 4, []],
      ["#000000", 2, [5, 4]],
    ] as const) {
      ctx.strokeStyle = colour;
      ctx.lineWidth = width / scale;
      ctx.setLineDash(dashes.map((length) => length / scale));
      ctx.stroke();
    }
  }
}

/** Gives no picture of a drawing that is too slow to paint: its check has said so already. */
export function illustrate(
  caption: string,
  drawing: Drawing,
  markers: Marker[] = [],
  view: Box = drawing.canvas,
): Picture[] {
  const width = Math.round(Math.max(SMALLEST_WIDTH, Math.min(LARGEST_WIDTH, view.width)));
  const scale = width / view.width;
  const isLate = host().clock.deadlineIn(LIMITS.checkAfterStallMs);
  const beforeMark = (): void => {
    if (isLate()) throw new TooSlow();
  };
  try {
    const overlay = record(1, 1, (ctx) => drawMarkers(ctx, markers, scale));
    const options = { view, scale, paper: "#ffffff", beforeMark };
    const png = asTask("painting", () => inBase64(picture([drawing.recording, overlay], options)));
    return [{ caption, width, png }];
  } catch (error) {
    if (error instanceof TooSlow) return [];
    throw error;
  }
}

export function illustrateMismatch({
  got,
  expected,
  markers = [],
  view,
}: NonNullable<Mismatch["pictures"]>): Picture[] {
  const caption = markers.length > 0 ? "Yours (the dashes mark where to look)" : "Yours";
  const yours = illustrate(caption, got, markers, view);
  const wanted = expected
    ? illustrate("Expected (the details are up to you)", expected, [], view)
    : [];
  return [...yours, ...wanted];
}
