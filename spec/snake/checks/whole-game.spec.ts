import { checksFor, demand } from "bullseye-kit/checks";
import type { CheckContext } from "bullseye-kit/checks";
import type { Cell } from "bullseye-kit/snake";
import type { SnakeCode } from "../api";
import { OFFSETS } from "../judges/cells";
import { warmUp } from "../judges/food";
import { ALL_CELLS, ELSEWHERE, Frame, GAME_CELL_SIZE, SCENE } from "../judges/frame";
import { FAST, headAfterTicks } from "../judges/pace";
import { CHOICE, playOneGame } from "../judges/player";

/** A slip that spoils a game only now and then is an edge case, so the player tries again. */
const TRIES = 5;
/** The snake and the food can be steered by if they show this near their cells. */
const REACH = 3;

function troubleInPlay(context: CheckContext<SnakeCode>): string | null {
  // Light calls come first, so that an endless loop costs little time.
  warmUp(context);
  headAfterTicks(context, FAST, 1);
  const called = `// a player steers newGame(new Settings(${CHOICE.speed}, ${CHOICE.rate})) over each edge, to five foods, and into the snake`;
  const troubles: (string | null)[] = [];
  while (troubles.length < TRIES && !troubles.includes(null))
    troubles.push(
      context.run(
        { called, member: "SnakeGame.tick", isHeavy: true },
        playOneGame,
        CHOICE,
        OFFSETS,
      ),
    );
  return troubles.includes(null) ? null : troubles[0];
}

function troubleInView(context: CheckContext<SnakeCode>): string | null {
  // Several frames, so that a trail which fades has faded.
  const later = Array.from({ length: 6 }, () => ELSEWHERE);
  const start = { ...SCENE, body: SCENE.body.slice(0, 1) };
  const [now, after, clean] = [[start], [SCENE, ...later], later].map(
    (scenes) => new Frame(context, GAME_CELL_SIZE, scenes),
  );
  const showsNear = ({ x, y }: Cell): boolean =>
    ALL_CELLS.some(
      (cell) =>
        Math.max(Math.abs(cell.x - x), Math.abs(cell.y - y)) <= REACH && now.differsAt(cell, clean),
    );
  if (!showsNear(SCENE.body[0])) return "no snake to be seen at the start";
  if (!showsNear(SCENE.food)) return "no food to be seen where it is";
  return SCENE.body.every((cell) => after.differsAt(cell, clean))
    ? "a snake that stays on show wherever it has been"
    : null;
}

checksFor<SnakeCode>("playing")(
  "playing-for-real",
  "the game can be played: started, steered, seen, fed, sped up and lost",
  (context) => {
    const trouble = troubleInPlay(context) ?? troubleInView(context);
    demand(trouble === null, () => ({
      expected: "a game that can be played",
      got: String(trouble),
      isConsequence: true,
    }));
  },
);
