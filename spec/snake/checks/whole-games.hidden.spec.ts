// Long games against the rules, with nothing of the student's code replaced. Its name makes it run after the other checks.
import { checksFor, demand } from "bullseye-kit/checks";
import type { SnakeCode } from "../api";
import { OFFSETS } from "../judges/cells";
import { linesOf, movesFrom } from "../long-game/moves";
import { playMoves } from "../long-game/player";
import type { Tick } from "../long-game/player";
import { Referee } from "../long-game/referee";

checksFor<SnakeCode>("playing")("playing-long", "long games show no other mistake", (context) => {
  const kept = context.longGame(movesFrom(context.random), [
    "moving",
    "growing",
    "food",
    "settings",
  ]);
  const first = kept.findIndex(({ kind }) => kind === "start");
  const moves = first < 0 ? [] : kept.slice(first);
  const label = { called: linesOf(moves).join("\n"), member: "SnakeGame.tick" };
  const log = JSON.parse(context.run(label, playMoves, moves, OFFSETS)) as Tick[][];
  let referee: Referee;
  for (const [index, ticks] of log.entries()) {
    const move = moves[index];
    if (move.kind === "start") referee = new Referee(move);
    for (const tick of ticks) {
      const objection =
        move.kind === "start" ? referee!.objectionTo(tick.after) : referee!.objectionToTick(tick);
      demand(objection === undefined, () => ({
        ...objection!,
        called: [...linesOf(moves.slice(0, index + 1)), objection?.called].join("\n"),
      }));
    }
  }
});
