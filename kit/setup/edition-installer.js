"use strict";
// The build joins this and what it needs into one file, which is an edition's bin/bullseye.js.
const { isMainThread } = require("node:worker_threads");
const { doctor } = require("./doctor.js");
const { ensurePackages, runAfter } = require("./prepare.js");

// The lock runs this file again, in a thread.
if (isMainThread) {
  if (process.argv[2] === "doctor") process.exitCode = doctor(process.argv.slice(3));
  else runAfter(() => ensurePackages(false), "node_modules/bullseye-kit/dist/kit/cli/main.js");
}
