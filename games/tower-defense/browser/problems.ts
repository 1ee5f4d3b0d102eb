// A game's problems as the page knows them, which includes art that it does not have.
import { mediaIn } from "../format/description";
import { pathlessWaves, validate } from "../format/validate";
import type { Problem } from "../format/validate";
import type { Game, Part } from "../given";
import { isBuiltInArt } from "../view/field";

export function missingArt(game: Game, parts: Part[]): Problem[] {
  return mediaIn(game, parts)
    .filter(({ name }) => !/^(data|tune):/.test(name) && !isBuiltInArt(name))
    .map(({ address, name }) => ({
      severity: "warning",
      address,
      message: `${name} was not found, so the game does without it. Press Open and choose it, or put it beside the game's file.`,
    }));
}

export function problemsIn(game: Game, parts: Part[]): Problem[] {
  return [...validate(game, parts), ...missingArt(game, parts)];
}

/**
 * The first problem that stops play.
 * @param level the key of a level that is played alone
 */
export function errorIn(game: Game, problems: Problem[], level?: string): Problem | undefined {
  const alone = level === undefined ? -1 : game.levels.findIndex(({ key }) => key === level);
  const isElsewhere = ([list, index]: Problem["address"]): boolean =>
    alone >= 0 && (list === "sequence" || (list === "levels" && index !== alone));
  return problems.find(({ severity, address }) => severity === "error" && !isElsewhere(address));
}

export function isPlayable(game: Game, parts: Part[], level?: string): boolean {
  return !errorIn(game, validate(game, parts), level);
}

/** The path of a wave whose enemies would each cost a life at once. @param level the key of the level in play */
export function missingRoadIn(
  game: Game,
  level: string | undefined,
): Problem["address"] | undefined {
  const index = game.levels.findIndex(({ key }) => key === level);
  const [wave] = index < 0 ? [] : pathlessWaves(game, game.levels[index]);
  return wave === undefined ? undefined : ["levels", index, "waves", wave, "path"];
}
