import { InputError } from "../base/errors";
import { listed } from "../base/words";
import type { Arguments, Flag } from "../cli/command";
import { darts } from "./darts/game";
import type { Game } from "./game";

const GAMES: Record<string, Game> = { darts };

/** The flags that the games add to a command, each marked with the games that take it. */
export function gameFlags(command: keyof Game): Record<string, Flag> {
  const flags: Record<string, Flag> = {};
  for (const [name, game] of Object.entries(GAMES)) {
    for (const [flag, { value, help }] of Object.entries(game[command]?.flags ?? {})) {
      flags[flag] = { value, help: [flags[flag]?.help, `${name}: ${help}`].filter(Boolean).join("; ") };
    }
  }
  return flags;
}

/** A game's way of doing a command. A flag that belongs to another game is refused, not ignored. */
export function useOf<Name extends keyof Game>(command: Name, name: string, args: Arguments): NonNullable<Game[Name]> {
  const use = Object.hasOwn(GAMES, name) ? GAMES[name][command] : undefined;
  if (!use) throw new InputError(`There is no "${name}" to ${command}; choose ${listed(Object.keys(GAMES).filter((game) => GAMES[game][command]), "or")}.`);
  const foreign = Object.keys(gameFlags(command)).find((flag) => args.has(flag) && !(flag in use.flags));
  if (foreign) throw new InputError(`--${foreign} means nothing for ${name}.`);
  return use;
}
