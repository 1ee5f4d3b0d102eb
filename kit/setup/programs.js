"use strict";
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { packageRoot } = require("../../grader/node/places.js");

/** As the user must type it. PowerShell runs npm.ps1 for "npm", which it may forbid, and which may swallow "--". */
const NPM = process.platform === "win32" ? "npm.cmd" : "npm";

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
 * @param {string} file
 * @returns {boolean}
 */
function isProgram(file) {
  try {
    // The Microsoft Store's programs are links of a kind that cannot be followed.
    return process.platform === "win32"
      ? !fs.lstatSync(file).isDirectory()
      : fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string[]} names
 * @param {string} [ending]
 * @returns {string[]} the paths of these programs on PATH, in the order of the names
 */
function findPrograms(names, ending = process.platform === "win32" ? ".exe" : "") {
  const folders = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => folder.replaceAll('"', ""))
    .filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name + ending)))
    .filter(isProgram);
}

/**
 * @param {...string} names
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
function findProgram(...names) {
  return findPrograms(names).at(0);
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
  return (
    spawnSync(program, args, { cwd: packageRoot, stdio: ["ignore", 2, 2], ...options }).status === 0
  );
}

/**
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether npm succeeded
 */
function npm(args, options = {}) {
  // Flags that an outer `npm run` swallowed, such as --json or --dry-run, or that an outer install has, must not steer this npm.
  const all = [
    ...args,
    "--no-audit",
    "--no-fund",
    "--no-json",
    "--no-dry-run",
    "--no-global",
    "--loglevel=error",
  ];
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js")
    ? install(process.execPath, [script, ...all], options)
    : install("npm", all, { shell: process.platform === "win32", ...options });
}

module.exports = { SetupError, NPM, progress, findProgram, findPrograms, outputOf, install, npm };
