// The rules of SlowEffect, for the visible cases and the hidden ones alike.
import { rounded } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mistake } from "bullseye-kit/checks";
import { use } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import { restingOn, scenesOf, spriteIn, STEP, told } from "./scenes";
import type { Setup } from "./scenes";

export interface Hit {
  factor: number;
  duration: number;
  /** The seconds from one hit to the next, if there is more than one. */
  every?: number;
}

/** With these values, each known mistake gives a curve of its own. */
const TELLING: Hit = { factor: 0.2, duration: 1.5 };
const TOLERANCE = 0.04;
const SPEED = 5;
const TENTH = 0.1;
const SHARED =
  "One hit goes on from where another left off. Each needs an affliction of its own, with a clock of its own.";

function setupOf({ factor, duration, every }: Hit): Setup {
  return {
    story: `a walking enemy is hit by SlowEffect: Factor ${factor}, Duration ${duration}${every ? `, every ${every} seconds` : ""}`,
    // The tower stands so close that its first shot hits at once, in the third step.
    towerAt: { x: 110, y: 400 },
    tower: {
      rotation: use("NearestRotation", { Range: 300 }),
      effect: use("SlowEffect", { Factor: factor, Duration: duration }),
      secondsBetweenShots: every ?? 100,
    },
    enemies: [
      {
        at: { x: 100, y: 400 },
        health: 1000,
        movement: use("PathMovement", { Speed: SPEED, Path: [{ x: 800, y: 400 }] }),
      },
    ],
  };
}

/** The share of its speed that an enemy has in each tenth of a second, from the first hit on. */
function walkAfter(
  context: CheckContext<TowerDefense>,
  hit: Hit,
  seconds: number = hit.duration + 0.3,
): { shares: number[]; isDamaged: boolean } {
  const waits = [3 * STEP, ...Array<number>(Math.round(seconds / TENTH)).fill(TENTH)];
  const enemies = scenesOf(context, "slowEffect", setupOf(hit), waits).map((scene) =>
    spriteIn(scene, "enemy1"),
  );
  return {
    shares: enemies
      .slice(1)
      .map((enemy, tenth) => (Number(enemy?.x) - Number(enemies[tenth]?.x)) / (SPEED * TENTH)),
    isDamaged: enemies.some((enemy) => enemy?.health !== 1),
  };
}

function middleOf(tenth: number): number {
  return rounded((tenth + 0.5) * TENTH);
}

function rightShare({ factor, duration }: Hit, seconds: number): number {
  return Math.min(1, factor + ((1 - factor) * seconds) / duration);
}

function isNear(first: number, second: number): boolean {
  return Math.abs(first - second) < TOLERANCE;
}

function wrongTenth(hit: Hit, shares: number[]): number {
  return shares.findIndex((share, tenth) => !isNear(share, rightShare(hit, middleOf(tenth))));
}

function curveMistakes(context: CheckContext<TowerDefense>, shares: number[]): Mistake[] {
  const { factor, duration } = TELLING;
  const during = shares.slice(0, Math.round(duration / TENTH) - 1);
  const follows = (curve: (gone: number) => number): boolean =>
    during.every((share, tenth) => isNear(share, Math.min(1, curve(middleOf(tenth) / duration))));
  const isSameWith = (other: Partial<Hit>): boolean =>
    context.optional(() =>
      walkAfter(context, { ...TELLING, ...other }, duration).shares.every(
        (share, tenth) => Math.abs(share - shares[tenth]) < 0.001,
      ),
    ) ?? false;
  const isOverAtOnce = shares.slice(1).every((share) => isNear(share, 1));
  // One move of the six in the first tenth.
  const oneMove = 1 - (1 - factor) / 6;
  if (shares.some(Number.isNaN)) return [];
  if (isOverAtOnce)
    return [
      {
        when: shares[0] > 0.999,
        hint: "It is never slowed. Does apply afflict the target, and what does the affliction's speedShare give at first?",
      },
      {
        when: Math.abs(shares[0] - oneMove) < 0.005,
        hint: "The slowing lasts for one move only. update returns whether it goes on, not whether it is over.",
      },
      {
        when: true,
        hint: "The slowing is over in a moment. update is called many times a second, and is told how many seconds have passed.",
      },
    ];
  const isWholeAfter = isNear(shares[shares.length - 1], 1);
  const [startsRight, endsRight] = [0, during.length - 1].map(
    (tenth) => Math.abs(shares[tenth] - rightShare(TELLING, middleOf(tenth))) < 0.1,
  );
  return [
    {
      when: follows(() => factor) && isWholeAfter,
      hint: "It stays equally slow until the end. The share should rise with the affliction's age.",
    },
    {
      when: follows(() => factor),
      hint: "It stays equally slow for ever. Does the affliction's age grow by the seconds that update is given?",
    },
    {
      when: follows((gone) => 1 - factor + factor * gone),
      hint: "Factor is the share of the speed that is left, not the share that is lost.",
    },
    {
      when: follows((gone) => 1 - (1 - factor) * gone),
      hint: "It starts at full speed and gets slower, which is backwards. Do you count the time gone, or the time left?",
    },
    {
      when: follows((gone) => gone),
      hint: "It starts from a standstill. At the hit, the share should be Factor.",
    },
    {
      when: follows((gone) => factor + gone),
      hint: "It is back at full speed too soon. Over Duration it has to regain only what it lost.",
    },
    {
      when: follows((gone) => factor + (1 - factor) * gone * duration),
      hint: "It recovers in one second, whatever the Duration. What share of Duration has gone by?",
    },
    {
      when: follows((gone) => rightShare(TELLING, gone * duration)),
      hint: "It recovers as it should, and is slow again or still after Duration. When should the slowing end?",
    },
    {
      when: isSameWith({ factor: 0.6 }),
      hint: "It is equally slow whatever the Factor. Follow that value from create to the affliction.",
    },
    {
      when: isSameWith({ duration: 4 }),
      hint: "It recovers equally fast whatever the Duration. Follow that value from create to the affliction.",
    },
    {
      when: startsRight && endsRight,
      hint: "It starts and ends as it should, but does not rise evenly. Equal times should bring equal gains.",
    },
    {
      when: true,
      hint: "Work out your affliction's speedShare by hand. It should be Factor at the hit, 1 after Duration, and half-way between them at half-time.",
    },
  ];
}

