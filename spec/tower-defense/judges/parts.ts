// The rules of each part, for the visible cases and the hidden ones alike.
import { demand, demandAnswer } from "../../../grader/checks/check";
import type { Trial } from "../../../grader/checks/check";
import { rounded } from "../../../kit/base/words";
import type { Point, Use } from "../../../kit/given/tower-defense/game";
import { angleTo, distanceBetween, pointFrom } from "../../../kit/given/tower-defense/geometry";
import { rule, use } from "../../../kit/given/tower-defense/sketch";
import type { TowerDefense } from "../api";
import { isSameAngle, pointText, scenesOf, spriteIn } from "./scenes";
import type { Setup } from "./scenes";

/** Enemies appear in the first step, and move from the next. */
export const STEP = 1 / 60;
export const TOWER: Point = { x: 400, y: 400 };

export function flight(from: Point, to: Point, speed: number): Setup {
  return {
    story: `an enemy at ${pointText(from)} with HomingMovement: Speed ${speed}, TargetX ${to.x}, TargetY ${to.y}`,
    enemies: [
      { at: from, movement: use("HomingMovement", { Speed: speed, TargetX: to.x, TargetY: to.y }) },
    ],
  };
}

export function demandStraight(
  trial: Trial<TowerDefense>,
  from: Point,
  to: Point,
  speed: number,
): void {
  const enemy = spriteIn(
    scenesOf(trial, "homingMovement", flight(from, to, speed), [STEP + 1])[0],
    "enemy1",
  );
  const expected = pointFrom(from, angleTo(from, to), speed);
  const gone = enemy ? distanceBetween(from, enemy) : Infinity;
  demand(enemy !== undefined && distanceBetween(enemy, expected) < 0.5, () => ({
    expected: `at ${pointText(expected)} after one second`,
    got: pointText(enemy),
    mistakes: [
      [gone === 0, "It has not moved. Only sprite.moveTo changes its place."],
      [
        gone > 3 * speed,
        "Speed is in pixels per second, and move is called for a small part of a second.",
      ],
      [
        Math.abs(gone - speed) < 1,
        "It goes the right distance, the wrong way. Angles here are in degrees, from the sprite to its target.",
      ],
      [
        gone > speed,
        "It goes too fast on a slant. The speed is along its way, not across and down separately.",
      ],
    ],
  }));
}

/** An enemy that is at a place after one second, having come a distance. */
export function walker(place: Point, distance: number): { at: Point; movement: Use } {
  return {
    at: { x: place.x - distance, y: place.y },
    movement: use("PathMovement", { Speed: distance, Path: [{ x: place.x + 5000, y: place.y }] }),
  };
}

/** @param enemies where each is after a second, and how far it has come by then */
export function demandAim(
  trial: Trial<TowerDefense>,
  range: number,
  enemies: [place: Point, distance: number][],
): void {
  const story = `a tower at ${pointText(TOWER)} with FurthestRotation: Range ${range}\n${enemies.map(([place, distance]) => `// an enemy at ${pointText(place)} that has come ${distance} pixels`).join("\n")}`;
  const setup = {
    story,
    towerAt: TOWER,
    tower: { rotation: use("FurthestRotation", { Range: range }), secondsBetweenShots: 100 },
    enemies: enemies.map((enemy) => walker(...enemy)),
  };
  const angle = spriteIn(scenesOf(trial, "furthestRotation", setup, [STEP + 1])[0], "tower")?.angle;
  const inRange = enemies
    .filter(([place]) => distanceBetween(TOWER, place) <= range)
    .sort((a, b) => b[1] - a[1]);
  const byNearness = [...inRange].sort(
    (a, b) => distanceBetween(TOWER, a[0]) - distanceBetween(TOWER, b[0]),
  );
  const aimedAt = enemies.findIndex(([place]) => isSameAngle(angle, angleTo(TOWER, place)));
  const isAt = (enemy?: [Point, number]): boolean => aimedAt >= 0 && enemy === enemies[aimedAt];
  demand(isAt(inRange[0]), () => ({
    expected: `aimed at ${pointText(inRange[0][0])}, which is ${Math.round(angleTo(TOWER, inRange[0][0]))} degrees`,
    got:
      aimedAt >= 0
        ? `aimed at ${pointText(enemies[aimedAt][0])}`
        : `${rounded(Number(angle))} degrees`,
    mistakes: [
      [aimedAt >= 0 && !inRange.includes(enemies[aimedAt]), "That enemy is out of range."],
      [
        isAt(inRange.at(-1)),
        "That enemy has come the least far. Which way round is your comparison?",
      ],
      [
        isAt(byNearness[0]) || isAt(byNearness.at(-1)),
        '"Furthest" is about how far an enemy has travelled, not how far it is from the tower.',
      ],
      [
        aimedAt < 0,
        "It points at no enemy. angleTo(from, to) goes from its first argument to its second.",
      ],
    ],
  }));
}

