import { codeOf, InputError, messageOf } from "../../grader/base/errors";
import { commandLine } from "../../grader/node/paths";
import { listed } from "../../grader/base/words";
import { SetupError } from "../setup/programs.js";
import { Arguments, EXIT, helpFor } from "../common/command";
import type { Command } from "../common/command";
import { print, remark } from "../common/output";
import { assertNoSwallowedFlags } from "./swallowed-flags";

/** Each is in commands/, and is loaded only when it is used. The doctor is in set-up, since it runs before any install. */
const COMMANDS: Record<string, string> = {
  start: "Open the lessons in JupyterLab",
  grade: "Grade a folder or an archive",
  render: "Draw a game to a picture file",
  play: "Play a game",
  simulate: "Run a game without a screen, and print the outcome as JSON",
  submit: "Pack your work for handing in, and grade the archive",
  reset: "Restore a starter file or a lesson",
  class: "Grade a whole class",
  release: "Build the students' edition, or an autograder for Gradescope",
  verify: "Test an assignment's checks",
  doctor: "Say what is installed and what is missing",
};

function overview(): string {
  const rows = Object.entries(COMMANDS)
    .map(([name, summary]) => `  ${name.padEnd(10)}${summary}\n`)
    .join("");
  return `Usage: bullseye COMMAND [arguments]\n\n${rows}\nEach has --help, as in: ${commandLine("grade", "--help")}`;
}

async function dispatch([name, ...argv]: string[]): Promise<number> {
  if (name === undefined || ["--help", "-h", "help"].includes(name)) {
    print(overview());
    return EXIT.done;
  }
  if (!Object.hasOwn(COMMANDS, name))
    throw new InputError(
      `There is no command "${name}"; choose ${listed(Object.keys(COMMANDS), "or")}.`,
    );
  const { command } = require(`./commands/${name}`) as { command: Command };
  if (argv.includes("--help") || argv.includes("-h")) {
    print(helpFor(command));
    return EXIT.done;
  }
  assertNoSwallowedFlags(command, argv);
  return command.run(new Arguments(command, argv));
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
