import { checksFor, demand, demandAnswer, mainScenario } from "../../../grader/checks/check";
import { rule, sketchGame, use } from "../../../kit/given/tower-defense/sketch";
import type { TowerDefense } from "../api";
import {
  demandAim,
  demandInterest,
  demandSavings,
  demandShares,
  demandStraight,
  flight,
  sharesAfterHit,
  STEP,
  TOWER,
  walker,
} from "../judges/parts";
import { demandInTable, isSameAngle, pointText, scenesOf, spriteIn } from "../judges/scenes";

mainScenario<TowerDefense>(({ run }) => {
  const game = sketchGame({
    ...flight({ x: 100, y: 300 }, { x: 800, y: 300 }, 200),
    tower: {
      rotation: use("FurthestRotation", { Range: 250 }),
      effect: use("SlowEffect", { Factor: 0.5, Duration: 1 }),
    },
    rules: [rule(use("SavingsCondition", { Amount: 50 }), use("InterestAction", { Percent: 10 }))],
  });
  run(
    {
      called: "// a short game with all of your parts, played by your text player",
      member: "myParts",
    },
    (code, data) => {
      const own = [
        code.homingMovement(),
        code.furthestRotation(),
        code.slowEffect(),
        code.savingsCondition(),
        code.interestAction(),
      ];
      // A misnamed part is its own step's to charge, so here each goes by its proper name.
      const names = [
        "HomingMovement",
        "FurthestRotation",
        "SlowEffect",
        "SavingsCondition",
        "InterestAction",
      ];
      code.myParts();
      const player = new code.TextPlayer(
        new code.Engine(
          data,
          own.map((part, index) => ({ ...part, type: names[index] })),
        ),
      );
      for (const line of ["shop", "place tower 400 400", "wait 3", "status"]) player.command(line);
    },
    game,
  );
  return undefined;
});

const homing = checksFor<TowerDefense>("homing");

homing(
  "homing-straight",
  "a homing sprite goes straight towards its target, at its speed",
  (trial) => {
    demandStraight(trial, { x: 100, y: 100 }, { x: 400, y: 500 }, 100);
    demandStraight(trial, { x: 700, y: 300 }, { x: 100, y: 300 }, 60);
  },
);

homing("homing-faces", "it faces the way it goes", (trial) => {
  const enemy = spriteIn(
    scenesOf(trial, "homingMovement", flight({ x: 100, y: 100 }, { x: 100, y: 790 }, 5), [
      2 * STEP,
    ])[0],
    "enemy1",
  );
  demand(isSameAngle(enemy?.angle, 90), () => ({
    expected: "an angle of 90",
    got: String(enemy?.angle),
    mistakes: [[enemy?.angle === 0, "Set the sprite's angle as well as its place."]],
  }));
});

homing("homing-arrives", "it arrives when it reaches its target, however fast it is", (trial) => {
  for (const speed of [100, 2000]) {
    const [early, late] = scenesOf(
      trial,
      "homingMovement",
      flight({ x: 100, y: 100 }, { x: 213, y: 100 }, speed),
      [STEP + 100 / speed, 2 * STEP + 15 / speed],
    );
    demandAnswer([early.lives, late.lives], [10, 9], () => ({
      expected: "10 lives until it is there, and then 9",
      got: `${early.lives}, and then ${late.lives}, with the enemy ${pointText(spriteIn(late, "enemy1"))}`,
      mistakes: [
        [early.lives < 10, "It arrives too early. Compare what is left of the way with this step."],
        [
          true,
          "Tell the world when the sprite arrives. A step seldom lands exactly on the target, so do not wait for that.",
        ],
      ],
    }));
  }
});

homing("homing-slowed", "it is as slow as its afflictions make it", (trial) => {
  const free = flight({ x: 100, y: 400 }, { x: 800, y: 400 }, 2);
  const frozen = {
    ...free,
    story: `${free.story}, hit by a freeze`,
    towerAt: { x: 110, y: 400 },
    tower: {
      rotation: use("NearestRotation"),
      effect: use("FreezeSpriteEffect", { DamageValue: 0, Duration: 9 }),
    },
  };
  const [moving, stopped] = [free, frozen].map((setup) =>
    scenesOf(trial, "homingMovement", setup, [4 * STEP, 0.5]).map((scene) =>
      pointText(spriteIn(scene, "enemy1")),
    ),
  );
  const isGone = stopped.includes(pointText(undefined));
  demand(moving[0] !== moving[1] && stopped[0] === stopped[1] && !isGone, () => ({
    expected: "an enemy that moves, until it is frozen",
    got: `${stopped[0]}, and half a second later ${stopped[1]}`,
    mistakes: [
      [
        isGone || stopped[0] !== stopped[1],
        "A freeze works through sprite.speedShare. See how the given movements use it.",
      ],
    ],
  }));
});

