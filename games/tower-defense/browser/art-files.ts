// A game names its images and sounds. The files themselves are kept beside it, so that supplying one is no edit.
import { mediaIn } from "../format/description";
import type { Game } from "../given";
import { copyOf, setAt } from "./authoring/history";

/** Each as a data: URL, by the name that the game gives it. */
export type Art = Record<string, string>;

/** Those of the files that a game names. A picker gives files without their folders. */
export function artFor(game: Game, files: Art): Art {
  const bare = (name: string): string => name.replace(/^.*[/\\]/, "").toLowerCase();
  const art: Art = {};
  for (const { name } of mediaIn(game, [])) {
    if (/^(data|art|tune):/.test(name)) continue;
    const found = Object.hasOwn(files, name)
      ? name
      : Object.keys(files).find((candidate) => bare(candidate) === bare(name));
    if (found !== undefined) art[name] = files[found];
  }
  return art;
}

/** The file's content where there is one, and else the name as it is. */
export function resolved(name: string, art: Art = {}): string {
  return Object.hasOwn(art, name) ? art[name] : name;
}

function withMedia(game: Game, replace: (name: string) => string): Game {
  const copy = copyOf(game);
  for (const { address, name } of mediaIn(game, [])) setAt(copy, address, replace(name));
  return copy;
}

/** The game with its art inside it, so that it needs nothing beside it. */
export function withArt(game: Game, art?: Art): Game {
  return withMedia(game, (name) => resolved(name, art));
}

/** The game with names in place of this art. An older draft holds its art inside it. */
export function withArtNamed(game: Game, art: Art = {}): Game {
  return withMedia(game, (held) => Object.keys(art).find((name) => art[name] === held) ?? held);
}

/** A small copy that plays the same, without the images and sounds that it holds. */
export function withoutArt(game: Game): Game {
  return withMedia(game, () => "");
}
