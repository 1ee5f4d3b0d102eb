import { resetFile } from "../../workspace/originals";
import { EXIT } from "../../terminal/command";
import type { Command } from "../../terminal/command";
import { print } from "../../terminal/output";

export const command: Command = {
  name: "reset",
  operands: ["FILE"],
  about:
    "Restores a starter file or a lesson in work/. Your version is kept beside it, ending in .bak.",
  flags: {},
  example: ["DartBoard.ts"],
  run({ operands: [file] }): Promise<number> {
    print(resetFile(file));
    return Promise.resolve(EXIT.done);
  },
};
