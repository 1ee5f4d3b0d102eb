"use strict";
// A lock is a file that its owner keeps touching. A process id alone proves nothing, as ids are used again.
const fs = require("node:fs");
const path = require("node:path");
const { Worker, isMainThread, workerData } = require("node:worker_threads");
const { cacheFolder } = require("../../grader/node/places.js");
const { progress } = require("./programs.js");

const POLL_MS = 200;
const TOUCH_MS = 1000;
const STALE_MS = 15_000;

/**
 * @param {string} file
 * @returns {{ owner: number, isHeld: boolean }}
 */
function stateOf(file) {
  let owner = 0;
  try {
    owner = Number(fs.readFileSync(file, "utf8"));
    if (Math.abs(Date.now() - fs.statSync(file).mtimeMs) > STALE_MS)
      return { owner, isHeld: false };
    // An empty lock is one that its owner is just writing.
    return { owner, isHeld: owner !== process.pid && (!(owner > 0) || process.kill(owner, 0)) };
  } catch (error) {
    const isAnotherUsers = /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
    return { owner, isHeld: isAnotherUsers };
  }
}

/**
 * @typedef {object} Lock
 * @property {() => boolean} isOurs false once another process has taken it over, as after a long pause
 * @property {() => void} release
 */

/**
 * Waits until no other command holds the lock, and takes it.
 * @param {string} file
 * @param {string} purpose what the other command is doing, to follow "is"
 * @returns {Lock}
 */
function takeLock(file, purpose) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  for (let tries = 0; ; tries++) {
    try {
      fs.writeFileSync(file, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
      const { owner, isHeld } = stateOf(file);
      if (!isHeld) fs.rmSync(file, { force: true });
      else if (tries === 5)
        progress(
          `Waiting for another Bullseye command (process ${owner}), which is ${purpose}. It holds ${file}.`,
        );
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
  }
  // In a thread, because installing blocks this one for minutes.
  const toucher = new Worker(__filename, { workerData: { lockFile: file }, execArgv: [] });
  toucher.unref();
  const isOurs = () => stateOf(file).owner === process.pid;
  return {
    isOurs,
    release() {
      void toucher.terminate();
      if (isOurs()) fs.rmSync(file, { force: true });
    },
  };
}

/**
 * Keeps two commands, started in two terminals, from installing over each other.
 * @template T
 * @param {() => T} work
 * @returns {T}
 */
function exclusively(work) {
  const lock = takeLock(path.join(cacheFolder, "setup.lock"), "setting up");
  try {
    return work();
  } finally {
    lock.release();
  }
}

if (!isMainThread && workerData?.lockFile) {
  setInterval(
    () => fs.utimes(workerData.lockFile, new Date(), new Date(), () => undefined),
    TOUCH_MS,
  );
}

module.exports = { takeLock, exclusively };
