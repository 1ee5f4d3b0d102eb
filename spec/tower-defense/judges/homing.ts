// The rules of HomingMovement, for the visible cases and the hidden ones alike.
import { rounded } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import { angleTo, distanceBetween, pointFrom, use } from "bullseye-kit/tower-defense";
import type { Point, SpriteView } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import {
  inRadians,
  isSameAngle,
  pointText,
  restingOn,
  scenesOf,
  spriteIn,
  STEP,
  told,
} from "./scenes";
import type { Setup } from "./scenes";

export interface Flight {
  from: Point;
  to: Point;
  speed: number;
}

/** On the first of these, each known mistake goes a way of its own. */
export const FLIGHTS: Flight[] = [
  { from: { x: 100, y: 200 }, to: { x: 400, y: 600 }, speed: 100 },
  { from: { x: 700, y: 300 }, to: { x: 100, y: 300 }, speed: 45 },
  { from: { x: 300, y: 700 }, to: { x: 300, y: 0 }, speed: 200 },
];

const FLYING_SECONDS = 0.5;
const RADIANS = "Angles in this game are in degrees, and Math's functions work in radians.";

export function setupOf({ from, to, speed }: Flight): Setup {
  return {
    story: `an enemy at ${pointText(from)} with HomingMovement: Speed ${speed}, TargetX ${rounded(to.x)}, TargetY ${rounded(to.y)}`,
    enemies: [
      { at: from, movement: use("HomingMovement", { Speed: speed, TargetX: to.x, TargetY: to.y }) },
    ],
  };
}

function enemyAfter(
  context: CheckContext<TowerDefense>,
  setup: Setup,
  waits: number[],
): (SpriteView | undefined)[] {
  return scenesOf(context, "homingMovement", setup, waits).map((scene) =>
    spriteIn(scene, "enemy1"),
  );
}

interface Course {
  /** Where it is after one move, and where at the end. */
  first?: Point;
  last?: Point;
  expected: Point;
  isRight: boolean;
}

function courseOf(context: CheckContext<TowerDefense>, flight: Flight): Course {
  const { from, to, speed } = flight;
  const [first, last] = enemyAfter(context, setupOf(flight), [2 * STEP, FLYING_SECONDS - STEP]);
  const expected = pointFrom(from, angleTo(from, to), speed * FLYING_SECONDS);
  return {
    first,
    last,
    expected,
    isRight: last !== undefined && distanceBetween(last, expected) < 0.25,
  };
}

function fliesStraight(context: CheckContext<TowerDefense>): boolean | undefined {
  return context.optional(() => FLIGHTS.every((flight) => courseOf(context, flight).isRight));
}

function wayMistakes(
  context: CheckContext<TowerDefense>,
  { from, to, speed }: Flight,
  first: Point,
): Mistake[] {
  const [heading, angle] = [angleTo(from, first), angleTo(from, to)];
  const goes = (other: number): boolean => isSameAngle(heading, other, 0.2);
  const headingTo = (target: Point): number | undefined => {
    const place = context.optional(() => courseOf(context, { from, to: target, speed }).first);
    return place && angleTo(from, place);
  };
  const mirrored = { x: 2 * from.x - to.x, y: 2 * from.y - to.y };
  const otherHeading = headingTo(mirrored);
  if (isSameAngle(otherHeading, heading, 0.01) && !goes(angle))
    return [
      {
        when: goes(angle + 180),
        hint: "It goes the same way for targets on opposite sides. Math.atan cannot tell those apart, and angleTo can.",
      },
      {
        when: goes(0),
        hint: "It goes along the angle that a sprite starts with. Is the angle set before it is used?",
      },
      {
        when: true,
        hint: "It goes the same way wherever its target is. Follow TargetX and TargetY from create to move.",
      },
    ];
  return [
    {
      when: goes(angle + 180),
      hint: "It flies directly away from its target. A direction goes from the sprite to the target: look at the order of the two.",
    },
    { when: goes(inRadians(angle)) || goes(angle / inRadians(1)), hint: RADIANS },
    {
      when: goes(angleTo(from, { x: to.y, y: to.x })),
      hint: "It flies to the place that has the target's x and y exchanged.",
    },
    {
      when: goes(angleTo(from, { x: to.x, y: to.x })) || goes(angleTo(from, { x: to.y, y: to.y })),
      hint: "It flies to a place whose x and y are alike. Is one of the target's two numbers used twice?",
    },
    {
      when: goes(90 - angle),
      hint: "Across and down are exchanged in its direction. Look at the order of x and y, or of sine and cosine.",
    },
    {
      when: goes(-angle),
      hint: "It goes up where it should go down. On the field, y grows downwards.",
    },
  ];
}

