// With this, `npx eslint work/NAME` finds what costs style points.
module.exports = require("bullseye-kit/eslint").createConfig(__dirname);
