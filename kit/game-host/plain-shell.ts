// The shell of an assignment that has none of its own: it draws what the main scenario draws.
import { InputError } from "../../grader/base";
import { CheckProcess, DEFAULT_SEED, feedbackText } from "../../grader";
import { SEED_RANGE } from "../common/command";
import type { Frame, GameShell } from "./game-shell";

export const plainShell: GameShell = {
  flags: {},
  async render(compiled, args): Promise<Frame> {
    const seed = args.number("seed", SEED_RANGE) ?? DEFAULT_SEED;
    const checker = new CheckProcess();
    const request = { ...compiled, seed, onlyDraws: true, withHidden: false, illustrated: false };
    const { verdicts } = await checker.run(request).finally(() => checker.stop());
    const { drawing, fault } = verdicts.at(0) ?? {};
    if (fault) throw new InputError(feedbackText(fault));
    if (drawing) return [drawing];
    throw new InputError(
      `${compiled.assignment.name} draws nothing: it has no mainScenario that returns a drawing.`,
    );
  },
};
