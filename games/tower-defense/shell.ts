import { gamePage, InputError, inSandbox } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, GameShell } from "bullseye-kit/games";
import type { TowerDefense } from "../../spec/tower-defense/api";
import { openGame, shippedGames } from "./bundle";
import { BUILT_IN_PARTS } from "./given/table";
import { gameFileIn, ownPartsOf, SECONDS_RANGE, withGame } from "./headless";
import { simulateBot } from "./headless-playtest";
import { render, replay } from "./pictures";
import { review } from "./review";
import type { ShellSettings } from "./shell-settings";

const PLAN_FLAG = { value: "FILE", help: "towers to place and sell, and when" };

function simulate(compiled: CompiledHandIn, args: Arguments): Promise<object> {
  if (args.has("bot") && (args.has("plan") || args.has("seconds")))
    throw new InputError(
      "The bot makes its own plan and takes its own time, so leave out --plan and --seconds.",
    );
  if (args.has("bot")) return simulateBot(compiled, args);
  return withGame(compiled, args, ({ game, warnings }, advance) => {
    const {
      scene: { lives, resources, score },
      status,
      level,
      refusals,
    } = advance(args.number("seconds", SECONDS_RANGE) ?? 600);
    return {
      title: game.title,
      status,
      level,
      lives,
      resources,
      score,
      warnings: [...warnings, ...refusals],
    };
  });
}

async function page(compiled: CompiledHandIn, args?: Arguments): Promise<string> {
  const parts = [
    ...BUILT_IN_PARTS,
    ...(await inSandbox<TowerDefense, ReturnType<typeof ownPartsOf>>(compiled, 0, ownPartsOf)),
  ];
  const isChosen = args?.operands[1] !== undefined;
  const games = [...new Set([gameFileIn(args), ...shippedGames()])]
    .map((file) => openGame(file, parts))
    .map(({ fileName, xml, assets }, index) => ({
      fileName,
      xml,
      assets,
      isExample: index > 0 || !isChosen,
    }));
  return gamePage(compiled, {
    games,
    isChosen,
    showsPlaytest: args?.has("bot"),
  } satisfies ShellSettings);
}

export default {
  takesFile: true,
  flags: {
    render: {
      seconds: {
        value: "N",
        help: "the moment to draw (default 0), or the length of a replay (default 20)",
      },
      plan: PLAN_FLAG,
    },
    simulate: {
      seconds: { value: "N", help: "how long to play at most (default 600)" },
      bot: { help: "playtest each level: does doing nothing lose, and can a bot win?" },
      plan: PLAN_FLAG,
    },
  },
  render,
  replay,
  simulate,
  review,
  browser: { width: 1100, height: 720, page, hasPlaytest: true },
} satisfies GameShell;