/** The share of its speed that an enemy has in each tenth of a second, from the first hit on. */
export function sharesAfterHit(
  trial: Trial<TowerDefense>,
  factor: number,
  duration: number,
  secondsBetweenShots: number = 100,
): number[] {
  const scenes = scenesOf(
    trial,
    "slowEffect",
    {
      story: `a walking enemy is hit by SlowEffect: Factor ${factor}, Duration ${duration}${secondsBetweenShots < 100 ? `, every ${secondsBetweenShots} seconds` : ""}`,
      // The tower stands so close that its first shot hits at once, in the third step.
      towerAt: { x: 110, y: 400 },
      tower: {
        rotation: use("NearestRotation", { Range: 300 }),
        effect: use("SlowEffect", { Factor: factor, Duration: duration }),
        secondsBetweenShots,
      },
      enemies: [
        {
          at: { x: 100, y: 400 },
          movement: use("PathMovement", { Speed: 5, Path: [{ x: 800, y: 400 }] }),
        },
      ],
    },
    [3 * STEP, ...Array<number>(40).fill(0.1)],
  );
  const enemies = scenes.map((scene) => spriteIn(scene, "enemy1"));
  demand(
    enemies.every((enemy) => enemy?.health === 1),
    () => ({ expected: "an enemy that is slowed, and not damaged", got: "a damaged enemy" }),
  );
  return enemies
    .slice(1)
    .map((enemy, tenth) => (Number(enemy?.x) - Number(enemies[tenth]?.x)) / 0.5);
}

export function demandShares(
  shares: number[],
  factor: number,
  duration: number,
  tenths: number[],
): void {
  for (const tenth of tenths) {
    const seconds = (tenth + 0.5) / 10;
    const [got, expected] = [
      shares[tenth],
      Math.min(1, factor + ((1 - factor) * seconds) / duration),
    ];
    demand(Math.abs(got - expected) < 0.04, () => ({
      expected: `${rounded(expected)} of its speed, ${seconds} seconds after the hit`,
      got: `${rounded(got)} of its speed`,
      mistakes: [
        [
          shares.every((share) => Math.abs(share - 1) < 0.01),
          "It is never slowed. Does apply afflict the target, and does update return true while the slowing goes on?",
        ],
        [
          Math.abs(got - factor) < 0.01,
          "It stays equally slow. The share should rise with the affliction's age.",
        ],
        [got > 1.01, "It ends up faster than before. When should the slowing end?"],
        [
          tenth === 0 && Math.abs(got - (1 - factor)) < 0.06,
          "Factor is the share of the speed that is left, not the share that is lost.",
        ],
        [
          true,
          "Work out your affliction's speedShare by hand. It should be Factor at the hit, 1 after Duration, and half-way between them at half-time.",
        ],
      ],
    }));
  }
}

export function demandSavings(trial: Trial<TowerDefense>, resources: number, amount: number): void {
  const rules = [
    rule(use("SavingsCondition", { Amount: amount }), use("AlterScoreAction", { Amount: 1 })),
  ];
  const [{ score }] = scenesOf(
    trial,
    "savingsCondition",
    {
      story: `SavingsCondition with Amount ${amount}, while the player has ${resources} coins`,
      resources,
      rules,
    },
    [0.1],
  );
  demandAnswer(score > 0, resources >= amount, () => ({
    mistakes: [[resources === amount, '"At least" includes the amount itself.']],
  }));
}

export function demandInterest(trial: Trial<TowerDefense>, before: number, percent: number): void {
  const rules = [
    rule(use("TemporalCondition", { MarkedTime: 0 }), use("InterestAction", { Percent: percent })),
  ];
  const [{ resources }] = scenesOf(
    trial,
    "interestAction",
    {
      story: `InterestAction with Percent ${percent}, once, on ${before} coins`,
      resources: before,
      rules,
    },
    [0.1],
  );
  const expected = before + Math.floor((before * percent) / 100);
  demandAnswer(resources, expected, () => ({
    mistakes: [
      [
        resources === expected - 1,
        "A fraction was rounded on the way. Multiply first, and divide last.",
      ],
      [Math.abs(resources - expected) <= 1, "Coins are whole, and interest is rounded down."],
      [
        resources === expected + before,
        "alter adds to what the player has. Give it the interest only.",
      ],
      [resources === before + before * percent, "Percent means hundredths."],
    ],
  }));
}
