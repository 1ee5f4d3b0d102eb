"use strict";
// Installs Python programs, each into an environment of its own.
const fs = require("node:fs");
const path = require("node:path");
const { exclusively } = require("./lock.js");
const { userCacheFolder } = require("../../grader/node/places.js");
const {
  SetupError,
  findProgram,
  findPrograms,
  install,
  outputOf,
  progress,
} = require("./programs.js");

/** @typedef {{ name: string, folder: string, requirement: string }} Tool */

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const PYTHON_REMEDIES = {
  win32:
    "install Python 3 (winget install Python.Python.3.12, or from python.org) and open a new terminal",
  darwin: "install Python 3 (brew install python, or from python.org)",
};
const PYTHON_REMEDY = `${PYTHON_REMEDIES[process.platform] ?? "install Python 3 with venv (sudo apt-get install python3-venv) or micromamba"}, then start again`;

/** Written last, so that half an installation is never used. It holds the path of the environment's Python. */
const READY_FILE = "bullseye-ready";

/**
 * @param {Tool} tool
 * @returns {string | undefined}
 */
function pythonOf({ folder }) {
  const readyFile = path.join(folder, READY_FILE);
  const python = fs.existsSync(readyFile) ? fs.readFileSync(readyFile, "utf8") : "";
  return fs.existsSync(python) ? python : undefined;
}

/**
 * On Windows, PATH often has only condabin/conda.bat, which stands for the program in Scripts/ beside it.
 * @returns {string | undefined}
 */
function findConda() {
  const behindScripts = findPrograms(["conda"], ".bat").map((script) =>
    path.join(script, "..", "..", "Scripts", "conda.exe"),
  );
  return (
    findProgram("micromamba", "mamba", "conda") ?? behindScripts.find((file) => fs.existsSync(file))
  );
}

/**
 * Windows and macOS have stand-ins of these names that only offer to install Python.
 * @returns {string | undefined}
 */
function findPython() {
  return findPrograms(["python3", "python", "py"]).find((program) =>
    outputOf(program, ["--version"])?.startsWith("Python 3"),
  );
}

/**
 * @param {Tool} tool
 * @returns {string | undefined} the environment's Python
 */
function installWithConda({ folder: environment, requirement }) {
  const conda = findConda();
  const env = {
    ...process.env,
    MAMBA_ROOT_PREFIX: process.env.MAMBA_ROOT_PREFIX ?? path.join(userCacheFolder, "mamba"),
  };
  if (
    !conda ||
    !install(
      conda,
      [
        "create",
        "--yes",
        "--prefix",
        environment,
        "--override-channels",
        "--channel",
        "conda-forge",
        requirement,
      ],
      { env },
    )
  )
    return undefined;
  return path.join(environment, process.platform === "win32" ? "python.exe" : "bin/python");
}

/**
 * @param {Tool} tool
 * @returns {string | undefined} the environment's Python
 */
function installWithVenv({ folder: environment, requirement }) {
  const system = findPython();
  const python = path.join(
    environment,
    process.platform === "win32" ? "Scripts/python.exe" : "bin/python",
  );
  return system &&
    install(system, ["-m", "venv", environment]) &&
    install(python, ["-m", "pip", "install", requirement])
    ? python
    : undefined;
}

/**
 * Installs a Python program into an environment of its own, unless it is there.
 * @param {Tool} tool
 * @returns {string} the environment's Python
 */
function ensureTool(tool) {
  const found =
    pythonOf(tool) ??
    exclusively(() => {
      for (const route of [installWithConda, installWithVenv]) {
        if (pythonOf(tool)) break;
        if (route === installWithConda)
          progress(
            `Installing ${tool.name} for Bullseye alone. This happens once, and takes a minute or two...`,
          );
        fs.rmSync(tool.folder, { recursive: true, force: true });
        fs.mkdirSync(userCacheFolder, { recursive: true });
        const python = route(tool);
        if (python) fs.writeFileSync(path.join(tool.folder, READY_FILE), python);
      }
      return pythonOf(tool);
    });
  if (!found)
    throw new SetupError(
      `${tool.name} could not be installed. Check the network, or ${PYTHON_REMEDY}.`,
    );
  return found;
}

module.exports = { PYTHON_REMEDY, findConda, findPython, pythonOf, ensureTool };
