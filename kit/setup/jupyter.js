"use strict";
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

const REQUIREMENT = "jupyterlab>=4,<5";

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const PYTHON_REMEDIES = {
  win32:
    "install Python 3 (winget install Python.Python.3.12, or from python.org) and open a new terminal",
  darwin: "install Python 3 (brew install python, or from python.org)",
};
const JUPYTER_REMEDY = `${PYTHON_REMEDIES[process.platform] ?? "install Python 3 with venv (sudo apt-get install python3-venv) or micromamba"}, then start again`;

const environment = path.join(userCacheFolder, "jupyterlab-4");
/** Written last, so that half an installation is never used. It holds the path of the environment's Python. */
const readyFile = path.join(environment, "bullseye-ready");

/** @typedef {{ program: string, args: string[] }} Jupyter */

/** @returns {Jupyter | undefined} a JupyterLab 4 on PATH, or else the one that was installed for Bullseye */
function findJupyter() {
  const onPath = findProgram("jupyter-lab");
  if (onPath && outputOf(onPath, ["--version"])?.startsWith("4."))
    return { program: onPath, args: [] };
  // Through Python, because a script's first line cannot name a folder with spaces.
  const python = fs.existsSync(readyFile) ? fs.readFileSync(readyFile, "utf8") : "";
  return fs.existsSync(python) ? { program: python, args: ["-m", "jupyterlab"] } : undefined;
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

/** @returns {string | undefined} the environment's Python */
function installWithConda() {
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
        REQUIREMENT,
      ],
      { env },
    )
  )
    return undefined;
  return path.join(environment, process.platform === "win32" ? "python.exe" : "bin/python");
}

/** @returns {string | undefined} the environment's Python */
function installWithVenv() {
  const system = findPython();
  const python = path.join(
    environment,
    process.platform === "win32" ? "Scripts/python.exe" : "bin/python",
  );
  return system &&
    install(system, ["-m", "venv", environment]) &&
    install(python, ["-m", "pip", "install", REQUIREMENT])
    ? python
    : undefined;
}

/** @returns {Jupyter} */
function ensureJupyter() {
  const found =
    findJupyter() ??
    exclusively(() => {
      for (const route of [installWithConda, installWithVenv]) {
        if (findJupyter()) break;
        if (route === installWithConda)
          progress(
            "Installing JupyterLab for Bullseye alone. This happens once, and takes a minute or two...",
          );
        fs.rmSync(environment, { recursive: true, force: true });
        fs.mkdirSync(userCacheFolder, { recursive: true });
        const python = route();
        if (python) fs.writeFileSync(readyFile, python);
      }
      return findJupyter();
    });
  if (!found)
    throw new SetupError(
      `JupyterLab could not be installed. Check the network, or ${JUPYTER_REMEDY}.`,
    );
  return found;
}

module.exports = { JUPYTER_REMEDY, findConda, findPython, findJupyter, ensureJupyter };
