// The start of dist/bundles/grade.js, which is the grade command in one file.
import { runCommand } from "./run-command";

export function main(argv: string[]): Promise<void> {
  return runCommand(argv, {
    summaries: { grade: "" },
    load: () => require("./commands/grade") as typeof import("./commands/grade"),
  });
}
