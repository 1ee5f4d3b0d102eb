import { forUser, fromUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Command } from "../../common/command";
import { print } from "../../common/output";
import { newCourse } from "../../authoring/new/new-course";
import { NPM } from "../../setup/programs.js";

export const command: Command = {
  name: "init",
  operands: ["DIR"],
  about:
    "Makes a course of your own, which depends on this kit. It starts with the bundled assignments and lessons.",
  flags: { empty: { help: "Start with no assignment" } },
  example: ["../my-course", "--empty"],
  run(args): Promise<number> {
    const folder = fromUser(args.operands[0]);
    newCourse(folder, args.has("empty"));
    const next = args.has("empty") ? `${NPM} run new -- first-steps` : `${NPM} start`;
    print(
      `Made a course in ${forUser(folder)}. Next, in that folder:\n\n  ${NPM} install\n  ${next}`,
    );
    return Promise.resolve(EXIT.done);
  },
};
