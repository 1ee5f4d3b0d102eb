import fs from "node:fs";
import { InputError } from "../../../grader/base";
import { loadAssignment } from "../../../grader";
import { forUser, fromUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse, exampleAssignment } from "../../common/current-course";
import { print } from "../../common/output";
import { summary } from "../../authoring/verify/summary";
import { verify } from "../../authoring/verify/verify";

function solutionFolder(args: Arguments): string | undefined {
  if (!args.has("from")) return undefined;
  if (args.operands.length === 0) throw new InputError("With --from, name the assignment too.");
  const folder = fromUser(args.text("from") as string);
  if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new InputError(`--from needs the solution's folder, and ${forUser(folder)} is no folder.`);
}

async function run(args: Arguments): Promise<number> {
  const course = currentCourse();
  const name = args.operands.at(0);
  const options = { isFull: args.has("full"), only: args.text("only"), from: solutionFolder(args) };
  // This says which names there are.
  if (name !== undefined && !course.assignmentNames.includes(name)) loadAssignment(course, name);
  if (course.assignmentNames.length === 0)
    print(`The course has no assignment yet. Add one with ${commandLine("new", "NAME")}.`);
  const verifications = await verify(course, name === undefined ? undefined : [name], options);
  if (verifications.length > 0) print(summary(verifications));
  return verifications.some(({ flaws }) => flaws.length > 0) ? EXIT.belowMinimum : EXIT.done;
}

export const command: Command = {
  name: "verify",
  operands: ["[ASSIGNMENT]"],
  about:
    "Finds mistakes in one assignment, or in all of them. The solution must get full marks, the starter must not, and each sample answer (specimen) must get the grade that you expect. Every cell of the lessons must run. The exit status is 1 if there is any problem.",
  flags: {
    full: {
      help: "Also grade small automatic changes to the solution (mutants), and try 200 seeds",
    },
    only: {
      value: "WORDS",
      help: "Only the specimens with these words in their name, on one seed",
    },
    from: { value: "PATH", help: "The folder of the solution" },
  },
  example: [exampleAssignment(), "--full"],
  run,
};
