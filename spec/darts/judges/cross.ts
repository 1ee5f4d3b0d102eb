// The rules for a drawn dart's shape and place.
import { demand } from "bullseye-kit/checks";
import type { Box, CheckContext, Mismatch, Mistake } from "bullseye-kit/checks";
import type { Darts } from "../api";
import { centreOf, FIELD, isPlus, lookAt } from "./dart-look";
import type { Ink, Look } from "./dart-look";
import { Pen } from "./pen";
import { placeText } from "./places";
import { MOVED_BY_DRAW } from "./shared-hints";
import { tossMistakes } from "./toss-mistakes";

/** Tosses a dart to about the given shares of the field, draws it on a canvas, and looks at that canvas. */
export function tossAndDraw(
  context: CheckContext<Darts>,
  ink: Ink,
  shares: number[],
  ctx: CanvasRenderingContext2D = context.canvas(FIELD, FIELD),
): Look {
  const dart = new context.code.Dart(ink[0]);
  context.rigRandom(shares);
  dart.toss(FIELD, FIELD);
  const place = { x: Number(dart.getX()), y: Number(dart.getY()) };
  dart.draw(ctx);
  const look = lookAt(context.drawingOn(ctx), place, ink);
  demand(look.box !== undefined, () => {
    const pen = new Pen(look.drawing);
    const isOnField = [place.x, place.y].every((value) => value >= 0 && value <= FIELD);
    return {
      expected: `an X at ${placeText([place.x, place.y])}`,
      got: "nothing on the canvas",
      // Blank as it is, its replay shows what was planned.
      pictures: picturesOf(context, look, ink),
      isConsequence: !isOnField,
      mistakes: [
        {
          when: pen.leavesUnpainted("lineTo", "stroke"),
          hint: "moveTo and lineTo only plan a line. Which call, after them, puts ink on it?",
        },
        ...strokeMistakes(pen),
      ],
    };
  });
  return look;
}

export function picturesOf(
  context: CheckContext<Darts>,
  { place, drawing, box }: Look,
  ink: Ink,
): Mismatch["pictures"] {
  if (!Number.isFinite(place.x + place.y)) return undefined;
  const expected = context.sketch(FIELD, FIELD, (ctx) => {
    Object.assign(ctx, { strokeStyle: ink[0], lineWidth: 2 });
    for (const slant of [6, -6]) {
      ctx.moveTo(place.x - 6, place.y - slant);
      ctx.lineTo(place.x + 6, place.y + slant);
    }
    ctx.stroke();
  });
  const corners = box
    ? [box.x - place.x, box.y - place.y, box.x + box.width - place.x, box.y + box.height - place.y]
    : [];
  const reach = Math.max(20, ...corners.map(Math.abs)) + 5;
  return {
    got: drawing,
    expected,
    markers: [{ ...place, radius: reach / 10 }],
    view: { x: place.x - reach, y: place.y - reach, width: 2 * reach, height: 2 * reach },
  };
}

function strokeMistakes(pen: Pen): Mistake[] {
  const [starts, ends] = [pen.argumentsOf("moveTo"), pen.argumentsOf("lineTo")];
  const isPaired = ends.length > 0 && starts.length === ends.length && !pen.isWarped;
  const strokes = isPaired ? starts.map((start, index) => [start, ends[index]]) : [];
  const boxes = pen.count("rect", "fillRect", "strokeRect");
  return [
    {
      when: ends.length === 0 && (boxes === 1 || (boxes === 0 && pen.count("arc") > 0)),
      hint: "A dot or a box is not an X. Which calls plan a straight line from one place to another?",
    },
    {
      when: pen.forgets("lineTo"),
      hint: "beginPath forgets any line that has not been stroked yet. Look at the order of your calls.",
    },
    {
      when: ends.length > starts.length,
      hint: "lineTo draws on from wherever the pen is. Each stroke starts with its own moveTo, which lifts the pen.",
    },

    {
      when:
        isPaired && new Set(strokes.map((stroke) => String(stroke.map(String).sort()))).size === 1,
      hint: "Only one stroke shows. An X has two, and each joins another pair of opposite corners.",
    },
    {
      when: isPaired,
      hint: "Write down the four corners of the X, and compare them with your calls. Each stroke joins two opposite corners.",
    },
  ];
}

export function demandCross(context: CheckContext<Darts>, look: Look, ink: Ink): void {
  demand(look.crossing !== undefined && !look.hasClosedSide, () => ({
    expected: "two slanting strokes that cross",
    got: look.hasClosedSide ? "an X with a line between its tips" : "a shape that is not an X",
    pictures: picturesOf(context, look, ink),
    mistakes: [
      {
        when: isPlus(look),
        hint: "Your strokes are level and upright, as in a +. Those of an X slant, halfway between the two.",
      },
      ...strokeMistakes(new Pen(look.drawing)),
    ],
  }));
}

function isMovedByDraw({ code, canvas }: CheckContext<Darts>): boolean {
  const dart = new code.Dart("red");
  dart.toss(FIELD, FIELD);
  const where = (): string => String([dart.getX(), dart.getY()]);
  const landed = where();
  dart.draw(canvas(FIELD, FIELD));
  return where() !== landed && where() === where();
}

/** Where the shape is no X, its middle stands in for the crossing, so that one mistake costs once. */
export function demandCentred(context: CheckContext<Darts>, look: Look, ink: Ink): void {
  const { place, crossing } = look;
  const box = look.box as Box;
  const centre = crossing ?? centreOf(box);
  // A letter's middle depends on its font.
  const tolerance = look.drawing.texts().length > 0 ? Math.max(2, box.height / 4) : 1.25;
  const isAt = (x: number, y: number, within: number = tolerance): boolean =>
    Math.abs(centre.x - x) <= within && Math.abs(centre.y - y) <= within;
  demand(isAt(place.x, place.y), () => ({
    called: context.lastCall(),
    member: "Dart.draw",
    expected: `the middle of the X at ${placeText([place.x, place.y])}, where getX and getY say that the dart is`,
    got: `the middle at ${placeText([Math.round(centre.x), Math.round(centre.y)])}`,
    pictures: picturesOf(context, look, ink),
    // A misshapen X has no true middle, and a wrong getter tells of another place.
    isConsequence: !crossing || tossMistakes(context).some(({ when }) => when),
    mistakes: [
      { when: isMovedByDraw(context), hint: MOVED_BY_DRAW },
      {
        when: look.drawing.texts().length > 0 && new Pen(look.drawing).count("lineTo") === 0,
        hint: "Text hangs from its corner, unless textAlign and textBaseline say otherwise.",
      },
      { when: isAt(place.y, place.x), hint: "In draw, x and y have changed places." },
      {
        when: isAt(place.x, place.y, Math.max(box.width, box.height) / 2 + 1),
        hint: "The dart is not where the strokes cross. How far should each stroke reach on either side of it?",
      },
      {
        when: true,
        hint: "The X is somewhere else altogether. Is each of its corners worked out from the fields that getX and getY return?",
      },
    ],
  }));
}
