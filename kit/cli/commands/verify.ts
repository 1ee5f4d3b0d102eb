import { counted, InputError, printable } from "../../../grader/base";
import { loadAssignment } from "../../../grader";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse, exampleAssignment } from "../../common/current-course";
import { print } from "../../common/output";
import { verify } from "../../authoring/verify/verify";
import type { Verification } from "../../authoring/verify/verify";
import { answerLocation } from "../../workspace/answer";

function summary(
  title: string,
  { right, wrong, otherYears, seeds, mutants, flaws, notes }: Verification,
): string {
  const reasons = [...new Set(mutants.survivors.flatMap(({ reason }) => reason ?? []))];
  return printable(
    [
      `${title}: the solution, the starter, ${right} right and ${wrong} wrong specimens, and ${seeds} more seeds.`,
      ...(otherYears > 0
        ? [`${counted(otherYears, "answer")} for other values of its parameters.`]
        : []),
      ...(mutants.all === 0
        ? []
        : [
            `${mutants.all} mutants: ${mutants.failChecks} fail a check, ${mutants.failCompiler} more do not compile, and ${mutants.survivors.length} survive.`,
          ]),
      ...reasons.flatMap((reason) => [
        `  Harmless: ${reason}`,
        ...mutants.survivors
          .filter((survivor) => survivor.reason === reason)
          .map(({ mutant }) => `    ${mutant}`),
      ]),
      ...notes.map((note) => `Note: ${note}`),
      ...flaws.map((flaw) => `✗ ${flaw.replaceAll("\n", "\n    ")}`),
      flaws.length === 0
        ? "✓ Every one was graded as it should be."
        : `✗ ${counted(flaws.length, "flaw")}.`,
    ].join("\n"),
  );
}

async function run(args: Arguments): Promise<number> {
  if (args.has("from") && args.operands.length === 0)
    throw new InputError("With --from, name the assignment too.");
  let isSound = true;
  const course = currentCourse();
  const names = args.operands.length > 0 ? args.operands : course.assignmentNames;
  if (names.length === 0)
    print(`The course has no assignment yet. Add one with ${commandLine("new", "NAME")}.`);
  for (const assignment of names.map((name) => loadAssignment(course, name))) {
    const verification = await verify(
      assignment,
      answerLocation(assignment.name, args.text("from")),
      { isFull: args.has("full"), only: args.text("only") },
    );
    print(summary(assignment.title, verification));
    isSound &&= verification.flaws.length === 0;
  }
  return isSound ? EXIT.done : EXIT.belowMinimum;
}

export const command: Command = {
  name: "verify",
  operands: ["[ASSIGNMENT]"],
  about:
    "Tests an assignment's checks, or those of all: the solution must get full marks on five seeds, the starter none,\nand each specimen what it deserves. The exit status is 1 if any does not.",
  flags: {
    full: { help: "Add machine-made mutants of the solution, and 200 seeds" },
    only: {
      value: "WORDS",
      help: "Only the specimens with these words in their name, on one seed",
    },
    from: { value: "PATH", help: "The folder of the solution" },
  },
  example: [exampleAssignment(), "--full"],
  run,
};
