import { checksFor } from "bullseye-kit/checks";
import type { TowerDefense } from "../api";
import { demandPlaced, demandRefused, demandSold, demandStatus } from "../judges/commands";
import { Conversation } from "../judges/conversation";
import { demandHelp, demandSpacesIgnored } from "../judges/odd-lines";
import { demandPlayable } from "../judges/play";
import { demandShop } from "../judges/shop";

const check = checksFor<TowerDefense>("text-player");

/** A wait of one second ends each of them. */
const TWO_LEVELS = { levels: 2, levelSeconds: 0.6 };

check(
  "text-status",
  "status tells the state, lives, coins, score and enemies, and lets no time pass",
  (context) => {
    const talk = new Conversation(context, { coins: 1320 });
    talk.prepare();
    demandStatus(talk, "status", 0);
  },
);

check("text-wait", "wait lets time pass, then answers as status does", (context) => {
  const talk = new Conversation(context, { lives: 1 });
  talk.prepare();
  for (const seconds of [1.5, 0, 1]) demandStatus(talk, `wait ${seconds}`, seconds);
  demandStatus(new Conversation(context, { levelSeconds: 0.3 }), "wait 1", 1);
});

check("text-shop", "shop names each tower on sale, with its price", (context) => {
  const talk = new Conversation(context, TWO_LEVELS);
  demandShop(talk);
  talk.finishLevel();
  demandShop(talk);
});

check(
  "text-place",
  "place builds a tower and gives its number, or gives the engine's reason why not",
  (context) => {
    const talk = new Conversation(context);
    talk.prepare();
    demandPlaced(talk, "archer", { x: 150, y: 200 });
    demandRefused(talk, "place archer 160 210", "That is on another sprite.");
    demandPlaced(talk, "archer", { x: 300, y: 250 }, "  place  archer 300   250 ");
    demandPlaced(talk, "IceGun", { x: 500, y: 400 });
    demandPlaced(talk, "archer", { x: 0, y: 0 });
    demandRefused(talk, "place fort 500 200", "Too dear");
    demandRefused(talk, "place dragon 500 200", 'There is no tower "dragon" on sale.');
    demandRefused(talk, "place archer 900 200", "That is off the field.");
    const later = new Conversation(context, TWO_LEVELS);
    later.finishLevel();
    // A wait that is too long has ended the game already, and has its own check.
    if (later.status === "playing") demandPlaced(later, "cannon", { x: 150, y: 200 });
    later.finishLevel();
    if (later.status !== "playing")
      demandRefused(later, "place archer 400 200", "The game is over.");
  },
);

check(
  "text-sell",
  "sell removes a tower by its number, or gives the engine's reason why not",
  (context) => {
    const talk = new Conversation(context);
    demandSold(talk, talk.prepare());
    demandRefused(talk, "sell 19", "There is no tower number 19.");
    const ended = new Conversation(context, { levelSeconds: 0.4 });
    const number = ended.prepare();
    ended.finishLevel();
    if (ended.status !== "playing") demandRefused(ended, `sell ${number}`, "The game is over.");
  },
);

check(
  "text-nonsense",
  "anything else changes nothing, and is answered with the commands",
  (context) => {
    const talk = new Conversation(context);
    talk.prepare();
    const unknown = ["dance", "", "dance 1 2 3", "shopping", "statuses", "waiter 1"];
    const lacking = ["wait", "wait soon", "wait -1", "place", "place archer 300", "sell"];
    for (const line of [...unknown, ...lacking]) demandHelp(context, talk, line);
  },
);

check(
  "text-numbers",
  "a word that is not wholly a finite number counts as senseless",
  (context) => {
    const talk = new Conversation(context);
    const number = talk.prepare();
    for (const line of [
      "sell abc",
      "place archer a b",
      "place archer 300 b",
      "place archer a 300",
      "wait 5abc",
      `sell ${number}abc`,
      "place archer 300abc 200",
      "place archer 300 200abc",
      "wait Infinity",
      "place archer Infinity 200",
      "sell Infinity",
    ])
      demandHelp(context, talk, line);
  },
);

check("text-spaces", "extra spaces in a line do not matter", demandSpacesIgnored);

check("text-play", "a small game with all of your parts can be played and won", demandPlayable);
