import { gamePage, inSandbox } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, GameShell } from "bullseye-kit/games";
import type { SnakeCode } from "../../spec/snake/api";
import { animate, CHOICE_RANGE, render, simulate } from "./bot-game";
import { playInTerminal } from "./terminal";

const CHOICE_FLAGS = {
  speed: { value: "N", help: `the starting speed S, from 1 to ${CHOICE_RANGE.high}` },
  rate: { value: "N", help: `the increase rate R, from 1 to ${CHOICE_RANGE.high}` },
};

const BOT_FLAGS = {
  speed: { value: "N", help: `${CHOICE_FLAGS.speed.help} (default 10)` },
  rate: { value: "N", help: `${CHOICE_FLAGS.rate.help} (default 10)` },
  foods: { value: "N", help: "the bot stops after this many foods (default 20)" },
  reaction: { value: "N", help: "seconds between the bot's decisions (default 0: at every cell)" },
};

async function page(compiled: CompiledHandIn, args?: Arguments): Promise<string> {
  const choice = {
    speed: args?.number("speed", CHOICE_RANGE),
    rate: args?.number("rate", CHOICE_RANGE),
  };
  // A short game in the sandbox first, since an endless loop would freeze the browser's tab.
  await inSandbox<SnakeCode, void>(compiled, 0, ({ run, canvas }) =>
    run(
      { called: "a short game, played by the bot", member: "newGame" },
      (code, ctx, speed) => {
        const game = code.newGame(new code.Settings(speed, 1));
        code.problemWith("10");
        code.playBot(game, { foods: 2, seconds: 5 });
        new code.SnakeView(1).draw(ctx, game.getScene(), 60);
      },
      canvas(32, 72),
      CHOICE_RANGE.high,
    ),
  );
  return gamePage(compiled, choice);
}

export default {
  flags: { play: CHOICE_FLAGS, render: BOT_FLAGS, simulate: BOT_FLAGS },
  examples: { simulate: ["--speed", "10", "--rate", "10", "--foods", "5"] },
  render,
  animate,
  simulate,
  terminal: playInTerminal,
  browser: { width: 560, height: 650, page },
} satisfies GameShell;
