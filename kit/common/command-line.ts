import { isInstalled } from "../../grader/node";
import { NPM } from "../setup/programs.js";

const DIRECT = process.platform === "win32" ? "bullseye.cmd" : "bullseye";

/** A command as this user types it: through npm in a checkout or from a course's script, else directly. */
export function commandLine(name: string, ...args: string[]): string {
  const quoted = args.map((arg) => (/^[\w@%+=:,./\\-]+$/.test(arg) ? arg : `"${arg}"`));
  const { npm_lifecycle_event: script, npm_lifecycle_script: scriptText = "" } = process.env;
  const program = script === "npx" ? "npx bullseye" : DIRECT;
  if (isInstalled && scriptText !== `bullseye ${script}`)
    return [program, name, ...quoted].join(" ");
  return [
    name === "start" ? `${NPM} start` : `${NPM} run ${name}`,
    ...(args.length > 0 ? ["--", ...quoted] : []),
  ].join(" ");
}
