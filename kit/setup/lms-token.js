"use strict";
// An instructor's token leaves the environment before anything else runs, so that no child process inherits it.
// This file is loaded twice, as a source and from dist/, so both keep it in one place.
const KEPT = Symbol.for("bullseye.lmsToken");
const shelf = /** @type {Record<symbol, string | undefined>} */ (
  /** @type {unknown} */ (globalThis)
);

/** @returns {string | undefined} */
function takeLmsToken() {
  shelf[KEPT] ??= process.env.BULLSEYE_LMS_TOKEN;
  delete process.env.BULLSEYE_LMS_TOKEN;
  return shelf[KEPT];
}

module.exports = { takeLmsToken };
