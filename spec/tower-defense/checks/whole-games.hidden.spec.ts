// Long games against the rules, in the real engine. Its name makes it run after the other checks.
import { randomWhole, rounded } from "bullseye-kit/basics";
import { checksFor, demand } from "bullseye-kit/checks";
import type { TowerDefense } from "../api";
import { Conversation } from "../judges/conversation";
import { memberOf } from "../judges/scenes";
import { commandsFrom, demandObeyed, LEVEL_SECONDS } from "../long-game/commands";
import { gameOf, lineOf, movesFrom, SECONDS } from "../long-game/moves";
import { refereed } from "../long-game/referee";

checksFor<TowerDefense>("rules")(
  "parts-long",
  "a long game with all five parts shows no other mistake",
  (context) => {
    const moves = context.longGame(movesFrom(context.random), ["homing", "aiming", "slowing"]);
    const { game, towers } = gameOf(moves);
    const called = moves.map(lineOf).join("\n");
    const objection = context.run({ called, member: "myParts" }, refereed, game, towers, SECONDS);
    demand(objection === undefined, () => {
      const { maker, seconds, situation, expected, got } = objection!;
      return {
        called: `${called}\n// after ${rounded(seconds)} seconds, ${situation}`,
        member: memberOf(maker),
        expected,
        got,
      };
    });
  },
);

checksFor<TowerDefense>("text-player")(
  "text-long",
  "a long game of typed commands shows no other mistake",
  (context) => {
    const { random } = context;
    const terms = { lives: randomWhole(random, 2, 50), coins: randomWhole(random, 150, 300) };
    const commands = context.longGame(commandsFrom(random));
    const talk = new Conversation(context, { ...terms, levels: 3, levelSeconds: LEVEL_SECONDS });
    for (const command of commands) demandObeyed(context, talk, command);
  },
);
