import "../../grader/node";
import fs from "node:fs";
import { codeOf, InputError, listed, messageOf } from "../../grader/base";
import { EXIT } from "../common/command";
import type { Command } from "../common/command";
import { assertInCourse } from "../common/current-course";
import { print, remark } from "../common/output";
import { SetupError } from "../setup/programs.js";
import { assertTrustedCourse } from "./course-trust";
import { overview, parse } from "./parser";
import { assertNoSwallowedFlags } from "./swallowed-flags";

/** Each is in commands/, and is loaded only when it is used. The doctor is in set-up, since it runs before any install. */
const ALL_COMMANDS: Record<string, string> = {
  start: "Open the lessons in JupyterLab",
  grade: "Grade a folder or an archive",
  render: "Draw a game to a picture file",
  play: "Play a game",
  simulate: "Run a game without a screen, and print the outcome as JSON",
  submit: "Pack your work for handing in, and grade the archive",
  reset: "Restore a starter file or a lesson",
  init: "Make a course of your own",
  new: "Add an assignment, or bring in a project that you have",
  class: "Grade a whole class",
  mark: "Mark a class's work by hand",
  term: "Join several assignments' results into the term's grades",
  release: "Build the students' edition, or an autograder for Gradescope",
  verify: "Test an assignment's checks",
  vary: "List an assignment's parameters, or change them for a new year",
  doctor: "Say what is installed and what is missing",
};

/** A students' edition has only some. */
const COMMANDS = Object.fromEntries(
  Object.entries(ALL_COMMANDS).filter(
    ([name]) => name === "doctor" || fs.existsSync(`${__dirname}/commands/${name}.js`),
  ),
);

async function dispatch([name, ...argv]: string[]): Promise<number> {
  if (name === undefined || ["--help", "-h", "help"].includes(name)) {
    print(overview(COMMANDS));
    return EXIT.done;
  }
  if (!Object.hasOwn(COMMANDS, name))
    throw new InputError(
      `There is no command "${name}"; choose ${listed(Object.keys(COMMANDS), "or")}.`,
    );
  // Even a command's help may load the course's code.
  if (name !== "init") await assertTrustedCourse();
  const { command } = require(`./commands/${name}`) as { command: Command };
  assertNoSwallowedFlags(command, argv);
  const args = parse(command, argv);
  if (!args) return EXIT.done;
  if (name !== "init") assertInCourse();
  return command.run(args);
}

export async function main(argv: string[]): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error) =>
    process.exit(codeOf(error) === "EPIPE" ? EXIT.done : EXIT.ourFault),
  );
  try {
    process.exitCode = await dispatch(argv);
  } catch (error) {
    const isExplained = error instanceof InputError || error instanceof SetupError;
    remark(isExplained ? error.message : `Bullseye itself failed: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.ourFault;
  }
}
