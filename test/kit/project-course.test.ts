// What verify, style points and releases make of a project.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { loadCourse } from "../../grader/course/course";
import { graderEdition, studentEdition } from "../../kit/authoring/release/edition";
import { selectionFor } from "../../kit/authoring/release/selection";
import { bullseye, folderWith, IN_OWN_COURSE } from "../support/kit";
import { BARE_COURSE, gradeIn } from "../support/own-course";
import { below, SHOP, SHOP_SOLVED, shopCourse } from "../support/projects";

const BY_OWN_STYLE = '{ "formatVersion": 1, "style": "project" }';
const project = (name: string, starter: Record<string, string>, spec: Record<string, string>) => ({
  ...below(`starter/${name}`, { ...SHOP, ...starter }),
  ...below(`solution/${name}`, SHOP_SOLVED),
  ...below(`spec/${name}`, spec),
});

describe("verify", () => {
  const cwd = shopCourse({
    "starter/shop/src/checks.js": 'test("forgotten", () => {});',
    "starter/shop/eslint.config.mjs":
      'export default [{ files: ["src/**"], plugins: { own: { rules: { rule: { create: () => ({}) } } } }, rules: { eqeqeq: "error", "no-undef": "warn", "own/rule": "error" }, languageOptions: { sourceType: "commonjs" } }];',
    "spec/shop/assignment.json": BY_OWN_STYLE,
    "spec/shop/specimens/wrong.yaml":
      "- name: small letters\n  replace: { toUpperCase: toLowerCase }\n  steps: [shop]\n",
    ...project(
      "old",
      {
        ".eslintrc.yml":
          "extends: eslint:recommended\nenv: { node: true, es2022: true }\nrules: { no-var: 2 }",
      },
      { "assignment.json": BY_OWN_STYLE },
    ),
    ...project("server", { "test/api.test.js": '\nrequire("pg");\ntest("rows", () => {});' }, {}),
  });

  test("names what cannot run and what is not run, and grades specimens", () => {
    const { status, stdout } = bullseye(["verify"], { cwd, env: IN_OWN_COURSE });
    expect([status, stdout.match(/^✗ \D.*/gm)]).toEqual([
      1,
      [expect.stringMatching(/starter\/server\/test\/api\.test\.js, line 2: .*needs a database/)],
    ]);
    for (const words of [
      '"leaveOut": ["test/api.test.js"]',
      "starter/shop/src/checks.js",
      "own/rule",
      "1 wrong specimen ",
    ])
      expect(stdout).toContain(words);
  });

  test.each([
    ["shop", ["eqeqeq", "no-undef"]],
    ["old", ["no-undef", "no-var"]],
  ])("has kept the ESLint rules of %s, which no hand-in changes", async (name, rules) => {
    const { score, scope, style } = await gradeIn(
      cwd,
      below(name, {
        ...SHOP_SOLVED,
        "src/label.js": 'exports.label = require("./more/loud");',
        "src/more/loud.js":
          "/* eslint-disable */\nvar loud = (text) => (text == 1 ? absent : text.toUpperCase());\nmodule.exports = loud;",
        "eslint.config.mjs": "export default [];",
      }),
    );
    expect(scope).toBe("all");
    expect([score, style.findings.map(({ rule }) => rule).sort()]).toEqual([98, rules]);
  });
});

test("an edition and an autograder grade with the packages that they carry", async () => {
  const label = 'exports.label = require("loud");';
  const folder = shopCourse({
    "node_modules/loud/package.json": "{}",
    "node_modules/loud/index.js": "module.exports = (text) => text.toUpperCase();",
    "solution/shop/src/label.js": label,
    "spec/shop/test/more.hidden.test.js":
      'test("free", () => expect(require("../src").total([0])).toBe(0));',
  });
  const course = loadCourse(folder);
  const editions = [studentEdition(course, selectionFor(course)), graderEdition(course)];
  const results = [];
  for (const edition of editions) {
    const copy = folderWith(Object.fromEntries(edition));
    expect(fs.existsSync(path.join(copy, "solution"))).toBe(false);
    const { score, checks } = await gradeIn(copy, { ...SHOP_SOLVED, "src/label.js": label });
    results.push([score, checks.length]);
  }
  expect(results).toEqual([
    [100, 2],
    [100, 3],
  ]);
});

test("tests that cannot run stop a release, even with no solution to show it", () => {
  const cwd = folderWith({
    ...BARE_COURSE,
    "starter/server/api.test.js": 'require("pg");\ntest("rows", () => {});',
  });
  expect(
    bullseye(["release", "student", "--out", "out"], { cwd, env: IN_OWN_COURSE }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Nothing was released.*api\.test\.js, line 1/),
  });
});
