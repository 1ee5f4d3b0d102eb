import { checksFor, mainScenario } from "bullseye-kit/checks";
import { rule, sketchGame, use } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import {
  demandAimAtUnmoved,
  demandFreshAim,
  demandFurthest,
  demandHeldFire,
  demandInRange,
} from "../judges/aiming";
import {
  demandArrival,
  demandFacing,
  demandSlowedTo,
  demandStraight,
  demandTravelled,
  FLIGHTS,
  setupOf,
} from "../judges/homing";
import { demandExactInterest, demandSavings, demandSavingsOnlyWhile } from "../judges/rules";
import { demandAfresh, demandEvenFading, demandFirstShare } from "../judges/slowing";
import { demandInTable } from "../judges/table";

mainScenario<TowerDefense>(({ run }) => {
  const game = sketchGame({
    ...setupOf({ from: { x: 100, y: 300 }, to: { x: 800, y: 300 }, speed: 200 }),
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
  (context) => {
    for (const flight of FLIGHTS) demandStraight(context, flight);
  },
);

homing("homing-faces", "it faces the way it goes", (context) => {
  for (const flight of FLIGHTS) demandFacing(context, flight);
});

homing("homing-arrives", "it arrives when it reaches its target, however fast it is", (context) => {
  const from = { x: 300, y: 300 };
  demandArrival(context, { from, to: { x: 332, y: 311 }, speed: 100 });
  demandArrival(context, { from, to: { x: 187, y: 300 }, speed: 2000 });
  demandArrival(context, { from, to: { x: 310, y: 170 }, speed: 50_000 });
  demandArrival(context, { from, to: from, speed: 100 });
});

homing("homing-slowed", "it is as slow as its afflictions make it", (context) => {
  for (const share of [0.4, 0]) demandSlowedTo(context, share);
});

homing("homing-travelled", "its travelled counts the pixels that it has come", (context) =>
  demandTravelled(context, FLIGHTS[0]),
);

homing("homing-table", "HomingMovement is in your table, named as in the handout", (context) =>
  demandInTable(context, "homingMovement"),
);

const aiming = checksFor<TowerDefense>("aiming");

aiming(
  "aiming-furthest",
  "the tower aims at the enemy that has travelled furthest",
  demandFurthest,
);

aiming("aiming-range", "it looks only at the enemies in its range", demandInRange);

aiming("aiming-unmoved", "an enemy that has not moved yet counts too", demandAimAtUnmoved);

aiming("aiming-afresh", "it aims at once, and anew as enemies come and go", demandFreshAim);

aiming(
  "aiming-holds",
  "it holds its fire while no enemy is in range, and fires when one is",
  demandHeldFire,
);

aiming("aiming-table", "FurthestRotation is in your table, named as in the handout", (context) =>
  demandInTable(context, "furthestRotation"),
);

const slowing = checksFor<TowerDefense>("slowing");

slowing(
  "slowing-at-first",
  "a hit leaves the enemy Factor of its speed, and does no damage",
  demandFirstShare,
);

slowing(
  "slowing-fades",
  "the speed comes back evenly, and is whole again after Duration",
  demandEvenFading,
);

slowing("slowing-each", "each hit slows the enemy afresh", (context) => {
  demandAfresh(context, { factor: 0.4, duration: 1.5, every: 0.5 });
  demandAfresh(context, { factor: 0.4, duration: 0.6, every: 0.8 });
});

slowing("slowing-table", "SlowEffect is in your table, named as in the handout", (context) =>
  demandInTable(context, "slowEffect"),
);

const rules = checksFor<TowerDefense>("rules");

rules(
  "rules-savings",
  "SavingsCondition is true while the player has at least Amount coins",
  (context) => {
    for (const resources of [350, 239, 240]) demandSavings(context, resources, 240);
    demandSavings(context, 0, 0);
    demandSavingsOnlyWhile(context);
  },
);

rules(
  "rules-interest",
  "InterestAction adds Percent of the player's coins, rounded down",
  demandExactInterest,
);

rules("rules-table", "both are in your table, named as in the handout", (context) =>
  demandInTable(context, "savingsCondition", "interestAction"),
);
