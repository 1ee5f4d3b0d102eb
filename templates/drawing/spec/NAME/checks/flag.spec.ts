// A drawing is judged by its pixels, so any way of drawing it counts.
import { checksFor, colourGap, demand, mainScenario } from "bullseye-kit/checks";
import type { CheckContext, Drawing } from "bullseye-kit/checks";

interface Flag {
  drawFlag(ctx: CanvasRenderingContext2D, width: number, height: number): void;
}

const [WIDTH, HEIGHT] = [300, 200];
const RADIUS = HEIGHT / 4;
/** Colours that are closer than this, out of 255, look alike. */
const LEAST_GAP = 30;

function flagOf({ code, canvas, drawingOn }: CheckContext<Flag>): Drawing {
  const ctx = canvas(WIDTH, HEIGHT);
  code.drawFlag(ctx, WIDTH, HEIGHT);
  return drawingOn(ctx);
}

// This drawing is what `render` and the class's gallery show.
mainScenario<Flag>(flagOf);

const check = checksFor<Flag>("flag");

check("flag-field", "the field covers the whole canvas", (context) => {
  const flag = flagOf(context);
  const pixels = flag.raster();
  const corners = [2, WIDTH - 2].flatMap((x) => [2, HEIGHT - 2].map((y) => ({ x, y })));
  const bare = corners.filter(({ x, y }) => pixels.at(x, y)[3] === 0);
  demand(bare.length === 0, () => ({
    expected: "paint in every corner",
    got: `${bare.length} of the 4 corners bare`,
    pictures: { got: flag, markers: bare.map((corner) => ({ ...corner, radius: 14 })) },
  }));
});

check("flag-disc", "a disc, half as high as the flag, stands in its middle", (context) => {
  const flag = flagOf(context);
  const pixels = flag.raster();
  const field = pixels.at(2, 2);
  const isDiscAt = (distance: number, degrees: number): boolean => {
    const x = WIDTH / 2 + distance * Math.cos((degrees * Math.PI) / 180);
    const y = HEIGHT / 2 + distance * Math.sin((degrees * Math.PI) / 180);
    return colourGap(pixels.at(x, y), field) >= LEAST_GAP;
  };
  const directions = [0, 45, 90, 135, 180, 225, 270, 315];
  const endsAt = (radius: number): boolean =>
    directions.every((degrees) => isDiscAt(radius - 4, degrees) && !isDiscAt(radius + 4, degrees));
  const isTwiceAsLarge = directions.every((degrees) => isDiscAt(2 * RADIUS - 4, degrees));
  demand(isDiscAt(0, 0) && endsAt(RADIUS), () => ({
    expected: `a disc of radius ${RADIUS} around (${WIDTH / 2}, ${HEIGHT / 2})`,
    got: isDiscAt(0, 0) ? "another size or shape" : "only the field's colour there",
    mistakes: [
      { when: isTwiceAsLarge, hint: "arc takes the radius, which is half of the disc's height." },
    ],
    pictures: { got: flag, markers: [{ x: WIDTH / 2, y: HEIGHT / 2, radius: RADIUS }] },
  }));
  context.exhibit(flag);
});
