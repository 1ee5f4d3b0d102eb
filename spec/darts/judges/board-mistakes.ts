// Tells why a board's circles or colours are wrong, whichever check it has failed.
import type { Mistake } from "bullseye-kit/checks";
import { radiiOf } from "../api";
import { BoardLook } from "./board-look";
import { drawsIntervalOffRadius } from "./intervals";
import { Pen } from "./pen";
import type { Arc } from "./pen";
import { DIAMETER_AS_RADIUS, INTERVAL_OFF_RADIUS } from "./shared-hints";

function isNear(first: number, second: number): boolean {
  return Math.abs(first - second) <= 1;
}

function pathMistakes(pen: Pen): Mistake[] {
  const { arcs } = pen;
  return [
    {
      when: pen.count("arc", "fill", "stroke", "fillRect") === 0,
      hint: "draw makes no circle at all. If it has a loop, is the loop's condition true at the start?",
    },
    {
      when: arcs.length === 0 && pen.count("lineTo") === 0 && pen.count("fillRect", "rect") >= 4,
      hint: "These are squares. Which call plans a circle?",
    },
    {
      when: arcs.length > 0 && pen.count("fill", "stroke") === 0,
      hint: "arc only plans a circle. Which call puts paint on it?",
    },
    {
      when: pen.forgets("arc") || pen.leavesUnpainted("arc", "fill", "stroke"),
      hint: "A circle is planned and never painted. Each needs a fill after its arc, and before the next beginPath.",
    },
    {
      when: arcs.length > 0 && arcs.every(({ sweep }) => sweep < 6.2),
      hint: "Each arc stops short of a whole circle. Its angles are in radians: how many make a full turn?",
    },
  ];
}

function placeMistakes(look: BoardLook, pen: Pen): Mistake[] {
  const { size, interval, context } = look;
  const { arcs } = pen;
  if (arcs.length === 0 || pen.isWarped) return [];
  const radii = [...new Set(arcs.map(({ radius }) => radius))];
  const proper = radiiOf(size, interval);
  const has = (wanted: number): boolean => radii.some((radius) => isNear(radius, wanted));
  const isCentred = arcs.every(({ x, y }) => isNear(x, size / 2) && isNear(y, size / 2));
  const other =
    context.optional(
      () => new Pen(new BoardLook(context, size + 20, interval - 10).drawing).arcs,
    ) ?? [];
  const isSameOnOther = (part: "x" | "y" | "radius"): boolean =>
    other.length > 0 && other[0][part] === arcs[0][part] && arcs[0][part] !== 0;
  const gapIn = ([first, second]: Arc[]): number => first?.radius - second?.radius;
  const hasFixedGap = radii.length === 4 && gapIn(arcs) === gapIn(other) && !has(proper[1]);
  return [
    { when: has(size), hint: DIAMETER_AS_RADIUS },
    {
      when: arcs.some(({ x, y }) => !isNear(x, arcs[0].x) || !isNear(y, arcs[0].y)),
      hint: "The circles have different centres. Only the radius changes from ring to ring.",
    },
    {
      when: isSameOnOther("x") || isSameOnOther("y") || isSameOnOther("radius") || hasFixedGap,
      hint: "Part of this board stays the same whatever it is asked for. Work the centre and every radius out from the size and the interval that the constructor was given.",
    },
    {
      when: !isCentred,
      hint: "arc starts with the centre of the circle. Where is the centre of a board that is size across?",
    },
    { when: drawsIntervalOffRadius(context), hint: INTERVAL_OFF_RADIUS },
    {
      when: radii.length === 1 && arcs.length >= 4,
      hint: "All the circles have the same radius. What should change from one to the next?",
    },
    {
      when: has(proper[1]) && has(proper[2]) && !has(proper[0]),
      hint: "The largest circle is already one interval smaller than size. Where does your counting start?",
    },
    {
      when: radii.length !== 4 && proper.slice(0, radii.length).every(has),
      hint: "Count the circles. If a loop draws them, where does it start, and where does it stop?",
    },
    {
      when: proper.every(has) && radii.some((radius, index) => radius > radii[index - 1]),
      hint: "A larger circle is painted after a smaller one, and covers it. Which must come first?",
    },
    {
      when: proper.every(has) && pen.count("beginPath") < 3,
      hint: "fill paints every circle that has been planned since the path began, the larger ones too. Which call starts a fresh path?",
    },
    {
      when: !proper.every(has),
      hint: "Work out the four diameters by hand, each one interval less than the last, and then the radii. Which of them does your formula get wrong?",
    },
  ];
}

export function circleMistakes(look: BoardLook): Mistake[] {
  const pen = new Pen(look.drawing);
  return [...pathMistakes(pen), ...placeMistakes(look, pen)];
}

/** For a board whose circles are all there. */
export function colourMistakes(look: BoardLook): Mistake[] {
  const pen = new Pen(look.drawing);
  const isFilled = pen.count("fill") > 0;
  const given = pen.argumentsOf(isFilled ? "=fillStyle" : "=strokeStyle").map(([colour]) => colour);
  const count = new Set(given.map((colour) => String(colour).toLowerCase())).size;
  return [
    {
      when: given.length === 0,
      hint: "No ring is given a colour that counts. fill takes its colour from fillStyle, and stroke from strokeStyle.",
    },
    {
      when: given.some((colour) => colour === null || colour === undefined),
      hint: "One ring's colour is undefined. Has your list a colour for each ring, counted from 0?",
    },
    {
      when: count === 1,
      hint: "Every ring is given the same colour. Each needs its own, set before it is painted.",
    },
    {
      when: count < 4,
      hint: "Two rings are given the same colour, or one is given none. Each needs its own.",
    },
    {
      when: true,
      hint: "Four colours are named, and fewer show. A misspelt colour is ignored, which leaves the one before it, and a colour counts only for what is painted after it.",
    },
  ];
}
