"use strict";
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { packageRoot } = require("./places.js");

/** Something that set-up cannot get. Its message names the command that gets it. */
class SetupError extends Error {}

/**
 * Progress goes to standard error, so that results stay clean.
 * @param {string} message
 * @returns {void}
 */
function progress(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {...string} names
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const endings = process.platform === "win32" ? [".exe"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))))
    // PATH may name a folder that this user cannot enter, and only existsSync takes that quietly.
    .find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} what the program printed, if it succeeded
 */
function outputOf(program, args) {
  const run = spawnSync(program, args, { encoding: "utf8" });
  return run.status === 0 ? run.stdout.trim() : undefined;
}

/**
 * Runs an installer, with all of its output on standard error.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
function install(program, args, options = {}) {
  return spawnSync(program, args, { cwd: packageRoot, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether npm succeeded
 */
function npm(args, options = {}) {
  // Flags that an outer `npm run` swallowed, such as --json or --dry-run, or that an outer install has, must not steer this npm.
  const all = [...args, "--no-audit", "--no-fund", "--no-json", "--no-dry-run", "--no-global", "--loglevel=error"];
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js")
    ? install(process.execPath, [script, ...all], options)
    : install("npm", all, { shell: process.platform === "win32", ...options });
}

module.exports = { SetupError, progress, findProgram, outputOf, install, npm };
