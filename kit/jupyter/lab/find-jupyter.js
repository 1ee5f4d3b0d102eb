"use strict";
// Plain JavaScript, since `doctor` runs it before anything is installed.
const path = require("node:path");
const { userCacheFolder } = require("../../../grader/node/places.js");
const { findProgram, outputOf } = require("../../setup/programs.js");
const { ensureTool, pythonOf } = require("../../setup/python.js");

const LAB = {
  name: "JupyterLab",
  folder: path.join(userCacheFolder, "jupyterlab-4"),
  requirement: "jupyterlab>=4.4,<5",
};

/** @typedef {{ program: string, args: string[] }} Jupyter */

/** @returns {Jupyter | undefined} a JupyterLab 4.4 or later on PATH, or else the one that was installed for Bullseye */
function findJupyter() {
  const onPath = findProgram("jupyter-lab");
  if (onPath && /^4\.([4-9]|\d\d)/.test(outputOf(onPath, ["--version"]) ?? ""))
    return { program: onPath, args: [] };
  // Through Python, because a script's first line cannot name a folder with spaces.
  const python = pythonOf(LAB);
  return python ? { program: python, args: ["-m", "jupyterlab"] } : undefined;
}

/** @returns {Jupyter} */
function ensureJupyter() {
  return findJupyter() ?? { program: ensureTool(LAB), args: ["-m", "jupyterlab"] };
}

module.exports = { findJupyter, ensureJupyter };
