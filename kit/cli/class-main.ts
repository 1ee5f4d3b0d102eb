// The start of the bundle that holds the commands for a class's grades. No edition has it.
import type { Command } from "../common/command";
import { runCommand } from "./run-command";

const LOADERS: Record<string, () => unknown> = {
  class: (): unknown => require("./commands/class"),
  publish: (): unknown => require("./commands/publish"),
  term: (): unknown => require("./commands/term"),
};

export function main(argv: string[]): Promise<void> {
  return runCommand(argv, {
    summaries: { [argv[0]]: "" },
    load: (name) => LOADERS[name]() as { command: Command },
  });
}
