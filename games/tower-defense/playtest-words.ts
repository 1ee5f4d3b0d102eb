// What a playtest shows, in sentences. A bot that fails proves nothing, and these never say otherwise.
import { counted, listed } from "bullseye-kit/basics";
import { LONGEST_PLAY } from "./given/playtest";
import type { LevelReport, Play, Playtest } from "./given/playtest";

const NOT_OVER = `still going after ${LONGEST_PLAY / 60} minutes`;

function livesLeft({ lives }: Play): string {
  return `${counted(lives[lives.length - 1], "life", "lives")} left`;
}

function towersOf({ moves }: Play): string {
  const ids = [...new Set(moves.map(({ place }) => place))];
  return listed(ids.map((id) => `${moves.filter(({ place }) => place === id).length} × ${id}`));
}

export function aboutDoingNothing({ doingNothing: play }: LevelReport): string {
  return {
    lost: `Doing nothing loses, after ${Math.round(play.seconds)} s.`,
    won: `Doing nothing wins, with ${livesLeft(play)}, so the level asks nothing of a player.`,
    unfinished: `Doing nothing neither wins nor loses: the level is ${NOT_OVER}.`,
  }[play.ending];
}

export function aboutTheBot({ best, tries, doingNothing }: LevelReport): string {
  if (doingNothing.ending === "won") return "The bot had no need to build.";
  if (tries === 0) return "The bot had no tower to buy.";
  if (best.ending === "won")
    return `The bot found a way to win, on try ${tries}, with ${livesLeft(best)}: ${towersOf(best)}.`;
  const how = best.ending === "lost" ? `lasted ${Math.round(best.seconds)} s` : `was ${NOT_OVER}`;
  return `The bot found no way to win in ${counted(tries, "try", "tries")}, each with another mix or spread of towers; its best ${how}. A person may still find one.`;
}

export function aboutTheWhole({ wholeGame, levels }: Playtest): string {
  if (!wholeGame)
    return "The bot did not win every level. That does not show that the game cannot be won.";
  const easy = levels
    .filter(({ doingNothing }) => doingNothing.ending === "won")
    .map(({ id }) => id);
  const butEasy = easy.length > 0 ? ` But doing nothing wins level ${listed(easy)}.` : "";
  if (wholeGame.ending === "won")
    return `The game can be won: the bot won it from start to finish.${butEasy}`;
  const how = wholeGame.ending === "lost" ? "are lost in" : "do not finish";
  return `The bot won each level alone, but in one game the same moves ${how} level ${wholeGame.level}. Look at the rules of the whole game.`;
}
