// The rules of FurthestRotation, for the visible cases and the hidden ones alike.
import { rounded } from "bullseye-kit/basics";
import { demand } from "bullseye-kit/checks";
import type { CheckContext, Mismatch, Mistake } from "bullseye-kit/checks";
import { angleTo, distanceBetween, use } from "bullseye-kit/tower-defense";
import type { Point, Use } from "bullseye-kit/tower-defense";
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

export const TOWER: Point = { x: 400, y: 400 };

export interface Enemy extends Point {
  travelled: number;
  /** How far it is from where it appeared, if its way was not straight. */
  direct?: number;
}

export interface Crowd {
  range: number;
  enemies: Enemy[];
}

const FROM_THE_TOWER =
  '"Furthest" is about how far an enemy has travelled, not how far it is from the tower.';
const BY_AGE =
  "It goes by an enemy's place in the list, which is by age. Is each enemy compared with the best one so far?";

/** Each wrong way to choose picks an enemy of its own here, and all are near, so that the range does not come into it. */
const TELLING: (Enemy & { hint?: string })[] = [
  { x: 460, y: 440, travelled: 120, hint: BY_AGE },
  {
    x: 330,
    y: 470,
    travelled: 20,
    hint: "That enemy has come the least far. Which way round is your comparison?",
  },
  { x: 380, y: 430, travelled: 90, hint: FROM_THE_TOWER },
  { x: 340, y: 330, travelled: 300, direct: 100 },
  { x: 420, y: 265, travelled: 60, hint: FROM_THE_TOWER },
  {
    x: 510,
    y: 370,
    travelled: 70,
    hint: "That enemy is furthest to the right. A road can wind, so a place does not tell how far an enemy has travelled.",
  },
  {
    x: 310,
    y: 390,
    travelled: 200,
    hint: "That enemy is furthest from where it appeared. A road can wind, so a place does not tell how far an enemy has travelled.",
  },
  {
    x: 450,
    y: 470,
    travelled: 95,
    hint: "That enemy's distance comes last in the alphabet, not in size. Are the numbers compared as text? sort() does that unless it is told how to compare.",
  },
  { x: 410, y: 500, travelled: 150, hint: BY_AGE },
];
const MIXED: Crowd = { range: 300, enemies: TELLING };

const LEADER = { x: 330, y: 460, travelled: 100 };
const OTHERS = [
  { x: 450, y: 450, travelled: 60 },
  { x: 400, y: 300, travelled: 9 },
];
const NEAR: Crowd[] = [
  MIXED,
  { range: 300, enemies: [LEADER, ...OTHERS] },
  { range: 300, enemies: [...OTHERS, LEADER] },
];
const AT_THE_EDGE: Crowd[] = [
  {
    range: 100,
    enemies: [
      { x: 400, y: 290, travelled: 200 },
      { x: 340, y: 470, travelled: 50 },
      { x: 320, y: 320, travelled: 90 },
    ],
  },
  { range: 300, enemies: [{ x: 400, y: 110, travelled: 20 }] },
];

function towerWith(
  range: number,
  secondsBetweenShots: number = 100,
): Pick<Setup, "towerAt" | "tower"> {
  return {
    towerAt: TOWER,
    tower: { rotation: use("FurthestRotation", { Range: range }), secondsBetweenShots },
  };
}

function setupOf({ range, enemies }: Crowd): Setup {
  return {
    ...towerWith(range),
    story: [
      `a tower at ${pointText(TOWER)} with FurthestRotation: Range ${range}`,
      ...enemies.map(
        (enemy) => `an enemy at ${pointText(enemy)} that has come ${enemy.travelled} pixels`,
      ),
    ].join("\n// "),
    enemies: enemies.map(({ x, y, travelled, direct = travelled }) => ({
      at: { x: x - direct, y },
      movement: use("Stand", { Place: { x, y }, Distance: travelled }),
    })),
  };
}

function walker(at: Point, speed: number): { at: Point; movement: Use } {
  return { at, movement: use("PathMovement", { Speed: speed, Path: [{ x: 5000, y: at.y }] }) };
}

