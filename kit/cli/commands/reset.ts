import { resetFile } from "../../student/workspace/originals";
import { EXIT } from "../../common/command";
import type { Command } from "../../common/command";
import { print } from "../../common/output";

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
