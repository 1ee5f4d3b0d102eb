import { InputError } from "../../../grader/base/errors";
import { gameCalled, gameFlags, refuseForeignFlags } from "../../game-host/shells";
import { loadProgram } from "../../game-host/in-sandbox";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { printJson } from "../../common/output";
import { answerLocation } from "../../student/workspace/answer";

async function run(args: Arguments): Promise<number> {
  const [name] = args.operands;
  const { simulate } = gameCalled(name);
  if (!simulate)
    throw new InputError(
      `There is nothing to simulate in ${name}; render draws a whole game of it.`,
    );
  refuseForeignFlags("simulate", name, args);
  printJson(await simulate(await loadProgram(name, answerLocation(name, args.text("from"))), args));
  return EXIT.done;
}

export const command: Command = {
  name: "simulate",
  operands: ["ASSIGNMENT", "[GAME.xml]"],
  about: "Runs a game without a screen, and prints one JSON object (use npm run -s).",
  flags: {
    from: { value: "PATH", help: "Run this hand-in, in the sandbox" },
    seed: { value: "N", help: "Seed for chance (default 1)" },
    ...gameFlags("simulate"),
  },
  example: ["snake", "--speed", "10", "--rate", "10", "--foods", "5"],
  run,
};
