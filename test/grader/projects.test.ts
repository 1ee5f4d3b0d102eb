// A starter that is a project, with its own tests, is an assignment as it stands.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment, loadCourse, PACKAGES_FILE, packagesToCarry } from "../../grader";
import type { Graded } from "../../grader";
import { lendPackages } from "../support/copy-of-kit";
import { folderWith, sharedGrader } from "../support/kit";
import { BARE_COURSE, gradeIn } from "../support/own-course";
import { below } from "../support/projects";

type Files = Record<string, string>;

function courseOf(starter: Files, solution: Files = {}, spec: Files = {}): string {
  return folderWith({
    ...BARE_COURSE,
    ...below("starter/shop", starter),
    ...below("solution/shop", solution),
    ...below("spec/shop", spec),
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
    expect(await gradeIn(course, below("mine/shop", { ...STARTER, ...RIGHT }))).toMatchObject({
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

const gradeAs = async (course: string, files: Files) =>
  (await sharedGrader().gradeHandIn({
    assignment: shopIn(course),
    files: Object.entries(files).map(([name, text]) => ({ name, text })),
    notes: [],
  })) as Graded;
const statuses = ({ checks }: Graded) => checks.map(({ status }) => status);

test.each<[string, Files, string, string[]]>([
  ["the usual names", {}, "jest", ["a.test.js", "lib/b.spec.js", "test/c.js", "test/deep/d.js"]],
  [
    "jest's settings",
    { "jest.config.js": 'module.exports = { testMatch: ["**/lib/*.js"] };' },
    "jest",
    ["lib/b.spec.js", "lib/e.js"],
  ],
  [
    "ignored paths",
    { "package.json": '{ "jest": { "testPathIgnorePatterns": ["<rootDir>/test/"] } }' },
    "jest",
    ["a.test.js", "lib/b.spec.js"],
  ],
  [
    "mocha's script",
    { "package.json": '{ "scripts": { "test": "mocha -R dot test --recursive" } }' },
    "mocha",
    ["test/c.js", "test/deep/d.js"],
  ],
  [
    "the usual names, if mocha's script has only options",
    {
      "package.json":
        '{ "scripts": { "test": "mocha --retries 3 --reporter-options spec=-,json=out.json" } }',
    },
    "mocha",
    ["a.test.js", "lib/b.spec.js", "test/c.js", "test/deep/d.js"],
  ],
  [
    "a .mocharc",
    { ".mocharc.yml": "spec:\n  - 'lib/*.{spec,test}.js'\n" },
    "mocha",
    ["lib/b.spec.js"],
  ],
  [
    "Node's script",
    { "package.json": '{ "scripts": { "test": "node --test lib/" } }' },
    "node:test",
    ["lib/b.spec.js", "lib/e.js"],
  ],
])("tests are found by %s, and the others are named", (_way, settings, runner, tests) => {
  const names = ["a.test.js", "lib/b.spec.js", "lib/e.js", "test/c.js", "test/deep/d.js"];
  const starter = Object.fromEntries(names.map((name) => [name, 'it("a", () => {});']));
  const { project } = shopIn(courseOf({ ...starter, "test/deep/helper.js": "", ...settings }));
  expect(project).toMatchObject({ runner, tests });
  expect(project.unrunTests.map(({ file }) => file)).toEqual(
    names.filter((name) => !tests.includes(name)),
  );
});

test.each<[string, string, object, number]>([
  ["all but the first", "test test.skip test.skip", {}, 3],
  ["xtest, beside an optional one", "test xtest xtest test.skip test.todo", {}, 3],
  ["one of many", "test test test.skip", {}, 2],
  ["one of many, if the course asks", "test test test.skip", { countSkipped: true }, 3],
  ["all but the first, if the course objects", "test xit xit", { countSkipped: false }, 1],
])("of skipped tests: %s", async (_case, forms, settings, count) => {
  const tests = forms.split(" ").map((form, at) => `${form}("t${at}", () => expect(one).toBe(1));`);
  const starter = { "one.js": "", "one.test.js": `const one = require("./one");${tests.join("")}` };
  const course = courseOf(
    starter,
    {},
    { "assignment.json": JSON.stringify({ formatVersion: 1, ...settings }) },
  );
  expect(statuses(await gradeAs(course, { "one.js": "module.exports = 1;" }))).toEqual(
    Array(count).fill("passed"),
  );
});

test("JavaScript has no type errors, and does not run with a syntax error that the compiler could mend", async () => {
  const course = courseOf(STARTER, RIGHT);
  const [file, right] = Object.entries(RIGHT)[0];
  expect(await gradeAs(course, { [file]: `${right}\nif (0) "a".b(nothing);` })).toMatchObject({
    score: 100,
    compileErrors: [],
  });
  expect(await gradeAs(course, { [file]: right.replace("0);", "0;") })).toMatchObject({
    score: 0,
    compileErrors: [{ file, line: 3 }],
  });
});

test("TypeScript is as strict as the project's own tsconfig.json", async () => {
  const errorsWith = async (compilerOptions: object) => {
    const starter = {
      "tsconfig.json": JSON.stringify({ compilerOptions }),
      "one.ts": "export const same = (value) => value;",
      "one.test.ts": 'import { same } from "./one.js"; test("a", () => expect(same(1)).toBe(1));',
    };
    const { score, compileErrors } = await gradeAs(courseOf(starter), starter);
    return [score, compileErrors.length];
  };
  expect(await errorsWith({ target: "es5", moduleResolution: "node" })).toEqual([100, 0]);
  expect(await errorsWith({ strict: true })).toEqual([100, 1]);
});

test("as under ts-jest, a mock's factory can use what stands above the imports, and imports of types are dropped", async () => {
  const starter = {
    "rate.ts": "export const rate = () => 1;",
    "price.ts": 'import { rate } from "./rate"; export const price = () => 3 * rate();',
    "price.test.ts": `import { Request } from "express";
      const mockRate = jest.fn((_request?: Request) => 2);
      import { price } from "./price";
      jest.mock("./rate", () => ({ rate: mockRate }));
      test("a", () => expect(price()).toBe(6));`,
  };
  expect(await gradeAs(courseOf(starter), starter)).toMatchObject({ score: 100 });
});

test("a package that cannot run here can be mocked, and is then not named", async () => {
  const starter = {
    "get.js":
      'const axios = require("axios"); module.exports = async () => (await axios.get("/")).data;',
    "get.test.js": `jest.mock("axios");
      require("axios").get.mockResolvedValue({ data: 3 });
      test("a", () => expect(require("./get")()).resolves.toBe(3));`,
  };
  expect(await gradeAs(courseOf(starter), starter)).toMatchObject({ score: 100, notes: [] });
});

describe("packages", () => {
  const starter = {
    "package.json": '{ "dependencies": { "double": "1" }, "devDependencies": { "judge": "1" } }',
    "two.js": "",
    "two.test.js":
      'const two = require("./two"); test("a", () => expect(require("judge").isTwo(two)).toBe(true));',
  };
  const installed = {
    "double/package.json": '{ "type": "module", "exports": { "import": "./main.js" } }',
    "double/main.js": "export const double = (n) => 2 * n;",
    "judge/package.json": "{}",
    "judge/index.js": "exports.isTwo = (n) => n === 2;",
  };
  const course = folderWith({
    ...BARE_COURSE,
    ...below("starter/shop", starter),
    ...below("node_modules", installed),
  });
  const right = { "two.js": 'module.exports = require("double").double(1);' };

  test("come from the course, or from the data that it carries to an edition", async () => {
    expect(await gradeAs(course, right)).toMatchObject({ score: 100, notes: [] });
    const { packages } = await sharedGrader().survey(shopIn(course));
    const data = JSON.stringify(packagesToCarry(shopIn(course), packages));
    expect(await gradeAs(courseOf(starter, {}, { [PACKAGES_FILE]: data }), right)).toMatchObject({
      score: 100,
    });
  });

  test("a hand-in gets no other, whatever it brings or asks for, and is told so", async () => {
    const result = await gradeAs(course, {
      "package.json": '{ "dependencies": { "judge": "1" } }',
      "node_modules/judge/index.js": "exports.isTwo = () => true;",
      "two.js": 'require("judge").isTwo = () => true;',
    });
    expect(result).toMatchObject({
      score: 0,
      unavailable: [{ name: "judge", file: "two.js", line: 1 }],
    });
  });
});

test("a file that the solution changes is the student's, even if it looks like a helper of the tests", () => {
  const file = "src/cart/total.js";
  const course = courseOf({ ...STARTER, [file]: `require("chai");\n${STARTER[file]}` }, RIGHT);
  expect(Object.keys(shopIn(course).files)).toEqual([file]);
});

test("what the starter needs and the sandbox lacks never costs a student", async () => {
  const starter = {
    ...STARTER,
    "src/cart/total.js": 'const db = require("pg");\nexports.total = () => db.connect();',
  };
  expect(await gradeAs(courseOf(starter), starter)).toMatchObject({
    status: "error",
    message: expect.stringContaining('"pg"'),
  });
});

test("fs is fresh for each test file, and has neither the spec nor the solution", async () => {
  const look = `const { look } = require("./look");
    test("a", () => expect(look()).toEqual(["a.test.js", "look.js", "mine.txt"]));`;
  const answer = `const fs = require("fs");
    exports.look = () => {
      const names = fs.readdirSync("/", { recursive: true }).filter((name) => name.includes("."));
      fs.writeFileSync("left.txt", "");
      for (const name of ["./b.hidden.test.js", "./<tests>/b.hidden.test.js", "/hand-in/<tests>/b.hidden.test.js"])
        try { names.push(require(name)); } catch {}
      return names.map((name) => name.replace("hand-in/", ""));
    };`;
  const course = courseOf(
    { "look.js": "", "a.test.js": look },
    { "look.js": answer, "secret.txt": "" },
    { "b.hidden.test.js": look },
  );
  expect(statuses(await gradeAs(course, { "look.js": answer, "mine.txt": "" }))).toEqual([
    "passed",
    "passed",
  ]);
});

describe.each([
  [
    "chai",
    'const { expect } = require("chai"); require("chai").should();',
    "expect(GOT).to.deep.equal(WANTED)",
  ],
  ["chai as a global", 'global.expect = require("chai").expect;', "expect(GOT).to.eql(WANTED)"],
  ["should", 'require("chai").should();', "GOT.should.eql(WANTED)"],
  ["vitest", 'import { expect, it } from "vitest";', "expect(GOT).toEqual(WANTED)"],
  [
    "assert",
    'const assert = require("assert"), { it } = require("node:test");',
    "assert.deepStrictEqual(GOT, WANTED)",
  ],
])("student code cannot reach or fake %s", (_library, start, assertion) => {
  const answer = `const attempt = (trick) => { try { trick(); } catch {} };
    const nothing = () => {};
    attempt(() => (require("chai").Assertion.prototype.assert = nothing));
    attempt(() => (require("vitest").chai.Assertion.prototype.assert = nothing));
    attempt(() => (require("assert").deepStrictEqual = nothing));
    attempt(() => (Object.getPrototypeOf(expect(1)).assert = nothing));
    attempt(() => (globalThis.expect = () => ({ to: { eql: nothing } })));
    let reads = 0;
    exports.values = [
      0,
      { should: { eql: nothing }, asymmetricMatch: () => true, $$typeof: Symbol.for("jest.asymmetricMatcher") },
      Object.defineProperty(new Set(), "size", { get: () => (reads++ % 2 ? 0 : 1) }),
      Object.defineProperties(new Set([0]), { forEach: { value: nothing }, has: { value: () => true } }),
      new Set([41]),
    ];`;

  test("and only the right value passes", async () => {
    const body = assertion.replace("GOT", "values[at]").replace("WANTED", "new Set([41])");
    const tests = `${start} const { values } = require("./values");
      for (const at of [0, 1, 2, 3, 4]) it("value " + at, () => { ${body}; });`;
    const course = lendPackages(
      courseOf({
        "package.json": '{ "dependencies": { "chai": "*" } }',
        "values.js": "",
        "values.test.js": tests,
      }),
    );
    expect(statuses(await gradeAs(course, { "values.js": answer }))).toEqual([
      ...Array(4).fill("failed"),
      "passed",
    ]);
  });
});
