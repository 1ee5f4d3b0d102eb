import os from "node:os";
import { fromUser } from "../../../grader/node";
import type { Arguments, Command } from "../../common/command";
import { currentCourse } from "../../common/current-course";
import { remark } from "../../common/output";
import { assertHoldsClass } from "../../class/open-class";
import { publish } from "../../class/publish/publish";
import { classPages } from "../../pages";

function run(args: Arguments): Promise<number> {
  const folder = fromUser(args.operands[0]);
  assertHoldsClass(folder);
  process.once("SIGINT", () => {
    remark("\nStopped. Run the same command to go on; nothing is sent twice.");
    process.exit(128 + os.constants.signals.SIGINT);
  });
  const options = {
    course: currentCourse(),
    isConfirmed: args.has("yes"),
    mayReplace: args.has("replace"),
  };
  return publish(folder, options, classPages);
}

export const command: Command = {
  name: "publish",
  operands: ["DIR"],
  about:
    "Sends the grades and feedback in DIR to the Moodle or Canvas assignment that class read them from.\n" +
    "Without --yes it only shows what would change. For a class that was graded from files, it says how to return the grades.",
  flags: {
    yes: { help: "Send it" },
    replace: {
      help: "Also replace what another copy of DIR published, and feedback that the LMS hides",
    },
  },
  example: ["results"],
  run,
};
