import { fromUser } from "../../../grader/node";
import { EXIT, PORT_RANGE } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { compileAnswer } from "../../game-host/compile-answer";
import { serveGame } from "../../game-host/page/server";
import {
  pageOf,
  refuseForeignFlags,
  shellExample,
  shellFlags,
  shellOf,
} from "../../game-host/shells";
import { answerLocation } from "../../workspace/answer";

/** The same each time, so that the browser finds what it stored for the game. */
const DEFAULT_PORT = 8470;

async function run(args: Arguments): Promise<number> {
  const [name, file] = args.operands;
  const { terminal } = shellOf(name);
  refuseForeignFlags("play", name, args);
  const location = answerLocation(name, args.text("from"));
  if (terminal && !args.has("browser")) await terminal(await compileAnswer(name, location), args);
  else
    await serveGame(
      async () => pageOf(name).page(await compileAnswer(name, location), args),
      args.number("port", PORT_RANGE) ?? DEFAULT_PORT,
      file && fromUser(file),
    );
  return EXIT.done;
}

export const command: Command = {
  name: "play",
  operands: ["ASSIGNMENT", "[GAME_FILE]"],
  about: "Plays the course's solution, or your own code in work/ if there is no solution.",
  flags: {
    from: { value: "PATH", help: "Play this hand-in" },
    browser: { help: "Play in the browser, even where there is a terminal game" },
    port: { value: "N", help: `The port to try first (default ${DEFAULT_PORT})` },
    ...shellFlags("play"),
  },
  example: shellExample("play"),
  run,
};
