import { loadAssignment } from "../../../grader/course/assignment";
import { Grader } from "../../../grader/node/grader";
import { terminalReport } from "../../../grader/report/terminal";
import { InputError } from "../../../grader/base/errors";
import { commandLine, forUser, workFolder } from "../../../grader/node/paths";
import { latestAssignment } from "../../student/workspace/latest";
import { submit } from "../../student/workspace/submission";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { print, wantsColour } from "../../common/output";

async function run(args: Arguments): Promise<number> {
  const name = args.operands.at(0) ?? latestAssignment()?.name;
  if (name === undefined)
    throw new InputError(
      `There is nothing in ${forUser(workFolder())} to hand in yet; run ${commandLine("start")} first.`,
    );
  loadAssignment(name);
  const grader = new Grader();
  try {
    const { archive, listing, result, warnings } = await submit(grader, name);
    print(
      [
        terminalReport(result, { colour: wantsColour() }),
        "That is the grade of the archive, as your instructor will receive it.",
        ...warnings.map((warning) => `Warning: ${warning}`),
        `Hand in:  ${forUser(archive)}`,
        `To print: ${forUser(listing)}`,
      ].join("\n"),
    );
    return EXIT.done;
  } finally {
    grader.close();
  }
}

export const command: Command = {
  name: "submit",
  operands: ["[ASSIGNMENT]"],
  about:
    "Packs your work into a .tgz with a printable listing, then grades that archive. It uploads nothing.\nWith no ASSIGNMENT it takes the one last edited in work/.",
  flags: {},
  example: ["darts"],
  run,
};
