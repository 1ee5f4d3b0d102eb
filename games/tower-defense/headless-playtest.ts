// `simulate --bot`.
import { remark } from "bullseye-kit/games";
import type { Arguments, CompiledHandIn, StudentCode } from "bullseye-kit/games";
import type { TowerDefense } from "../../spec/tower-defense/api";
import { playtest } from "./given";
import type { Game } from "./given";
import type { Playtest, PlaytestProgress } from "./given/playtest";
import { withOpenGame } from "./headless";
import { aboutDoingNothing, aboutTheBot, aboutTheWhole } from "./playtest-words";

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

function finish(step: Step): Playtest {
  for (let doing = ""; ;) {
    const next = step();
    if (next.done) return next.value;
    if (next.value.doing !== doing) remark((doing = next.value.doing));
  }
}

export function simulateBot(compiled: CompiledHandIn, args: Arguments): Promise<object> {
  return withOpenGame(compiled, args, ({ game, warnings }, student) => {
    const tested = finish(student ? sandboxedSteps(student, game) : steps(game));
    return {
      title: game.title,
      verdict: aboutTheWhole(tested),
      levels: tested.levels.map((level) => ({
        verdict: `${aboutDoingNothing(level)} ${aboutTheBot(level)}`,
        ...level,
      })),
      wholeGame: tested.wholeGame,
      warnings,
    };
  });
}
