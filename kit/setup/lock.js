"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { cacheFolder } = require("./places.js");
const { progress } = require("./programs.js");

const POLL_MS = 200;

/**
 * @param {string} file
 * @returns {boolean} whether the process that wrote the lock is still running
 */
function isHeld(file) {
  try {
    const owner = Number(fs.readFileSync(file, "utf8"));
    // An empty lock is one that its owner is just writing.
    return owner === 0 ? Date.now() - fs.statSync(file).mtimeMs < 5000 : process.kill(owner, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/**
 * Keeps two commands, started in two terminals, from installing over each other.
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
function exclusively(work) {
  const file = path.join(cacheFolder, "setup.lock");
  fs.mkdirSync(cacheFolder, { recursive: true });
  for (let tries = 0; ; tries++) {
    try {
      fs.writeFileSync(file, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
      if (!isHeld(file)) fs.rmSync(file, { force: true });
      else if (tries === 5) progress("Waiting for another Bullseye command to finish setting up...");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
  }
  try {
    return work();
  } finally {
    fs.rmSync(file, { force: true });
  }
}

module.exports = { exclusively };
