// The visible checks' rules again, on inputs made from the seed. This file stays with the instructor.
import { randomWhole } from "bullseye-kit/basics";
import { checksFor } from "bullseye-kit/checks";
import { pointFrom } from "bullseye-kit/tower-defense";
import type { TowerDefense } from "../api";
import { demandAim, TOWER } from "../judges/aiming";
import { demandPlaced, demandSold, demandStatus } from "../judges/commands";
import { Conversation } from "../judges/conversation";
import { demandStraight } from "../judges/homing";
import { demandInterest, demandSavings } from "../judges/rules";
import { demandFading } from "../judges/slowing";

checksFor<TowerDefense>("homing")(
  "homing-sweep",
  "it flies straight from anywhere to anywhere",
  (context) => {
    const { random } = context;
    for (let quarter = 0; quarter < 4; quarter++)
      demandStraight(context, {
        to: pointFrom(TOWER, 90 * quarter + randomWhole(random, 5, 85), 380),
        from: { x: randomWhole(random, 350, 450), y: randomWhole(random, 350, 450) },
        speed: randomWhole(random, 20, 250),
      });
  },
);

checksFor<TowerDefense>("aiming")(
  "aiming-sweep",
  "it picks the furthest along among any enemies in any range",
  (context) => {
    const { random } = context;
    for (let round = 0; round < 3; round++) {
      const range = randomWhole(random, 120, 300);
      const enemies = [0, 1, 2, 3, 4].map((index) => ({
        ...pointFrom(
          TOWER,
          72 * index + randomWhole(random, 0, 40),
          range * (index === round ? 1.2 : 0.5 + 0.4 * random()),
        ),
        travelled: 5 * randomWhole(random, 2, 40) + index,
      }));
      demandAim(context, { range, enemies });
    }
  },
);

checksFor<TowerDefense>("slowing")(
  "slowing-sweep",
  "any Factor fades evenly over any Duration",
  (context) =>
    demandFading(context, {
      factor: randomWhole(context.random, 0, 6) / 10,
      duration: randomWhole(context.random, 12, 24) / 10,
    }),
);

checksFor<TowerDefense>("rules")("rules-sweep", "both work for any amounts", (context) => {
  for (const gap of [-1, 0, 1]) {
    const amount = randomWhole(context.random, 2, 900);
    demandSavings(context, amount + gap, amount);
    demandInterest(context, [amount, randomWhole(context.random, 1, 150)]);
  }
});

checksFor<TowerDefense>("text-player")("text-sweep", "the commands work on any game", (context) => {
  const { random } = context;
  const talk = new Conversation(context, {
    lives: randomWhole(random, 2, 50),
    coins: randomWhole(random, 200, 900),
    price: randomWhole(random, 10, 90),
  });
  demandStatus(talk, "wait 1", 1);
  const place = { x: randomWhole(random, 50, 600), y: randomWhole(random, 50, 500) };
  demandSold(talk, demandPlaced(talk, "archer", place));
  demandStatus(talk, "status", 0);
});
