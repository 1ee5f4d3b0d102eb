"use strict";
const { findJupyter } = require("../jupyter/lab/find-jupyter.js");
const { PYTHON_REMEDY, findConda, findPython } = require("./python.js");
const { nodeCanvasRemedy } = require("./node-canvas.js");
const { missingPackages } = require("./packages.js");
const { isInstalled, packageRoot } = require("../../grader/node/places.js");
const { isNodeRecentEnough } = require("./prepare.js");
const { NPM, outputOf } = require("./programs.js");

const HELP = `Usage: bullseye doctor

Says what is installed, what is missing, and the command that fixes it. It changes nothing.

Example: npm run doctor
`;

/** @typedef {{ name: string, found: string | undefined, without: string, remedy: () => string }} Finding */

/**
 * Loads it in another process, since a broken native module can take the process with it.
 * @param {string} name
 * @returns {string | undefined}
 */
function canvasVersion(name) {
  const load = `const load = require("node:module").createRequire(process.argv[1] + "/");
    load("${name}").createCanvas(1, 1); load("${name}/package.json").version`;
  return outputOf(process.execPath, ["-p", load, packageRoot]);
}

/** @returns {Finding[]} */
function examine() {
  return [
    {
      name: "Node",
      found: isNodeRecentEnough() ? process.version : undefined,
      without: `Bullseye needs 20.19 or later, and this is ${process.version}.`,
      remedy: () => "install it from https://nodejs.org",
    },
    {
      name: "Packages",
      found: isInstalled || missingPackages(false).length === 0 ? "installed" : undefined,
      without: "The first command that needs them installs them.",
      remedy: () => `${NPM} install`,
    },
    {
      name: "node-canvas",
      found: canvasVersion("canvas"),
      without: "Optional: @napi-rs/canvas draws instead, with the same grades.",
      remedy: nodeCanvasRemedy,
    },
    {
      name: "@napi-rs/canvas",
      found: canvasVersion("@napi-rs/canvas"),
      without: "It draws when node-canvas cannot.",
      remedy: () => `${NPM} install`,
    },
    {
      name: "JupyterLab 4",
      found: findJupyter()?.program,
      without: "Only the lessons need it.",
      remedy: () =>
        (findConda() ?? findPython()) ? `${isInstalled ? "bullseye" : NPM} start` : PYTHON_REMEDY,
    },
  ];
}

/**
 * @param {string[]} args
 * @returns {number} the exit status
 */
function doctor(args) {
  if (args.includes("--help") || args.includes("-h")) {
    process.stdout.write(HELP);
    return 0;
  }
  if (args.length > 0) {
    process.stderr.write("The doctor command takes no arguments.\n");
    return 2;
  }
  const lines = examine().map(({ name, found, without, remedy }) =>
    found
      ? `ok       ${name.padEnd(16)} ${found}`
      : `missing  ${name.padEnd(16)} ${without}\n${" ".repeat(26)}To get it: ${remedy()}`,
  );
  process.stdout.write(`${lines.join("\n")}\n`);
  return 0;
}

module.exports = { doctor };
