"use strict";
const { isInstalled } = require("../../grader/node/places.js");
const { build, isBuilt } = require("./build.js");
const { ensure, ensurePackages, runAfter } = require("./prepare.js");

/**
 * Installs and builds whatever a checkout lacks, then calls `main` of a built file.
 * @param {string} file its path under dist/
 * @param {{ development?: boolean }} [options]
 * @returns {void}
 */
function runPrepared(file, { development = false } = {}) {
  runAfter(() => {
    if (isInstalled) return;
    ensurePackages(development);
    ensure(() => !isBuilt(), build);
  }, `dist/${file}`);
}

module.exports = { runPrepared };
