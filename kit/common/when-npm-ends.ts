import { whenParentEnds } from "../../grader/node";
import { outputOf } from "../setup/programs.js";

/** npm runs a script through a shell, which on some systems stays in between, and outlives npm. */
export function whenNpmEnds(action: () => void): void {
  if (process.env.npm_lifecycle_event === undefined) return;
  const [, npm] =
    /^(\d+)\s+\S*sh$/.exec(
      outputOf("ps", ["-o", "ppid=", "-o", "comm=", "-p", String(process.ppid)]) ?? "",
    ) ?? [];
  whenParentEnds(action, ...(npm ? [Number(npm)] : []));
}
