// A starter that is a project, with its own tests, is an assignment as it stands.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment, loadCourse } from "../../grader";
import { folderWith, sharedGrader } from "../support/kit";
import { BARE_COURSE, gradeIn } from "../support/own-course";

type Files = Record<string, string>;

const under = (folder: string, files: Files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

function courseOf(starter: Files, solution: Files = {}, spec: Files = {}): string {
  return folderWith({
    ...BARE_COURSE,
    ...under("starter/shop", starter),
    ...under("solution/shop", solution),
    ...under("spec/shop", spec),
  });
}

const shopIn = (course: string) => loadAssignment(loadCourse(course), "shop");

const STARTER = {
  "package.json": '{ "scripts": { "test": "jest" } }',
  "src/cart/total.js": "function total(items) {\n}\nmodule.exports = { total };\n",
  "src/prices.js": 'module.exports = require("../data/prices.json");\n',
  "data/prices.json": '{ "tea": 3, "cake": 4 }',
  "test/total.test.js": `const { total } = require("../src/cart/total");
test("nothing", () => expect(total([])).toBe(0));
test("two things", () => expect(total(["tea", "cake"])).toBe(7));`,
};
const RIGHT = {
  "src/cart/total.js": `const prices = require("../prices");
function total(items) {
  return items.reduce((sum, item) => sum + prices[item], 0);
}
module.exports = { total };`,
};

describe("a nested CommonJS project", () => {
  const course = courseOf(STARTER, RIGHT);

  test("asks only for the files that the solution changes", () => {
    const { files, givenFiles, project } = shopIn(course);
    expect([Object.keys(files), givenFiles]).toEqual([
      ["src/cart/total.js"],
      ["data/prices.json", "src/prices.js"],
    ]);
    expect(project).toMatchObject({ runner: "jest", tests: ["test/total.test.js"] });
  });

  test("gets 100 when it is right, whole or in part, and 0 as it was given", async () => {
    expect(await gradeIn(course, under("mine/shop", { ...STARTER, ...RIGHT }))).toMatchObject({
      score: 100,
    });
    expect(await gradeIn(course, RIGHT)).toMatchObject({ score: 100, notes: [] });
    const { score, checks } = await gradeIn(course, STARTER);
    expect([score, checks[0]]).toMatchObject([
      0,
      { expected: "0", got: "undefined", file: "src/cart/total.js", line: 1 },
    ]);
  });

  test("is judged by the course's tests and data, whatever the hand-in has", async () => {
    const cheat = {
      "test/total.test.js": 'test("a", () => {});',
      "data/prices.json": '{ "tea": 2, "cake": 3 }',
    };
    const wrong = { "src/cart/total.js": RIGHT["src/cart/total.js"].replace("sum +", "1 + sum +") };
    expect(await gradeIn(course, { ...wrong, ...cheat })).toMatchObject({ score: 50 });
  });
});

test("a survey names all that cannot run, at once", async () => {
  const course = courseOf(
    {
      ...STARTER,
      "test/api.test.js":
        'const request = require("supertest");\nrequire("left-pad");\ntest("a", () => document.title);',
    },
    {
      "src/cart/total.js":
        'const { exec } = require("node:child_process");\nconst pg = require("pg");',
    },
  );
  const { obstacles, packages } = await sharedGrader().survey(shopIn(course));
  expect(obstacles.map(({ file, line, kind }) => `${file}:${line} ${kind}`).sort()).toEqual([
    "solution/shop/src/cart/total.js:1 process",
    "solution/shop/src/cart/total.js:2 database",
    "starter/shop/test/api.test.js:1 server",
    "starter/shop/test/api.test.js:2 package",
    "starter/shop/test/api.test.js:3 page",
  ]);
  expect(packages).toEqual(["left-pad"]);
  expect(await gradeIn(course, RIGHT)).toMatchObject({ status: "error", score: null });
});
