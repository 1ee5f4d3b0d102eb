import { InputError, listed, printable } from "../../../grader/base";
import { forUser, Grader } from "../../../grader/node";
import { terminalReport } from "../../../grader";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse, exampleAssignment, workFolder } from "../../common/current-course";
import { print, remark, wantsColour } from "../../common/output";
import { refuseMissingWork } from "../../workspace/answer";
import { latestAssignment } from "../../workspace/latest";
import { submitWork } from "../../workspace/on-disk";

async function run(args: Arguments): Promise<number> {
  const name = args.operands.at(0) ?? latestAssignment()?.name;
  if (name === undefined)
    throw new InputError(
      `There is nothing in ${forUser(workFolder())} to hand in yet; run ${commandLine("start")} first.`,
    );
  refuseMissingWork(workFolder(name));
  if (args.operands.length === 0 && currentCourse().assignmentNames.length > 1)
    remark(`Packing ${name}. For another assignment, run: ${commandLine("submit", "NAME")}`);
  const grader = new Grader();
  try {
    const { archive, listing, packed, result, warnings } = await submitWork(grader, name);
    print(
      [
        terminalReport(result, { colour: wantsColour() }),
        `The report above is for the archive that you hand in. It holds ${printable(listed(packed))}.`,
        ...warnings.map((warning) => `Warning: ${warning}`),
        `${result.deduction ? "Fix it and submit again. As it is now:" : "Hand in: "} ${forUser(workFolder(archive))}`,
        `To print: ${forUser(workFolder(listing))}`,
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
  example: [exampleAssignment()],
  run,
};