function courseMistakes(
  context: CheckContext<TowerDefense>,
  flight: Flight,
  { first, last }: Course,
): Mistake[] {
  const { from, to, speed } = flight;
  const [step, way] = [speed * STEP, distanceBetween(from, to)];
  if (!first) {
    // Far too long a step also gets there at once, but not at a crawl.
    const crawl = context.optional(() => courseOf(context, { ...flight, speed: 0.001 }));
    return [
      {
        when: crawl !== undefined && !crawl.first,
        hint: "It arrives in its first move, far from its target. Look at when you tell the world that it has arrived.",
      },
    ];
  }
  const gone = distanceBetween(from, first);
  const isLength = (length: number): boolean => Math.abs(gone / length - 1) < 0.01;
  const isStill = last !== undefined && distanceBetween(first, last) < 1e-6;
  const isOnCourse = isSameAngle(angleTo(from, first), angleTo(from, to), 0.2);
  const faster = context.optional(() => courseOf(context, { ...flight, speed: 2 * speed }).first);
  return [
    {
      when: Number.isNaN(gone),
      hint: "Its place is not a number. Look for a division by 0, or a value that is not set yet.",
    },
    {
      when: gone === 0 && isStill,
      hint: "It has not moved. Only sprite.moveTo changes its place.",
    },
    {
      when: Math.abs(Math.hypot(first.x, first.y) - step) < 0.01,
      hint: "It jumps to the corner of the field. moveTo takes the place to go to, not the step.",
    },
    {
      when: isLength(step) && isStill,
      hint: "It takes one step and no more. Does each step start from where the sprite is now?",
    },
    {
      when: isLength(speed),
      hint: "Speed is in pixels per second, and move is called for a small part of a second.",
    },
    {
      when: isLength(step / 1000),
      hint: "It is a thousand times too slow. The time that move gets is in seconds already.",
    },
    {
      when: isLength(step * way) || isLength(STEP * way),
      hint: "Its step grows with the distance to the target. The direction should not change the step's length.",
    },
    {
      when: isLength(step * Math.SQRT2),
      hint: "It goes too fast on a slant. The speed is along its way, not across and down separately.",
    },
    {
      when:
        Number.isInteger(first.x) &&
        Number.isInteger(first.y) &&
        gone > 0 &&
        Math.abs(gone - step) < 1.5,
      hint: "It moves by whole pixels, and the rounding adds up. A place may have fractions.",
    },
    {
      when: isOnCourse && faster !== undefined && distanceBetween(first, faster) === 0,
      hint: "It is equally fast whatever its Speed. Follow that value from create to move.",
    },
    ...(isLength(step) ? wayMistakes(context, flight, first) : []),
  ];
}

export function demandStraight(context: CheckContext<TowerDefense>, flight: Flight): void {
  const course = courseOf(context, flight);
  demand(course.isRight, () => ({
    ...told("homingMovement", setupOf(flight)),
    expected: `at ${pointText(course.expected)} after ${FLYING_SECONDS} seconds`,
    got: pointText(course.last),
    mistakes: courseMistakes(context, flight, course),
  }));
}

export function demandFacing(context: CheckContext<TowerDefense>, flight: Flight): void {
  const setup = setupOf(flight);
  const [enemy] = enemyAfter(context, setup, [2 * STEP]);
  const [got, angle] = [Number(enemy?.angle), angleTo(flight.from, flight.to)];
  demand(isSameAngle(got, angle), () =>
    restingOn(fliesStraight(context), {
      ...told("homingMovement", setup),
      expected: `an angle of ${rounded(angle)}`,
      got: enemy ? `an angle of ${rounded(got)}` : pointText(enemy),
      mistakes: [
        { when: got === 0, hint: "Set the sprite's angle as well as its place." },
        { when: isSameAngle(got, inRadians(angle), 0.01), hint: RADIANS },
        {
          when: isSameAngle(got, angle + 180),
          hint: "It flies tail first. Its angle goes from the sprite to the target.",
        },
        {
          when: isSameAngle(got, -angle),
          hint: "Its angle is mirrored. Angles go clockwise, since y grows downwards.",
        },
      ],
    }),
  );
}

