"use strict";
// With this, `npx jest NAME` runs an assignment's tests on work/NAME. The kit's own tests have test/jest.config.json.
const { build, isBuilt } = require("./kit/setup/build.js");

require("./kit/setup/prepare.js").ensure(() => !isBuilt(), build);
module.exports = require(`${__dirname}/dist/kit/jest/preset.js`).createPreset(__dirname);
