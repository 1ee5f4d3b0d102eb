import fs from "node:fs";
import path from "node:path";
import { cacheFolder, isInstalled, packageRoot } from "./places.js";
import { NPM } from "../../kit/setup/programs.js";

export { cacheFolder, isInstalled, packageRoot };

export function inPackage(...parts: string[]): string {
  return path.join(packageRoot, ...parts);
}

/** Where the user typed the command. npm moves to the package's root before it runs a script. */
function userFolder(): string {
  const movedByNpm = process.env.npm_lifecycle_event !== undefined && process.cwd() === packageRoot;
  return (movedByNpm && process.env.INIT_CWD) || process.cwd();
}

export function fromUser(typed: string): string {
  return path.resolve(userFolder(), typed);
}

/** A path as the user would type it. */
export function forUser(file: string): string {
  const relative = path.relative(userFolder(), file);
  return relative.startsWith("..") ? file : relative || ".";
}

/** Where a path really leads, through any links. It need not exist yet. */
export function realPath(file: string): string {
  const folder = path.dirname(file);
  if (fs.existsSync(file)) return fs.realpathSync.native(file);
  return folder === file ? file : path.join(realPath(folder), path.basename(file));
}

/** The student's own copies of the starters and lessons. */
export function workFolder(...parts: string[]): string {
  const folder = process.env.BULLSEYE_WORK || (isInstalled ? "work" : inPackage("work"));
  return path.join(fromUser(folder), ...parts);
}

/** Every file below a folder, as sorted relative paths with forward slashes. */
export function filesUnder(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      path.relative(folder, path.join(entry.parentPath, entry.name)).split(path.sep).join("/"),
    )
    .sort();
}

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
