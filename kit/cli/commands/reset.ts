import { EXIT } from "../../common/command";
import type { Command } from "../../common/command";
import { currentCourse } from "../../common/current-course";
import { print } from "../../common/output";
import { resetFile } from "../../workspace/on-disk";

export const command: Command = {
  name: "reset",
  operands: ["FILE"],
  about:
    "Restores a starter file or a lesson in work/. Your version is kept beside it, ending in .bak.",
  flags: {},
  example: currentCourse().lessons.slice(0, 1),
  run({ operands: [file] }): Promise<number> {
    print(resetFile(file));
    return Promise.resolve(EXIT.done);
  },
};
