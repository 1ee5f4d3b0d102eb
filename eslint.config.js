"use strict";
// ESLint no longer reads .eslintrc.json, where the rules live, so this hands it over.
const { FlatCompat } = require("@eslint/eslintrc");

/** @param {string} file */
const built = (file) => require(`${__dirname}/dist/grader/${file}`);

built("node/host.js");
const course = built("course/course.js").loadCourse(__dirname);
const { styleRules } = built("style/config.js");

/**
 * An assignment's answers get exactly the rules that they are graded by.
 * @param {import("./grader/course/assignment").Assignment} assignment
 */
function answersOf(assignment) {
  return {
    files: [`{work,solution}/${assignment.name}/**/*.ts`],
    rules: styleRules(assignment).rules,
  };
}

module.exports = [
  { plugins: { bullseye: built("style/plugin.js") } },
  ...new FlatCompat({ baseDirectory: __dirname }).config(require(`${__dirname}/.eslintrc.json`)),
  ...built("course/assignment.js").loadAssignments(course).map(answersOf),
];
