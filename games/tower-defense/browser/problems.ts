// A game's problems as the page knows them, which includes art that it does not have.
import { mediaIn } from "../format/description";
import { validate } from "../format/validate";
import type { Problem } from "../format/validate";
import type { Game, Part } from "../given";
import { isBuiltInArt } from "../view/field";

export function missingArt(game: Game, parts: Part[]): Problem[] {
  return mediaIn(game, parts)
    .filter(({ name }) => !/^(data|tune):/.test(name) && !isBuiltInArt(name))
    .map(({ address, name }) => ({
      severity: "warning",
      address,
      message: `${name} was not found, so the game does without it. Choose it here, or load it together with the game's file.`,
    }));
}

export function problemsIn(game: Game, parts: Part[]): Problem[] {
  return [...validate(game, parts), ...missingArt(game, parts)];
}

export function isPlayable(game: Game, parts: Part[]): boolean {
  return validate(game, parts).every(({ severity }) => severity !== "error");
}