homing("homing-table", "HomingMovement is in your table", (trial) =>
  demandInTable(trial, "homingMovement"),
);

const aiming = checksFor<TowerDefense>("aiming");

aiming("aiming-furthest", "the tower aims at the enemy that has travelled furthest", (trial) => {
  demandAim(trial, 250, [
    [{ x: 450, y: 450 }, 60],
    [{ x: 300, y: 300 }, 140],
    [{ x: 560, y: 260 }, 90],
    [{ x: 290, y: 480 }, 20],
  ]);
  demandAim(trial, 250, [
    [{ x: 450, y: 450 }, 60],
    [{ x: 400, y: 300 }, 30],
    [{ x: 290, y: 480 }, 100],
  ]);
});

aiming("aiming-range", "it looks only at the enemies in its range", (trial) => {
  demandAim(trial, 100, [
    [{ x: 400, y: 290 }, 200],
    [{ x: 400, y: 490 }, 50],
    [{ x: 300, y: 300 }, 10],
  ]);
  demandAim(trial, 300, [[{ x: 400, y: 110 }, 20]]);
});

aiming(
  "aiming-holds",
  "it holds its fire while no enemy is in range, and fires when one is",
  (trial) => {
    const story =
      "a tower with FurthestRotation: Range 100, and an enemy that walks through its range from 0.5 s to 1.5 s";
    const setup = {
      story,
      towerAt: TOWER,
      tower: { rotation: use("FurthestRotation", { Range: 100 }), secondsBetweenShots: 0.05 },
      enemies: [walker({ x: 400, y: 460 }, 160)],
    };
    const firing = scenesOf(trial, "furthestRotation", setup, [0.3, 0.7, 1.5]).map(
      (scene) => spriteIn(scene, "bullet") !== undefined,
    );
    demandAnswer(firing, [false, true, false], () => ({
      expected: "no shots, then shots, then none",
      got: firing.map((isFiring) => (isFiring ? "shots" : "no shots")).join(", then "),
      mistakes: [[true, "Set sprite.holdsFire at every turn, to true or to false."]],
    }));
  },
);

aiming("aiming-table", "FurthestRotation is in your table", (trial) =>
  demandInTable(trial, "furthestRotation"),
);

const slowing = checksFor<TowerDefense>("slowing");

slowing(
  "slowing-at-first",
  "a hit leaves the enemy Factor of its speed, and does no damage",
  (trial) => demandShares(sharesAfterHit(trial, 0.2, 30), 0.2, 30, [0]),
);

slowing(
  "slowing-fades",
  "the speed comes back evenly, and is whole again after Duration",
  (trial) => demandShares(sharesAfterHit(trial, 0.5, 2), 0.5, 2, [5, 10, 15, 21, 30]),
);

slowing("slowing-each", "each hit slows the enemy afresh", (trial) => {
  const shares = sharesAfterHit(trial, 0.25, 1.5, 2);
  // Held against the first hit, whose own shape other checks judge.
  demand(
    shares[1] < 0.99 &&
      [1, 6].every((tenth) => Math.abs(shares[tenth] - shares[20 + tenth]) < 0.06),
    () => ({
      expected: "the same slowing after the second hit as after the first",
      got: `${shares[1].toFixed(2)} of its speed after the first, and ${shares[21].toFixed(2)} after the second`,
      mistakes: [
        [shares[1] < 0.99, "Each hit starts afresh, so each needs an affliction of its own."],
      ],
    }),
  );
});

slowing("slowing-table", "SlowEffect is in your table", (trial) =>
  demandInTable(trial, "slowEffect"),
);

const rules = checksFor<TowerDefense>("rules");

rules(
  "rules-savings",
  "SavingsCondition is true while the player has at least Amount coins",
  (trial) => {
    for (const resources of [350, 299, 300]) demandSavings(trial, resources, 300);
  },
);

rules(
  "rules-interest",
  "InterestAction adds Percent of the player's coins, rounded down",
  (trial) => {
    for (const [resources, percent] of [
      [200, 10],
      [59, 10],
      [100, 29],
    ])
      demandInterest(trial, resources, percent);
  },
);

rules("rules-table", "both are in your table", (trial) =>
  demandInTable(trial, "savingsCondition", "interestAction"),
);