/** The lives at the last move that leaves it well short of the target, and soon after it is there. */
function arrivalOf(
  context: CheckContext<TowerDefense>,
  flight: Flight,
): { isEarly: boolean; isLate: boolean; enemy?: Point } {
  const [way, step] = [distanceBetween(flight.from, flight.to), flight.speed * STEP];
  const [short, there] = [Math.max(0, Math.floor((way - 12) / step)), Math.ceil(way / step) + 2];
  const [early, late] = scenesOf(context, "homingMovement", setupOf(flight), [
    (1 + short) * STEP,
    (there - short) * STEP,
  ]);
  const enemy = spriteIn(late, "enemy1");
  return { isEarly: !spriteIn(early, "enemy1"), isLate: enemy !== undefined, enemy };
}

export function demandArrival(context: CheckContext<TowerDefense>, flight: Flight): void {
  const { isEarly, isLate, enemy } = arrivalOf(context, flight);
  demand(!isEarly && !isLate, () => {
    const miss = enemy ? distanceBetween(enemy, flight.to) : NaN;
    return restingOn(fliesStraight(context), {
      ...told("homingMovement", setupOf(flight)),
      expected: `an enemy that arrives when it is at ${pointText(flight.to)}`,
      got: isEarly
        ? "one that arrives 12 pixels or more before that"
        : `one that is still on the field, at ${pointText(enemy)}`,
      mistakes: [
        {
          when: isEarly,
          hint: "It arrives too early. Measure what is left of the way before you move, and compare that with this step.",
        },
        {
          when: Number.isNaN(miss),
          hint: "Its place is not a number. What is the direction to a target that is 0 pixels away?",
        },
        {
          when: miss < 1e-6 || !context.mentions(/\barrive\b/),
          hint: "It gets to its target, and stays on the field. Tell the world when the sprite arrives.",
        },
        {
          when: miss > 1e-6,
          hint: "It misses the moment of arrival. A step seldom lands exactly on the target, and a fast one can jump right past it.",
        },
      ],
    });
  });
}

/** Held against the way that it really went. */
export function demandTravelled(context: CheckContext<TowerDefense>, flight: Flight): void {
  const setup = { ...setupOf(flight), towerAt: flight.to, tower: { rotation: use("Odometer") } };
  const [scene] = scenesOf(context, "homingMovement", setup, [4 * STEP]);
  const [enemy, travelled] = [spriteIn(scene, "enemy1"), Number(spriteIn(scene, "tower")?.angle)];
  const gone = enemy ? distanceBetween(flight.from, enemy) : NaN;
  demand(Math.abs(travelled - gone) < 0.1, () =>
    restingOn(fliesStraight(context), {
      ...told("homingMovement", setup),
      expected: `a sprite that has travelled ${rounded(gone)} pixels`,
      got: `one whose travelled is ${rounded(travelled)}`,
      mistakes: [
        {
          when: true,
          hint: "It is in the right place, with a wrong count of its way. Read in parts.ts what moveTo adds to travelled.",
        },
      ],
    }),
  );
}

/** Held against its own free flight, whose speed another check judges. */
export function demandSlowedTo(context: CheckContext<TowerDefense>, share: number): void {
  const setupFor = (Share: number): Setup => {
    const setup = setupOf({ from: { x: 100, y: 400 }, to: { x: 800, y: 400 }, speed: 30 });
    return {
      ...setup,
      story: `${setup.story}\n// an affliction leaves it ${Share} of its speed`,
      // The tower stands so close that its first shot hits at once.
      towerAt: { x: 110, y: 400 },
      tower: { rotation: use("NearestRotation"), effect: use("Hobble", { Share }) },
    };
  };
  const [free, slowed] = [1, share].map((each) => {
    const [before, after] = enemyAfter(context, setupFor(each), [4 * STEP, 4 * STEP]);
    return before && after ? distanceBetween(before, after) : Infinity;
  });
  const got = slowed / free;
  const is = (other: number): boolean => Math.abs(got - other) < 0.01;
  demand(is(share), () =>
    restingOn(fliesStraight(context), {
      ...told("homingMovement", setupFor(share)),
      expected: `${share} of its usual speed`,
      got: Number.isFinite(got) ? `${rounded(got)} of its usual speed` : "an enemy that is gone",
      mistakes: [
        {
          when: is(1),
          hint: "It is as fast as ever. An affliction works through sprite.speedShare, which can be anything from 0 to 1 at each move.",
        },
        {
          when: is(1 / share),
          hint: "An affliction speeds it up. speedShare is the share of the speed that is left.",
        },
        {
          when: is(share * share),
          hint: "It is slowed twice over. How often does speedShare come into one step?",
        },
        {
          when: got > 0 && got < share * share,
          hint: "It gets slower with every move. speedShare is for this move only, and should leave the speed itself as it is.",
        },
      ],
    }),
  );
}
