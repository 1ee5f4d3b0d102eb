// A playtest for the command line.
import { remark } from "bullseye-kit/games";
import type { StudentCode } from "bullseye-kit/games";
import type { TowerDefense } from "../../spec/tower-defense/api";
import { playtest } from "./given";
import type { Game } from "./given";
import type { Playtest, PlaytestProgress } from "./given/playtest";

type Step = () => IteratorResult<PlaytestProgress, Playtest>;

/** Each second of play is a call of its own, so that a long playtest never runs out of fuel. */
function sandboxedSteps({ run }: StudentCode<TowerDefense>, game: Game): Step {
  const label = { called: "playtest(game, myParts())", member: "myParts" };
  run(
    label,
    (code, data) => void Object.assign(globalThis, { steps: code.playtest(data, code.myParts()) }),
    game,
  );
  return () =>
    run(label, () =>
      (globalThis as unknown as { steps: ReturnType<typeof playtest> }).steps.next(),
    );
}

function steps(game: Game): Step {
  const running = playtest(game);
  return () => running.next();
}

/** @param student the code of a game's own parts, if it has any */
export function runPlaytest(game: Game, student?: StudentCode<TowerDefense>): Playtest {
  const step = student ? sandboxedSteps(student, game) : steps(game);
  for (let doing = ""; ;) {
    const next = step();
    if (next.done) return next.value;
    if (next.value.doing !== doing) remark((doing = next.value.doing));
  }
}
