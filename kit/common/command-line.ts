import { isInstalled } from "../../grader/node/paths";
import { NPM } from "../setup/programs.js";

/** A command as this user types it: through npm in a checkout, else directly. */
export function commandLine(name: string, ...args: string[]): string {
  const quoted = args.map((arg) => (/^[\w@%+=:,./\\-]+$/.test(arg) ? arg : `"${arg}"`));
  if (isInstalled)
    return [process.platform === "win32" ? "bullseye.cmd" : "bullseye", name, ...quoted].join(" ");
  return [
    name === "start" ? `${NPM} start` : `${NPM} run ${name}`,
    ...(args.length > 0 ? ["--", ...quoted] : []),
  ].join(" ");
}
