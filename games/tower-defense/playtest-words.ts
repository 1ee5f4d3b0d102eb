// What a playtest shows, in sentences. A bot that fails proves nothing, and these never say otherwise.
import { counted, listed } from "bullseye-kit/basics";
import { deadEndOf } from "./format/endless";
import type { DeadEnd } from "./format/endless";
import type { Game } from "./given";
import type { PartDescription } from "./given/parts";
import { LONGEST_PLAY } from "./given/playtest";
import type { LevelReport, Play, Playtest } from "./given/playtest";

export interface Verdict {
  /** The one verdict on the game. */
  whole: string;
  /** In the order of the playtest's levels. */
  levels: {
    /** What becomes of the level in the whole game, where playing it alone would mislead. */
    inTheGame?: string;
    doingNothing: string;
    bot: string;
  }[];
}

const NOT_OVER = `still going after ${LONGEST_PLAY / 60} minutes`;

function livesLeft({ lives }: Play): string {
  return `${counted(lives[lives.length - 1], "life", "lives")} left`;
}

function towersOf({ moves }: Play): string {
  const ids = [...new Set(moves.map(({ place }) => place))];
  return listed(ids.map((id) => `${moves.filter(({ place }) => place === id).length} × ${id}`));
}

function aboutDoingNothing({ doingNothing: play }: LevelReport): string {
  return {
    lost: `Doing nothing loses, after ${Math.round(play.seconds)} s.`,
    won: `Doing nothing wins, with ${livesLeft(play)}, so the level asks nothing of a player.`,
    unfinished: `Doing nothing neither wins nor loses: the level is ${NOT_OVER}.`,
  }[play.ending];
}

function aboutTheBot({ best, tries, doingNothing }: LevelReport, isDeadEnd: boolean): string {
  if (doingNothing.ending === "won") return "The bot had no need to build.";
  if (tries === 0) return "The bot had no tower to buy.";
  if (best.ending === "won")
    return `The bot found a way to win, on try ${tries}, with ${livesLeft(best)}: ${towersOf(best)}.`;
  const how = best.ending === "lost" ? `lasted ${Math.round(best.seconds)} s` : `was ${NOT_OVER}`;
  const hope = isDeadEnd ? "" : " A person may still find one.";
  return `The bot found no way to win in ${counted(tries, "try", "tries")}, each with different towers or places. Its best try ${how}.${hope}`;
}

/** "level 2 is", or "levels 2 and 3 are". */
function levelsAre(ids: string[]): string {
  return ids.length > 1 ? `levels ${listed(ids)} are` : `level ${ids[0]} is`;
}

function aboutTheWhole({ wholeGame, levels }: Playtest, deadEnd?: DeadEnd): string {
  const { unreached = [] } = deadEnd ?? wholeGame ?? {};
  const never = unreached.length > 0 ? `, so ${levelsAre(unreached)} never reached` : "";
  if (deadEnd) return `The game cannot get past level ${deadEnd.id}${never}. ${deadEnd.cause}`;
  if (!wholeGame) {
    const hard = levels.find(({ best }) => best.ending !== "won");
    return `The bot did not win level ${hard?.id}. That does not show that the game cannot be won.`;
  }
  if (wholeGame.ending !== "won") {
    const how = wholeGame.ending === "lost" ? "lose" : "do not finish";
    return `The bot won level ${wholeGame.level} alone, but in the whole game the same moves ${how} it${never}. Look at the rules of the whole game.`;
  }
  if (never)
    return `The game ends too early. The bot won it in level ${wholeGame.level}${never}. Look for a WinGameAction that should be a WinLevelAction.`;
  const easy = [...new Set(levels)]
    .filter(({ doingNothing }) => doingNothing.ending === "won")
    .map(({ id }) => id);
  const butEasy = easy.length > 0 ? ` But ${levelsAre(easy)} won by doing nothing.` : "";
  return `The game can be won: the bot won it from start to finish.${butEasy}`;
}

function inTheGame(
  { id, best }: LevelReport,
  { wholeGame }: Playtest,
  deadEnd?: DeadEnd,
): string | undefined {
  const alone = "Here it is played alone.";
  if ((deadEnd ?? wholeGame)?.unreached.includes(id))
    return `The whole game never reaches this level. ${alone}`;
  if (id === deadEnd?.id) return `In the whole game, this level can never be won. ${alone}`;
  if (!wholeGame) return undefined;
  if (wholeGame.ending !== "won" && id === wholeGame.level)
    return `In the whole game, the bot does not win this level. ${alone}`;
  if (wholeGame.ending === "won" && best.ending !== "won")
    return `In the whole game, the bot gets past this level. ${alone}`;
  return undefined;
}

export function verdictOn(game: Game, parts: PartDescription[], tested: Playtest): Verdict {
  const { levels, wholeGame, leftOut } = tested;
  // A game that was won had ended before any dead end.
  const deadEnd = wholeGame?.ending === "won" ? undefined : deadEndOf(game, parts);
  const unlisted =
    leftOut.length > 0
      ? ` Also, ${levelsAre(leftOut)} not in the level sequence, and so never played.`
      : "";
  return {
    whole: aboutTheWhole(tested, deadEnd) + unlisted,
    levels: levels.map((level) => ({
      inTheGame: inTheGame(level, tested, deadEnd),
      doingNothing: aboutDoingNothing(level),
      bot: aboutTheBot(level, level.id === deadEnd?.id),
    })),
  };
}
