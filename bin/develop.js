"use strict";
// The commands of those who work on the kit itself: test, lint, typecheck and so on.
require("../kit/setup/prepare.js").runPrepared("tools/main.js", { development: true });
