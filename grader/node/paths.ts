import fs from "node:fs";
import path from "node:path";
import { cacheFolder, isInstalled, packageRoot } from "./places.js";

export { cacheFolder, isInstalled, packageRoot };

export function inPackage(...parts: string[]): string {
  return path.join(packageRoot, ...parts);
}

/** Where the user typed the command. npm moves to the package's root before it runs a script. */
export function userFolder(): string {
  const { npm_lifecycle_event: script, npm_package_json: manifest, INIT_CWD } = process.env;
  const isMoved = script !== undefined && process.cwd() === path.dirname(manifest ?? "");
  return (isMoved && INIT_CWD) || process.cwd();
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
