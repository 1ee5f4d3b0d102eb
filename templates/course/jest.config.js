// With this, `npx jest NAME` runs an assignment's tests on work/NAME.
module.exports = require("bullseye-kit/jest").createPreset(__dirname);
