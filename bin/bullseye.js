#!/usr/bin/env node
"use strict";
require("../kit/setup/lms-token.js").takeLmsToken();
const { runPrepared } = require("../kit/setup/checkout.js");

if (process.argv[2] === "doctor") {
  // The doctor must work on a broken installation, so nothing is installed for it.
  process.exitCode = require("../kit/setup/doctor.js").doctor(process.argv.slice(3));
} else {
  runPrepared("kit/cli/main.js");
}
