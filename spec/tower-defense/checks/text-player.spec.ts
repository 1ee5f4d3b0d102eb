import { checksFor } from "../../../grader/checks/check";
import type { TowerDefense } from "../api";
import { Conversation } from "../judges/text-player";

const check = checksFor<TowerDefense>("text-player");

check(
  "text-status",
  "status tells the state, lives, coins, score and enemies, and lets no time pass",
  (trial) => {
    const talk = new Conversation(trial);
    talk.placeBehindItsBack();
    talk.engine.execute(1);
    talk.demandStatus("status", 1);
  },
);

check("text-wait", "wait lets time pass, then answers as status does", (trial) => {
  const talk = new Conversation(trial, 1);
  talk.demandStatus("wait 0", 0);
  talk.demandStatus("wait 1.5", 1.5);
  talk.demand(/lost/i.test(talk.say("wait 3")), 'an answer with "lost"');
});

check("text-shop", "shop names each tower on sale, with its price", (trial) => {
  const talk = new Conversation(trial);
  const answer = talk.say("shop");
  talk.demand(/tower\D*45/.test(answer), 'an answer with "tower" and 45');
  talk.demand(/fort\D*990/.test(answer), 'an answer with "fort" and 990', undefined, [
    [!answer.includes("fort"), "A game can have several towers on sale."],
  ]);
});

check(
  "text-place",
  "place builds a tower and gives its number, or gives the engine's reason why not",
  (trial) => {
    const talk = new Conversation(trial);
    talk.demandPlaced(100, 200);
    talk.demandRefused("place tower 110 210", "on another sprite");
    talk.demandPlaced(300, 250, "  place  tower 300   250 ");
    talk.demandRefused("place tower 500 200", "Too dear");
  },
);

check(
  "text-sell",
  "sell removes a tower by its number, or gives the engine's reason why not",
  (trial) => {
    const talk = new Conversation(trial);
    talk.placeBehindItsBack();
    talk.demandRefused("sell 9", "There is no tower number 9");
    const answer = talk.say("sell 1");
    talk.demand(talk.scene().sprites.length === 0, "the tower gone", "the tower still there");
    talk.demand(answer.trim() !== "", "an answer in words");
  },
);

check(
  "text-nonsense",
  "anything else changes nothing, and is answered with the commands",
  (trial) => {
    const talk = new Conversation(trial);
    for (const line of [
      "dance",
      "",
      "dance 1 2 3",
      "wait",
      "wait soon",
      "wait -1",
      "place tower 100",
      "sell",
    ]) {
      const answer = talk.say(line);
      const { seconds, resources } = talk.scene();
      talk.demand(
        seconds === 0 && resources === 120,
        "a game that has not changed",
        "a changed game",
      );
      talk.demand(
        ["status", "shop", "place", "sell", "wait"].every((verb) => answer.includes(verb)),
        "an answer that names all five commands",
        undefined,
        [
          [
            /^(wait|place|sell)/.test(line),
            "A command with a missing or senseless number counts as unknown.",
          ],
        ],
      );
    }
  },
);
