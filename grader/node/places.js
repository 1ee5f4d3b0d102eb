"use strict";
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

/**
 * Walks upward, because this file runs both from the source tree and from dist/.
 * @param {string} folder
 * @returns {string}
 */
function findPackageRoot(folder) {
  return fs.existsSync(path.join(folder, "package.json"))
    ? folder
    : findPackageRoot(path.dirname(folder));
}

/** @returns {string} */
function userCache() {
  if (process.platform === "win32")
    return process.env.LOCALAPPDATA ?? path.join(os.homedir(), "AppData", "Local");
  if (process.platform === "darwin") return path.join(os.homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache");
}

const packageRoot = findPackageRoot(__dirname);

/** An installed package comes built and is never written to; a checkout looks after itself. */
const isInstalled = path.basename(path.dirname(packageRoot)) === "node_modules";

/** The checkout, or the project that the kit is installed in. */
const projectFolder = isInstalled
  ? packageRoot.split(`${path.sep}node_modules${path.sep}`)[0]
  : packageRoot;

const hasOwnCache = !isInstalled || fs.existsSync(path.join(projectFolder, ".edition.json"));
const userCacheFolder = path.join(userCache(), "bullseye");
const cacheFolder = hasOwnCache ? path.join(projectFolder, ".bullseye") : userCacheFolder;

module.exports = { packageRoot, projectFolder, isInstalled, cacheFolder, userCacheFolder };
