// Finds each game's shell: the default export of games/<assignment>/shell.ts.
import { InputError } from "../../grader/base";
import { gamesWith, host, loadAssignment } from "../../grader";
import type { Arguments, Flag } from "../common/command";
import { currentCourse, exampleAssignment } from "../common/current-course";
import * as api from "./api";
import type { GameShell, ShellCommand } from "./game-shell";
import { plainShell } from "./plain-shell";
import { previewFor } from "./web-page/preview";

let loaded: Map<string, GameShell> | undefined;

function loadShells(): Map<string, GameShell> {
  const course = currentCourse();
  const load = (file: string): GameShell => {
    const [shell] = host().courseModules(course.folder, [file], { "bullseye-kit/games": api });
    return (shell() as { default: GameShell }).default;
  };
  return new Map([...gamesWith(course, "shell.ts")].map(([name, file]) => [name, load(file)]));
}

function shells(): Map<string, GameShell> {
  return (loaded ??= loadShells());
}

export function shellOf(name: string): GameShell {
  const assignment = loadAssignment(currentCourse(), name);
  return shells().get(assignment.name) ?? { ...plainShell, browser: previewFor(assignment) };
}

/** @throws InputError for an assignment that has no page */
export function pageOf(name: string): NonNullable<GameShell["browser"]> {
  const { browser } = shellOf(name);
  if (!browser) throw new InputError(`${name} has no game to play in a browser.`);
  return browser;
}

/** The flags that the games add to a command, each marked with the games that take it. */
export function shellFlags(command: ShellCommand): Record<string, Flag> {
  const flags: Record<string, Flag> = {};
  for (const [name, shell] of shells()) {
    for (const [flag, { value, help }] of Object.entries(shell.flags[command] ?? {})) {
      const helps = [flags[flag]?.help, `${name}: ${help}`];
      flags[flag] = { value, help: helps.filter(Boolean).join("; ") };
    }
  }
  return flags;
}

/** The first example that a game gives for a command. */
export function shellExample(command: ShellCommand, otherwise: string[] = []): string[] {
  for (const [name, { examples }] of shells())
    if (examples?.[command]) return [name, ...examples[command]];
  return [exampleAssignment(), ...otherwise];
}

/** A flag that belongs to another game is refused, not ignored. */
export function refuseForeignFlags(command: ShellCommand, name: string, args: Arguments): void {
  const { flags, takesFile } = shellOf(name);
  if (args.operands.length > 1 && !takesFile)
    throw new InputError(
      `${name} takes no game file; for a hand-in, use --from ${args.operands[1]}.`,
    );
  const isForeign = (flag: string): boolean => args.has(flag) && !flags[command]?.[flag];
  const foreign = Object.keys(shellFlags(command)).find(isForeign);
  if (foreign) throw new InputError(`--${foreign} means nothing for ${name}.`);
}
