"use strict";
// ESLint no longer reads .eslintrc.json, where the rules live, so this hands it over.
const { FlatCompat } = require("@eslint/eslintrc");
const { inPackage } = require(`${__dirname}/dist/kit/base/paths.js`);

module.exports = [
  { plugins: { bullseye: require(inPackage("dist", "grader", "style", "plugin.js")) } },
  ...new FlatCompat({ baseDirectory: __dirname }).config(require(inPackage(".eslintrc.json"))),
];
