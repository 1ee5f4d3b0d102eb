import { gamePage, InputError, inSandbox } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, GameShell } from "bullseye-kit/games";
import type { TowerDefense } from "../../spec/tower-defense/api";
import { openGame, openToEdit, shippedGames } from "./bundle";
import { BUILT_IN_PARTS } from "./given/table";
import { gameFileIn, ownPartsOf, SECONDS_RANGE, withGame, withOpenGame } from "./headless";
import { runPlaytest } from "./headless-playtest";
import { animate, render } from "./pictures";
import { verdictOn } from "./playtest-words";
import { review } from "./review";
import type { ShellSettings } from "./shell-settings";

const PLAN_FLAG = { value: "FILE", help: "towers to place and sell, and when" };
const LEVEL_FLAG = { value: "ID", help: "play only this level" };

function simulateBot(compiled: CompiledHandIn, args: Arguments): Promise<object> {
  return withOpenGame(compiled, args, ({ game, warnings }, student) => {
    const tested = runPlaytest(game, student);
    const parts = [...BUILT_IN_PARTS, ...(student ? ownPartsOf(student) : [])];
    const verdict = verdictOn(game, parts, tested);
    return {
      title: game.title,
      verdict: verdict.whole,
      levels: verdict.levels.map(({ inTheGame, doingNothing, bot }, index) => ({
        verdict: [inTheGame, doingNothing, bot].filter(Boolean).join(" "),
        ...tested.levels[index],
      })),
      wholeGame: tested.wholeGame,
      warnings,
    };
  });
}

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
  const showsPlaytest = args?.has("bot");
  // The page shows a file's errors, and its editor is the place to fix them.
  const open = showsPlaytest ? openGame : openToEdit;
  const games = [...new Set([gameFileIn(args), ...shippedGames()])]
    .map((file) => open(file, parts))
    .map(({ fileName, xml, form, assets }, index) => ({
      fileName,
      xml,
      form,
      assets,
      isExample: index > 0 || !isChosen,
    }));
  return gamePage(compiled, {
    games,
    isChosen,
    showsPlaytest,
  } satisfies ShellSettings);
}

export default {
  takesFile: true,
  flags: {
    render: {
      seconds: {
        value: "N",
        help: "the moment to draw (default 0), or the length of an animation (default 20)",
      },
      bot: { help: "draw the game that the playtest's bot plays" },
      plan: PLAN_FLAG,
      level: LEVEL_FLAG,
    },
    simulate: {
      seconds: { value: "N", help: "how long to play at most (default 600)" },
      bot: { help: "playtest each level: does doing nothing lose, and can a bot win?" },
      plan: PLAN_FLAG,
      level: LEVEL_FLAG,
    },
  },
  render,
  animate,
  simulate,
  review,
  browser: { width: 1100, height: 720, page, hasPlaytest: true },
} satisfies GameShell;
