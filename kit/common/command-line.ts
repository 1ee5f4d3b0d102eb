import fs from "node:fs";
import path from "node:path";
import { readText } from "../../grader/base";
import { COURSE_FILE } from "../../grader";
import { isInstalled, projectFolder } from "../../grader/node/places.js";
import { NPM } from "../setup/programs.js";

const DIRECT = process.platform === "win32" ? "bullseye.cmd" : "bullseye";

/** Whether the kit lies in a course, and that course has the command among its scripts. */
function isScriptOfCourse(name: string): boolean {
  const [course, manifest] = [COURSE_FILE, "package.json"].map((file) =>
    path.join(projectFolder, file),
  );
  if (!fs.existsSync(course) || !fs.existsSync(manifest)) return false;
  const { scripts = {} } = JSON.parse(readText(manifest)) as { scripts?: object };
  return name in scripts;
}

/** A command as this user types it: through npm where a course has the kit or its script was run, else directly. */
export function commandLine(name: string, ...args: string[]): string {
  const quoted = args.map((arg) => (/^[\w@%+=:,./\\-]+$/.test(arg) ? arg : `"${arg}"`));
  const { npm_lifecycle_event: script, npm_lifecycle_script: scriptText = "" } = process.env;
  const program = script === "npx" ? "npx bullseye" : DIRECT;
  if (isInstalled && !isScriptOfCourse(name) && scriptText !== `bullseye ${script}`)
    return [program, name, ...quoted].join(" ");
  return [
    name === "start" ? `${NPM} start` : `${NPM} run ${name}`,
    ...(args.length > 0 ? ["--", ...quoted] : []),
  ].join(" ");
}
