import { InputError } from "../../../grader/base";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { printJson } from "../../common/output";
import { compileAnswer } from "../../game-host/compile-answer";
import { refuseForeignFlags, shellExample, shellFlags, shellOf } from "../../game-host/shells";
import { answerLocation } from "../../workspace/answer";

async function run(args: Arguments): Promise<number> {
  const [name] = args.operands;
  const { simulate } = shellOf(name);
  if (!simulate) throw new InputError(`There is nothing to simulate in ${name}; render draws it.`);
  refuseForeignFlags("simulate", name, args);
  printJson(
    await simulate(await compileAnswer(name, answerLocation(name, args.text("from"))), args),
  );
  return EXIT.done;
}

export const command: Command = {
  name: "simulate",
  operands: ["ASSIGNMENT", "[GAME_FILE]"],
  about: "Runs a game without a screen, and prints one JSON object (use npm run -s).",
  flags: {
    from: { value: "PATH", help: "Run this hand-in, in the sandbox" },
    seed: { value: "N", help: "The number from which all random values are made (default 1)" },
    ...shellFlags("simulate"),
  },
  example: shellExample("simulate"),
  run,
};
