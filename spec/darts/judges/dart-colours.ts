// The rules for a dart's colour, alone and beside other darts.
import { demand } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import type { Darts } from "../api";
import { picturesOf, tossAndDraw } from "./cross";
import { BLUE, FIELD, hasInkNear, inkOf, RED } from "./dart-look";
import type { Ink, Look } from "./dart-look";
import { Pen } from "./pen";
import { placeText } from "./places";
import { CANVAS_LEFT_MOVED, SHARED_FIELDS } from "./shared-hints";

export function demandColour(context: CheckContext<Darts>, look: Look, ink: Ink): void {
  const inked = look.raster?.bounds(inkOf(ink));
  demand(inked !== undefined && Math.max(inked.width, inked.height) >= 2, () => {
    const pen = new Pen(look.drawing);
    const isStroked = pen.count("stroke", "strokeText", "strokeRect") > 0;
    const [style, other] = isStroked
      ? ["=strokeStyle", "=fillStyle"]
      : ["=fillStyle", "=strokeStyle"];
    const isGiven = (property: string): boolean =>
      pen.argumentsOf(property).some(([colour]) => colour === ink[0]);
    return {
      expected: `an X in "${ink[0]}"`,
      got: "an X in another colour",
      pictures: picturesOf(context, look, ink),
      mistakes: [
        {
          when: isGiven(other) && !isGiven(style),
          hint: "stroke takes its colour from strokeStyle, and fill and fillText take theirs from fillStyle.",
        },
        {
          when: isGiven(style),
          hint: "The dart's colour is set, but the X does not end up in it. A colour counts only for what is painted after it, and later paint covers earlier paint.",
        },
        { when: pen.count(style) === 0, hint: "draw never tells the canvas which colour to use." },
        {
          when: true,
          hint: "The canvas is given another colour than the dart's. Does the constructor keep its colour in a field, and does draw use that field, without quotes around it?",
        },
      ],
    };
  });
}

/** A dart that is made later has no say in an earlier one's colour. */
export function demandOwnColour(context: CheckContext<Darts>): void {
  const [dart] = [RED, BLUE].map(([colour]) => new context.code.Dart(colour));
  const ctx = context.canvas(FIELD, FIELD);
  context.rigRandom([0.4, 0.4]);
  dart.toss(FIELD, FIELD);
  dart.draw(ctx);
  const drawing = context.drawingOn(ctx);
  const raster = drawing.raster();
  demand(
    raster.bounds(inkOf(RED)) !== undefined || raster.bounds(inkOf(BLUE)) === undefined,
    () => ({
      called: `const dart = new Dart("${RED[0]}")\nnew Dart("${BLUE[0]}")\ndart.toss(${FIELD}, ${FIELD})\ndart.draw(ctx)`,
      expected: "each dart in the colour that it was made with",
      got: "the first dart in the second one's colour",
      pictures: { got: drawing },
      mistakes: [{ when: true, hint: SHARED_FIELDS }],
    }),
  );
}

/** Draws a red dart, and then a blue one on the same canvas. */
export function demandTwoDarts(context: CheckContext<Darts>): void {
  const ctx = context.canvas(FIELD, FIELD);
  const first = tossAndDraw(context, RED, [0.25, 0.3], ctx);
  demandColour(context, first, RED);
  const alone = tossAndDraw(context, BLUE, [0.7, 0.75]);
  demandColour(context, alone, BLUE);

  const both = tossAndDraw(context, BLUE, [0.7, 0.75], ctx);
  const pen = new Pen(both.drawing);
  const isApart = Math.hypot(both.place.x - first.place.x, both.place.y - first.place.y) > 60;
  const isRepainted =
    hasInkNear(both.drawing, first.place, BLUE) && !hasInkNear(alone.drawing, first.place, BLUE);
  const isGone =
    hasInkNear(first.drawing, first.place, RED) && !hasInkNear(both.drawing, first.place, RED);
  demand(!isApart || !(isRepainted || isGone), () => ({
    expected: "a red X and a blue X",
    got: isRepainted ? "the first X painted over in the second one's colour" : "the first X gone",
    pictures: { got: both.drawing, markers: [{ ...first.place, radius: 14 }] },
    mistakes: [
      {
        when: isRepainted && pen.count("beginPath") === 0,
        hint: "The canvas remembers the lines of the dart before, and strokes them again. Which call starts a fresh path?",
      },
      {
        when: pen.count("clearRect", "fillRect", "reset") > 0,
        hint: "Drawing one dart wipes out what was on the canvas. A dart draws only itself.",
      },
    ],
  }));
  demand(
    hasInkNear(both.drawing, both.place, BLUE) || !hasInkNear(alone.drawing, alone.place, BLUE),
    () => ({
      expected: `the second X at ${placeText([both.place.x, both.place.y])}`,
      got: "no X there",
      pictures: { got: both.drawing, markers: [{ ...both.place, radius: 14 }] },
      mistakes: [{ when: pen.isWarped || pen.leavesCanvasMoved, hint: CANVAS_LEFT_MOVED }],
    }),
  );
}
