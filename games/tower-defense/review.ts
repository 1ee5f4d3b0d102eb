// What a class's pages say of a student's own game.
import { counted, listed } from "bullseye-kit/basics";
import type { Arguments, CompiledHandIn, GameReview } from "bullseye-kit/games";
import { openGame, shippedGames } from "./bundle";
import type { Game } from "./given";
import { BUILT_IN_PARTS } from "./given/table";
import { withGame } from "./headless";
import { frameOf, imagesOf } from "./pictures";

/** By then the first enemies are on their way. */
const PICTURE_SECONDS = 9;

function ownTypesIn(game: Game): string[] {
  const types = [...JSON.stringify(game).matchAll(/"type":"(\w+)"/g)].map(([, type]) => type);
  return [...new Set(types)].filter((type) => BUILT_IN_PARTS.every((part) => part.type !== type));
}

function playOf({ prototypes, levels, rules }: Game): string {
  return JSON.stringify([prototypes, levels, rules]);
}

export function review(compiled: CompiledHandIn, args: Arguments): Promise<GameReview> {
  return withGame(compiled, args, async (opened, advance) => {
    const { game, warnings } = opened;
    const own = ownTypesIn(game);
    const copied = shippedGames()
      .map((file) => openGame(file, BUILT_IN_PARTS).game)
      .find((example) => playOf(example) === playOf(game));
    const size = [
      counted(game.sequence.length, "level"),
      counted(game.levels.flatMap(({ waves }) => waves).length, "wave"),
      counted(game.prototypes.length, "kind of sprite", "kinds of sprite"),
    ];
    return {
      title: game.title,
      picture: frameOf(advance(PICTURE_SECONDS), await imagesOf(opened)),
      facts: [
        `It has ${listed(size)}.`,
        own.length > 0
          ? `Of the student's own parts it uses ${listed(own)}.`
          : "It uses none of the student's own parts.",
        ...warnings,
      ],
      concern: copied && `It is the kit's own ${copied.title}, unchanged in play.`,
    };
  });
}
