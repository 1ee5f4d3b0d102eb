// Tells what is wrong with a toss from how it behaves, whichever check it has failed.
import type { CheckContext, Mismatch, Mistake } from "bullseye-kit/checks";
import type { Darts } from "../api";
import { EXTREMES, tossMany } from "./places";

const [WIDE, NARROW] = [400, 100];

interface Axis {
  values: number[];
  least: number;
  most: number;
}

function axesOf(context: CheckContext<Darts>, maxX: number, maxY: number): Axis[] | undefined {
  context.rigRandom(EXTREMES);
  const places = context.optional(() => tossMany(context, maxX, maxY, 100));
  return (
    places &&
    [0, 1].map((axis) => {
      const values = places.map((place) => place[axis]);
      return { values, least: Math.min(...values), most: Math.max(...values) };
    })
  );
}

export function tossMistakes(context: CheckContext<Darts>): Mistake[] {
  const [axes, larger] = [axesOf(context, WIDE, NARROW), axesOf(context, 2 * WIDE, 2 * NARROW)];
  if (!axes || !larger) return [];
  const [x, y] = axes;
  const limits = [WIDE, NARROW];
  const reaches = ({ most }: Axis, limit: number): boolean => Math.abs(most - limit) <= 1;
  const isFixed = ({ least, most }: Axis): boolean => least === most;
  const isPast = axes.map(({ most }, axis) => most - limits[axis]);
  return [
    {
      when: axes.some(({ most }) => !Number.isFinite(most)),
      hint: "x or y is not a number. Do getX and getY each return a field that toss has set?",
    },
    {
      when:
        axes.some(({ values }) => new Set(values).size <= 2) &&
        context.mentions(/Math\.(floor|trunc|round|ceil)\(Math\.random\(\)\)/),
      hint: "Math.random() is rounded before it is stretched, which leaves only 0 or 1. Look at your brackets.",
    },
    {
      when: axes.every(isFixed) && context.mentions(/Math\.random\(/),
      hint: "The place never changes. Does toss store the new place in the fields that the getters return? A variable made with let or const is gone when the method ends.",
    },
    {
      when: axes.every(isFixed),
      hint: "The place never changes. Which function gives another number each time?",
    },
    {
      when: axes.some(isFixed),
      hint: "One of x and y never changes. Does toss set both fields, and does each getter return its own?",
    },
    {
      when: x.values.every((value, toss) => value === y.values[toss]),
      hint: "x and y are always the same. Does each get a Math.random() of its own, and do getX and getY return their own fields?",
    },
    {
      when: axes.some(({ values, most }) => most > 5 * WIDE && most === values.at(-1)),
      hint: "The dart drifts further with each toss. A toss replaces the old place; it does not add to it.",
    },
    {
      when: reaches(x, NARROW) && reaches(y, WIDE),
      hint: "x keeps to maxY, and y to maxX. Have the two changed places, in toss or in the getters?",
    },
    {
      when:
        limits.some((limit) => reaches(x, limit) && reaches(y, limit)) &&
        larger[0].most > x.most + 1,
      hint: "x and y have different limits. Does each use its own?",
    },
    {
      when: axes.some(({ least, most }) => most - least <= 1),
      hint: "Math.random() stays below 1. How can you stretch that to the whole range?",
    },
    {
      when: axes.some(({ most }, axis) => reaches(larger[axis], most)),
      hint: "The darts reach just as far whatever the limits are. Does toss use both of its parameters?",
    },
    {
      when: axes.some(({ least }) => least < 0),
      hint: "It can land below 0. Math.random() can give exactly 0: what does your formula give then?",
    },
    {
      when: isPast.some((gap) => gap > 0) && isPast.every((gap) => gap <= 1),
      hint: "It can land just past the limit. Math.random() can come as close to 1 as you like: what is the most that your formula gives then?",
    },
    {
      when: x.values.every(
        (value, toss) => Math.abs(value / WIDE - y.values[toss] / NARROW) < 0.02,
      ),
      hint: "The darts land on a diagonal line. Do x and y each get a Math.random() of their own?",
    },
  ];
}

/** Completes the shortfall of the latest tosses. Their own mistakes count where no broader one fits. */
export function aboutTosses(context: CheckContext<Darts>, mismatch: Mismatch): Mismatch {
  return {
    ...mismatch,
    called: context.lastCall(),
    member: "Dart.toss",
    mistakes: [...tossMistakes(context), ...(mismatch.mistakes ?? [])],
  };
}