interface Aim {
  angle: number;
  wanted: Enemy;
  chosen?: Enemy;
}

function aimAt(context: CheckContext<TowerDefense>, crowd: Crowd): Aim {
  const [wanted] = crowd.enemies
    .filter((enemy) => distanceBetween(TOWER, enemy) <= crowd.range)
    .sort((first, second) => second.travelled - first.travelled);
  const angleAfter = (seconds: number): number =>
    Number(
      spriteIn(scenesOf(context, "furthestRotation", setupOf(crowd), [seconds])[0], "tower")?.angle,
    );
  const atOnce = angleAfter(2 * STEP);
  // A tower that turns slowly gets time here, since another check charges for that.
  const angle = isSameAngle(atOnce, angleTo(TOWER, wanted)) ? atOnce : angleAfter(2);
  return {
    angle,
    wanted,
    chosen: crowd.enemies.find((enemy) => isSameAngle(angle, angleTo(TOWER, enemy))),
  };
}

function aimsRightly(context: CheckContext<TowerDefense>, crowds: Crowd[]): boolean | undefined {
  return context.optional(() =>
    crowds.map((crowd) => aimAt(context, crowd)).every(({ chosen, wanted }) => chosen === wanted),
  );
}

/** @param restsOn the crowds of the more basic rules */
export function demandAim(
  context: CheckContext<TowerDefense>,
  crowd: Crowd,
  mistakesIn: (aim: Aim) => Mistake[] = () => [],
  restsOn: Crowd[] = [],
): void {
  const aim = aimAt(context, crowd);
  const { angle, wanted, chosen } = aim;
  demand(chosen === wanted, () =>
    restingOn(aimsRightly(context, restsOn), {
      ...told("furthestRotation", setupOf(crowd)),
      expected: `aimed at ${pointText(wanted)}, which is ${Math.round(angleTo(TOWER, wanted))} degrees`,
      got: chosen ? `aimed at ${pointText(chosen)}` : `${rounded(angle)} degrees`,
      mistakes: mistakesIn(aim),
    }),
  );
}

export function demandFurthest(context: CheckContext<TowerDefense>): void {
  demandAim(context, MIXED, ({ angle, wanted, chosen }) => {
    const right = angleTo(TOWER, wanted);
    return [
      {
        when: angle === 0,
        hint: "The tower has not turned at all. Does your search find an enemy, and is the tower's angle then set?",
      },
      {
        when: isSameAngle(angle, right + 180),
        hint: "It points directly away from the enemy. angleTo(from, to) goes from its first argument to its second.",
      },
      {
        when: isSameAngle(angle, inRadians(right), 0.01),
        hint: "The tower's angle is in degrees, and Math's functions work in radians.",
      },
      ...TELLING.flatMap((enemy): Mistake[] =>
        enemy.hint ? [{ when: enemy === chosen, hint: enemy.hint }] : [],
      ),
    ];
  });
  for (const crowd of NEAR.slice(1))
    demandAim(context, crowd, () => [
      {
        when: true,
        hint: "It finds the right enemy in the middle of the list, and not at one of its ends. Where does your search start and stop?",
      },
    ]);
}

export function demandInRange(context: CheckContext<TowerDefense>): void {
  for (const crowd of AT_THE_EDGE)
    demandAim(
      context,
      crowd,
      ({ angle, chosen }) => [
        {
          when: chosen !== undefined,
          hint: "That enemy is out of range. Follow the value of Range from create to your search.",
        },
        {
          when: angle === 0,
          hint: "It overlooks an enemy near the edge of its range. Follow the value of Range from create to your search.",
        },
      ],
      NEAR,
    );
}

/** Whether a bullet is in the air after each wait. */
function firingIn(context: CheckContext<TowerDefense>, setup: Setup, waits: number[]): boolean[] {
  return scenesOf(context, "furthestRotation", setup, waits).map(
    (scene) => spriteIn(scene, "bullet") !== undefined,
  );
}

