import { InputError } from "../../grader/base/errors";
import { listed } from "../../grader/base/words";
import type { Arguments, Flag } from "../common/command";
import { darts } from "../../games/darts/shell";
import { snake } from "../../games/snake/shell";
import { towerDefense } from "../../games/tower-defense/shell";
import type { Game, GameCommand } from "./game-shell";

const GAMES: Record<string, Game> = { darts, snake, "tower-defense": towerDefense };

export function gameCalled(name: string): Game {
  if (!Object.hasOwn(GAMES, name))
    throw new InputError(
      `There is no game called "${name}"; choose ${listed(Object.keys(GAMES), "or")}.`,
    );
  return GAMES[name];
}

/** The flags that the games add to a command, each marked with the games that take it. */
export function gameFlags(command: GameCommand): Record<string, Flag> {
  const flags: Record<string, Flag> = {};
  for (const [name, game] of Object.entries(GAMES)) {
    for (const [flag, { value, help }] of Object.entries(game.flags[command] ?? {})) {
      flags[flag] = {
        value,
        help: [flags[flag]?.help, `${name}: ${help}`].filter(Boolean).join("; "),
      };
    }
  }
  return flags;
}

/** A flag that belongs to another game is refused, not ignored. */
export function refuseForeignFlags(command: GameCommand, name: string, args: Arguments): void {
  const foreign = Object.keys(gameFlags(command)).find(
    (flag) => args.has(flag) && !gameCalled(name).flags[command]?.[flag],
  );
  if (args.operands.length > 1 && !gameCalled(name).takesFile)
    throw new InputError(
      `${name} takes no game file; for a hand-in, use --from ${args.operands[1]}.`,
    );
  if (foreign) throw new InputError(`--${foreign} means nothing for ${name}.`);
}
