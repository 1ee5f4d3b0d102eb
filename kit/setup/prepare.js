"use strict";
const path = require("node:path");
const { exclusively } = require("./lock.js");
const { buildNodeCanvas, isNodeCanvasWorthTrying } = require("./node-canvas.js");
const { installPackages, missingPackages } = require("./packages.js");
const { packageRoot } = require("../../grader/node/places.js");
const { SetupError, progress } = require("./programs.js");

/** @returns {boolean} */
function isNodeRecentEnough() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  return major > 20 || (major === 20 && minor >= 19);
}

/**
 * Does a step of set-up unless it is done, or another command does it meanwhile.
 * @param {() => boolean} isNeeded
 * @param {() => void} step
 * @returns {void}
 */
function ensure(isNeeded, step) {
  if (isNeeded()) exclusively(() => isNeeded() && step());
}

/**
 * @param {boolean} development whether the kit's own test tools are wanted
 * @returns {void}
 */
function ensurePackages(development) {
  ensure(
    () => missingPackages(development).length > 0,
    () => installPackages(development),
  );
  // The developers' commands decide for themselves whether they draw.
  if (!development) ensure(isNodeCanvasWorthTrying, buildNodeCanvas);
}

/**
 * Sets up, and then calls `main` of a built file.
 * @param {() => void} setUp
 * @param {string} file its path from the nearest package.json
 * @returns {void}
 */
function runAfter(setUp, file) {
  try {
    if (!isNodeRecentEnough()) {
      throw new SetupError(
        `Bullseye needs Node 20.19 or later, and this is ${process.version}. Get it from https://nodejs.org.`,
      );
    }
    setUp();
  } catch (error) {
    progress(error instanceof SetupError ? error.message : `Set-up failed: ${String(error)}`);
    process.exitCode = 3;
    return;
  }
  void require(path.join(packageRoot, file)).main(process.argv.slice(2));
}

module.exports = { isNodeRecentEnough, ensure, ensurePackages, runAfter };