export function demandAimAtUnmoved(context: CheckContext<TowerDefense>): void {
  const crowdWith = (travelled: number): Crowd => ({
    range: 200,
    enemies: [{ x: 330, y: 490, travelled }],
  });
  const overlooked: Mistake = {
    when: true,
    hint: "It overlooks an enemy that has travelled 0 pixels, and sees one that has moved. What does your search start from?",
  };
  demandAim(context, crowdWith(0), () => [overlooked], [crowdWith(30)]);
  const fires = (travelled: number): boolean =>
    firingIn(context, setupOf(crowdWith(travelled)), [3 * STEP])[0];
  demand(fires(0) || !fires(30), () => ({
    ...told("furthestRotation", setupOf(crowdWith(0))),
    expected: "a shot",
    got: "no shot",
    mistakes: [overlooked],
  }));
}

export function demandHeldFire(context: CheckContext<TowerDefense>): void {
  const setup = {
    ...towerWith(100, 3 * STEP),
    story:
      "a tower with FurthestRotation: Range 100, and an enemy that walks into its range and out again",
    enemies: [walker({ x: 270, y: 480 }, 200)],
  };
  const got = firingIn(context, setup, [6 * STEP, 48 * STEP, 34 * STEP])
    .map((isFiring) => (isFiring ? "shots" : "none"))
    .join(", then ");
  const expected = "none, then shots, then none";
  const hints: Record<string, string> = {
    "shots, then shots, then shots":
      "It never holds its fire. A tower fires whenever its holdsFire is false.",
    "none, then none, then none":
      "It holds its fire for ever. holdsFire keeps its value until you set it again.",
    "none, then shots, then shots":
      "It goes on firing after the enemy has left. Does anything from an earlier turn stay as it was?",
    "shots, then none, then shots":
      "It fires just when it should not. holdsFire is true while the tower is to wait.",
  };
  demand(got === expected, () =>
    restingOn(aimsRightly(context, AT_THE_EDGE), {
      ...told("furthestRotation", setup),
      expected,
      got,
      mistakes: [{ when: got in hints, hint: hints[got] }],
    }),
  );
}

export function demandFreshAim(context: CheckContext<TowerDefense>): void {
  const setup = {
    ...towerWith(150),
    story: `a tower at ${pointText(TOWER)} with FurthestRotation: Range 150\n// a slow enemy stays in its range, and a fast one runs through`,
    enemies: [walker({ x: 330, y: 490 }, 60), walker({ x: 100, y: 310 }, 1200)],
  };
  const moments = [
    { steps: 2, target: "enemy1", when: "as soon as it appears" },
    { steps: 10, target: "enemy2", when: "as soon as it is in range" },
    { steps: 4, target: "enemy2", when: "as it runs on" },
    { steps: 10, target: "enemy1", when: "once the fast one has left" },
  ];
  const scenes = scenesOf(
    context,
    "furthestRotation",
    setup,
    moments.map(({ steps }) => steps * STEP),
  );
  const angles = scenes.map((scene) => Number(spriteIn(scene, "tower")?.angle));
  moments.forEach(({ target, when }, index) => {
    const [got, scene] = [angles[index], scenes[index]];
    const towards = (id: string): number => angleTo(TOWER, spriteIn(scene, id) as Point);
    demand(isSameAngle(got, towards(target)), (): Mismatch => {
      const isAtTheOther = ["enemy1", "enemy2"].some((id) => isSameAngle(got, towards(id)));
      return restingOn(aimsRightly(context, [...NEAR, ...AT_THE_EDGE]), {
        ...told("furthestRotation", setup),
        expected: `${Math.round(towards(target))} degrees: at the ${target === "enemy1" ? "slow" : "fast"} enemy, ${when}`,
        got: `${Math.round(got)} degrees`,
        mistakes: [
          {
            when: index === 0,
            hint: "It gets there in the end, but it should aim at once, however little time has passed.",
          },
          {
            when: isAtTheOther || index === moments.length - 1 || got === angles[index - 1],
            hint: "It goes by what it saw in an earlier turn. Choose and aim afresh at every turn.",
          },
        ],
      });
    });
  });
}
