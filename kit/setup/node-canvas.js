"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { cacheFolder, packageRoot } = require("../../grader/node/places.js");
const { npm, outputOf, progress } = require("./programs.js");

const DEBIAN_PACKAGES = [
  "build-essential",
  "pkg-config",
  "libcairo2-dev",
  "libpango1.0-dev",
  "libjpeg-dev",
  "libgif-dev",
  "librsvg2-dev",
];
const folder = path.join(packageRoot, "node_modules", "canvas");
const attemptFile = path.join(cacheFolder, "node-canvas-attempt");
const logFile = path.join(cacheFolder, "node-canvas.log");

/** @returns {boolean} */
function isNodeCanvasBuilt() {
  return fs.existsSync(path.join(folder, "build", "Release", "canvas.node"));
}

/** @returns {string | undefined} the versions of the libraries that node-canvas is built on, if they are there */
function canvasLibraries() {
  return outputOf("pkg-config", ["--modversion", "cairo", "pangocairo"]);
}

/** @returns {string} */
function circumstances() {
  return `${process.version} ${canvasLibraries() ?? "no libraries"}`;
}

/**
 * A failed build is tried again only when Node or the libraries have changed.
 * @returns {boolean}
 */
function isNodeCanvasWorthTrying() {
  if (isNodeCanvasBuilt() || process.env.BULLSEYE_RENDERER === "@napi-rs/canvas") return false;
  return !fs.existsSync(attemptFile) || fs.readFileSync(attemptFile, "utf8") !== circumstances();
}

/**
 * Failing is allowed: @napi-rs/canvas then draws instead.
 * @returns {void}
 */
function buildNodeCanvas() {
  progress(
    canvasLibraries()
      ? "Setting up node-canvas. Compiling it can take two minutes, once..."
      : "Looking for a ready-made node-canvas...",
  );
  const log = fs.openSync(logFile, "w");
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const quietly = { stdio: ["ignore", log, log], env: { ...process.env, JOBS: "max" } };
  // A plain `npm install` drops an optional package whose build fails.
  if (!fs.existsSync(folder))
    npm(
      ["install", "--ignore-scripts", "--no-save", "--include=dev", "--include=optional"],
      quietly,
    );
  npm(["rebuild", "canvas"], quietly);
  fs.closeSync(log);
  if (isNodeCanvasBuilt()) fs.rmSync(attemptFile, { force: true });
  else fs.writeFileSync(attemptFile, circumstances());
}

/** @returns {string} the command that gets node-canvas on this system */
function nodeCanvasRemedy() {
  if (process.platform === "win32")
    return "npm.cmd install (it downloads node-canvas from github.com)";
  if (canvasLibraries())
    return `npm install && npm rebuild canvas${fs.existsSync(logFile) ? ` (the last try is in ${logFile})` : ""}`;
  if (process.platform === "darwin")
    return "brew install pkg-config cairo pango libpng jpeg giflib librsvg";
  return `sudo apt-get install ${DEBIAN_PACKAGES.join(" ")}`;
}

module.exports = {
  DEBIAN_PACKAGES,
  isNodeCanvasBuilt,
  canvasLibraries,
  isNodeCanvasWorthTrying,
  buildNodeCanvas,
  nodeCanvasRemedy,
};
