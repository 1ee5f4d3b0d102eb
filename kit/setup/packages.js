"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { isDeepStrictEqual } = require("node:util");
const { packageRoot } = require("../../grader/node/places.js");
const { SetupError, npm, progress } = require("./programs.js");

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string> }}
 */
function manifestIn(folder) {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  } catch {
    return {};
  }
}

/**
 * Every version in package.json is exact, so comparing versions is enough, whoever ran the install.
 * @param {boolean} development whether the kit's own test tools count
 * @returns {string[]}
 */
function missingPackages(development) {
  const modules = path.join(packageRoot, "node_modules");
  const { dependencies, devDependencies } = manifestIn(packageRoot);
  // npm writes this file last: without it, an install was cut short.
  const finished = fs.existsSync(path.join(modules, ".package-lock.json"));
  return Object.entries({ ...dependencies, ...(development ? devDependencies : {}) })
    .filter(([name, wanted]) => {
      const { version } = manifestIn(path.join(modules, name));
      // An edition has the kit as an archive, whose name ends in its version.
      return !finished || !(wanted === version || wanted.endsWith(`${name}-${version}.tgz`));
    })
    .map(([name]) => name);
}

/**
 * An edition may come without a lock file. One that npm left there earlier is then out of date.
 * @returns {boolean}
 */
function hasFittingLock() {
  try {
    const lock = JSON.parse(fs.readFileSync(path.join(packageRoot, "package-lock.json"), "utf8"));
    return isDeepStrictEqual(lock.packages[""].dependencies, manifestIn(packageRoot).dependencies);
  } catch {
    return false;
  }
}

/**
 * Only node-canvas needs an install script, and it gets a step of its own.
 * @param {boolean} development whether the kit's own test tools are wanted
 * @returns {void}
 */
function installPackages(development) {
  progress("Installing Bullseye's packages. This happens once, and takes a minute or two...");
  const verb = hasFittingLock() ? "ci" : "install";
  if (
    !npm([
      verb,
      "--ignore-scripts",
      development ? "--include=dev" : "--omit=dev",
      "--include=optional",
    ])
  ) {
    throw new SetupError(
      `The packages could not be installed. Check the network, then run "npm ${verb}" in ${packageRoot}.`,
    );
  }
}

module.exports = { missingPackages, installPackages };
