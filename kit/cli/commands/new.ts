import { InputError } from "../../../grader/base";
import { loadAssignment } from "../../../grader";
import { forUser, fromUser } from "../../../grader/node";
import { EXIT } from "../../common/command";
import type { Arguments, Command } from "../../common/command";
import { commandLine } from "../../common/command-line";
import { currentCourse } from "../../common/current-course";
import { print } from "../../common/output";
import { renewWrongVersions } from "../../common/renew-wrong-versions";
import { accountOf } from "../../authoring/bring-in/account";
import { addPackages } from "../../authoring/bring-in/add-packages";
import { bringIn } from "../../authoring/bring-in/bring-in";
import { newAssignment } from "../../authoring/new/new-assignment";

/** The folders of templates/ beside "plain". Each is chosen by the flag of its name. */
const TEMPLATES: Record<string, { help: string }> = {
  drawing: { help: "One that draws, and is judged by its pixels" },
  program: { help: "A program that reads input, and is judged by what it prints" },
  page: { help: "A web page, which is tested in jsdom" },
  tests: { help: "One in which students write the tests, and catch wrong versions" },
};

async function fromTemplate(name: string, template: string = "plain"): Promise<number> {
  const course = currentCourse();
  const files = newAssignment(course, name, template);
  await renewWrongVersions(loadAssignment(currentCourse(), name));
  const list = files.map((file) => `  ${forUser(`${course.folder}/${file}`)}\n`).join("");
  print(
    `Added ${name} to course.json, with:\n\n${list}\nAfter each change, run: ${commandLine("verify", name)}`,
  );
  return EXIT.done;
}

async function fromProject(name: string, from: string, solution?: string): Promise<number> {
  const address = [from, solution].find((place) => /^(https?:\/\/|git@)/.test(place ?? ""));
  if (address)
    throw new InputError(
      `${address} is an address, and new reads only what is on this computer. Clone or download the project, and give its folder or its zip.`,
    );
  const brought = await bringIn(
    currentCourse(),
    name,
    fromUser(from),
    solution && fromUser(solution),
  );
  const course = currentCourse();
  const names = brought.exercises.map((exercise) => exercise.name);
  const assignments = names.map((each) => loadAssignment(course, each));
  print(accountOf(brought, assignments).join("\n"));
  addPackages(course, assignments).forEach(print);
  const { verify } = await import("../../authoring/verify/verify");
  const { summary } = await import("../../authoring/verify/summary");
  const verifications = await verify(course, names, { needsSolution: false });
  print(`\n${summary(verifications)}\n`);
  const isSound = verifications.every(({ flaws }) => flaws.length === 0);
  const isSolved = brought.exercises.every((exercise) => exercise.solution.size > 0);
  const again = commandLine("verify", ...(names.length === 1 ? names : []));
  print(
    isSound && isSolved
      ? `To see it as students will: ${commandLine("release", "site", "--out", "../site", "--serve")}`
      : `The files are in the course. ${isSound ? "Add the solution" : "Fix the problems above"}, and then run: ${again}`,
  );
  return isSound ? EXIT.done : EXIT.belowMinimum;
}

async function run(args: Arguments): Promise<number> {
  const [name] = args.operands;
  const from = args.text("from");
  if (from === undefined && args.has("solution"))
    throw new InputError("--solution needs --from, with the project as students get it.");
  const [template, another] = Object.keys(TEMPLATES).filter((flag) => args.has(flag));
  if (another)
    throw new InputError(`--${template} and --${another} begin from two examples. Choose one.`);
  if (from !== undefined && template)
    throw new InputError(`--${template} begins from an example, so it does not go with --from.`);
  return from === undefined
    ? fromTemplate(name, template)
    : fromProject(name, from, args.text("solution"));
}

export const command: Command = {
  name: "new",
  operands: ["NAME"],
  about:
    "Adds a small assignment that works, with its lesson, for you to change into your own.\nWith --from it copies in a project that you already have, and verifies it.",
  flags: {
    from: {
      value: "PATH",
      help: "A project, or a repository of exercises: a folder or an archive",
    },
    solution: {
      value: "PATH",
      help: "With --from: the finished files, if they are not in the project",
    },
    ...TEMPLATES,
  },
  example: ["queues", "--from", "../queues-lab"],
  run,
};
