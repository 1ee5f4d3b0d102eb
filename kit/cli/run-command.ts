// From what was typed to an exit status.
import "../../grader/node";
import { codeOf, InputError, listed, messageOf } from "../../grader/base";
import { EXIT } from "../common/command";
import type { Command } from "../common/command";
import { assertInCourse, courseFolder } from "../common/current-course";
import { print, remark } from "../common/output";
import { assertNoUnfinishedVary } from "../common/unfinished-vary";
import { SetupError } from "../setup/programs.js";
import { assertTrustedCourse } from "./course-trust";
import { overview, parse } from "./parser";
import { assertNoSwallowedFlags } from "./swallowed-flags";

export interface Commands {
  /** What each does, by its name. */
  summaries: Record<string, string>;
  load(this: void, name: string): { command: Command };
}

async function dispatch([name, ...argv]: string[], { summaries, load }: Commands): Promise<number> {
  if (name === undefined || ["--help", "-h", "help"].includes(name)) {
    print(overview(summaries));
    return EXIT.done;
  }
  if (!Object.hasOwn(summaries, name))
    throw new InputError(
      `There is no command "${name}"; choose ${listed(Object.keys(summaries), "or")}.`,
    );
  // Even a command's help may load the course's code.
  if (name !== "init") await assertTrustedCourse();
  const { command } = load(name);
  assertNoSwallowedFlags(command, argv);
  const args = parse(command, argv);
  if (!args) return EXIT.done;
  if (name !== "init") assertInCourse();
  // Vary draws its pictures with render.
  if (!["init", "vary", "render"].includes(name)) assertNoUnfinishedVary(courseFolder());
  return command.run(args);
}

export async function runCommand(argv: string[], commands: Commands): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error) =>
    process.exit(codeOf(error) === "EPIPE" ? EXIT.done : EXIT.ourFault),
  );
  try {
    process.exitCode = await dispatch(argv, commands);
  } catch (error) {
    const isExplained = error instanceof InputError || error instanceof SetupError;
    remark(isExplained ? error.message : `Bullseye itself failed: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? EXIT.badInput : EXIT.ourFault;
  }
}
