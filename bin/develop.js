"use strict";
// The commands of those who work on the kit itself: test, lint, typecheck and so on.
require("../kit/setup/checkout.js").runPrepared("tools/main.js", { development: true });