function demandCurve(hit: Hit, shares: number[], mistakes: () => Mistake[]): void {
  const tenth = wrongTenth(hit, shares);
  demand(tenth < 0, () => ({
    ...told("slowEffect", setupOf(hit)),
    expected: `${rounded(rightShare(hit, middleOf(tenth)))} of its speed, ${middleOf(tenth)} seconds after the hit`,
    got: Number.isNaN(shares[tenth])
      ? "an enemy that is gone from the field"
      : `${rounded(shares[tenth])} of its speed`,
    mistakes: mistakes(),
  }));
}

export function demandFirstShare(context: CheckContext<TowerDefense>): void {
  const { shares, isDamaged } = walkAfter(context, TELLING);
  demandCurve(TELLING, shares.slice(0, 1), () => curveMistakes(context, shares));
  demand(!isDamaged, () => ({
    expected: "an enemy that is slowed, and not damaged",
    got: "a damaged enemy",
    mistakes: [
      { when: true, hint: "The given freeze does damage as well. This effect only slows." },
    ],
  }));
}

export function demandFading(context: CheckContext<TowerDefense>, hit: Hit): void {
  demandCurve(hit, walkAfter(context, hit).shares, () => []);
}

export function demandEvenFading(context: CheckContext<TowerDefense>): void {
  const { shares } = walkAfter(context, TELLING);
  demandCurve(TELLING, shares, () => curveMistakes(context, shares));
  const stop = { factor: 0, duration: 0.8 };
  demandCurve(stop, walkAfter(context, stop).shares, () => {
    const isRightWith = (hit: Hit): boolean | undefined =>
      context.optional(() => wrongTenth(hit, walkAfter(context, hit).shares) < 0);
    return [
      { when: isRightWith(TELLING) === false, hint: SHARED },
      {
        when: isRightWith({ ...stop, factor: 0.01 }) === true,
        hint: "It goes wrong only for a Factor of 0, which is a number like any other.",
      },
    ];
  });
}

/** Held against the first hit, whose own shape other checks judge. */
export function demandAfresh(context: CheckContext<TowerDefense>, hit: Required<Hit>): void {
  const period = Math.round(hit.every / TENTH);
  const { shares } = walkAfter(context, hit, hit.every + 0.4);
  const tenth = [0, 3].find((each) => !(Math.abs(shares[each] - shares[period + each]) < 0.06));
  demand(shares[0] < 0.99 && tenth === undefined, () => {
    const isUnmoved = wrongTenth(hit, shares) < 0;
    return restingOn(wrongTenth(hit, shares.slice(0, period)) < 0, {
      ...told("slowEffect", setupOf(hit)),
      expected: "the same slowing after the second hit as after the first",
      got: `${rounded(shares[tenth ?? 0])} of its speed after the first, and ${rounded(shares[period + (tenth ?? 0)])} as long after the second`,
      mistakes: [
        {
          when: isUnmoved,
          hint: "The second hit changes nothing. Each hit starts afresh, whatever has hit the enemy before.",
        },
        {
          when: shares[period] < shares[0] - TOLERANCE,
          hint: "The second hit slows it more than the first. Factor is a share of its full speed, and the engine combines afflictions itself.",
        },
        { when: shares[period + 3] > shares[3], hint: SHARED },
      ],
    });
  });
}
