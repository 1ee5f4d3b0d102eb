"use strict";
// Answers are linted as in any course. The rules for the kit itself are in .eslintrc.json, which ESLint no longer reads.
const { FlatCompat } = require("@eslint/eslintrc");
const { build, isBuilt } = require("./kit/setup/build.js");

require("./kit/setup/prepare.js").ensure(() => !isBuilt(), build);

const ANSWERS = ["work/**", "solution/**"];

// A block with nothing but `ignores` would hide the answers from ESLint altogether.
const ofKit = new FlatCompat({ baseDirectory: __dirname })
  .config(require(`${__dirname}/.eslintrc.json`))
  .map((config) => (config.ignores ? config : { ...config, ignores: ANSWERS }));

module.exports = [
  ...ofKit,
  ...require(`${__dirname}/dist/kit/eslint/config.js`).createConfig(__dirname),
];
