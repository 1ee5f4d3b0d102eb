// The visible checks' rules again, on inputs made from the seed. This file stays with the instructor.
import { checksFor } from "../../../grader/checks/check";
import { randomWhole } from "../../../kit/base/random";
import { pointFrom } from "../../../kit/given/tower-defense/geometry";
import type { TowerDefense } from "../api";
import {
  demandAim,
  demandInterest,
  demandSavings,
  demandShares,
  demandStraight,
  sharesAfterHit,
  TOWER,
} from "../judges/parts";
import { Conversation } from "../judges/text-player";

checksFor<TowerDefense>("homing")(
  "homing-sweep",
  "it flies straight from anywhere to anywhere",
  (trial) => {
    for (let quarter = 0; quarter < 4; quarter++) {
      const target = pointFrom(TOWER, 90 * quarter + randomWhole(trial.random, 5, 85), 380);
      demandStraight(
        trial,
        { x: randomWhole(trial.random, 350, 450), y: randomWhole(trial.random, 350, 450) },
        target,
        randomWhole(trial.random, 20, 250),
      );
    }
  },
);

checksFor<TowerDefense>("aiming")(
  "aiming-sweep",
  "it picks the furthest along among any enemies in any range",
  (trial) => {
    const { random } = trial;
    for (let round = 0; round < 3; round++) {
      const range = randomWhole(random, 120, 300);
      demandAim(
        trial,
        range,
        [0, 1, 2, 3, 4].map((index) => [
          pointFrom(
            TOWER,
            72 * index + randomWhole(random, 0, 40),
            range * (index === round ? 1.2 : 0.5 + 0.4 * random()),
          ),
          5 * randomWhole(random, 2, 40) + index,
        ]),
      );
    }
  },
);

checksFor<TowerDefense>("slowing")(
  "slowing-sweep",
  "any Factor fades evenly over any Duration",
  (trial) => {
    const [factor, duration] = [
      randomWhole(trial.random, 0, 6) / 10,
      randomWhole(trial.random, 15, 30) / 10,
    ];
    demandShares(sharesAfterHit(trial, factor, duration), factor, duration, [0, 4, 9, 13, 33, 39]);
  },
);

checksFor<TowerDefense>("rules")("rules-sweep", "both work for any amounts", (trial) => {
  for (const gap of [-1, 0, 1]) {
    const amount = randomWhole(trial.random, 2, 900);
    demandSavings(trial, amount + gap, amount);
    demandInterest(trial, amount, randomWhole(trial.random, 1, 150));
  }
});

checksFor<TowerDefense>("text-player")("text-sweep", "the commands work on any game", (trial) => {
  const { random } = trial;
  const talk = new Conversation(
    trial,
    randomWhole(random, 2, 50),
    randomWhole(random, 200, 900),
    randomWhole(random, 10, 90),
  );
  talk.demandStatus("wait 3", 3);
  const tower = talk.demandPlaced(randomWhole(random, 50, 600), randomWhole(random, 50, 500));
  talk.say(`sell ${tower}`);
  talk.demand(
    talk.scene().sprites.every(({ id }) => id !== tower),
    "the tower gone",
  );
  talk.demandStatus("status", 3);
});
