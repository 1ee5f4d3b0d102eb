import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readTexts } from "../../grader/base/files";
import { loadCourse } from "../../grader/course/course";
import { bringIn } from "../../kit/authoring/bring-in/bring-in";
import { studentEdition } from "../../kit/authoring/release/edition";
import { selectionFor } from "../../kit/authoring/release/selection";
import { fileWith, zipOf } from "../support/archives";
import { bullseye, folderWith, IN_OWN_COURSE, under } from "../support/kit";
import { BARE_COURSE } from "../support/own-course";
import { below, SHOP, SHOP_SOLVED, shopCourse } from "../support/projects";

/** The files of an empty course, after the project has been brought in. */
async function courseFrom(from: string, solution?: string) {
  const folder = folderWith(BARE_COURSE);
  await bringIn(loadCourse(folder), "shop", from, solution);
  const { "course.json": _, ...files } = under("", readTexts(folder));
  return files;
}

const SOLVED_COURSE = { ...below("starter/shop", SHOP), ...below("solution/shop", SHOP_SOLVED) };
const WHOLE = { ...SHOP, ...SHOP_SOLVED };

test.each<[string, Record<string, string>]>([
  ["solution/", { ...SHOP, ...below("solution", WHOLE) }],
  [
    ".solutions/, which git ignores",
    { ...SHOP, ...below(".solutions", SHOP_SOLVED), ".gitignore": ".solutions" },
  ],
  [
    "a folder beside the starter's",
    { ...below("starter", SHOP), ...below("shop-solution", WHOLE) },
  ],
  ["completed_exercises/", { ...SHOP, ...below("completed_exercises", WHOLE) }],
  [
    "files beside the stubs",
    {
      ...SHOP,
      "src/index-solution.js": SHOP_SOLVED["src/index.js"],
      "src/label.solution.js": SHOP_SOLVED["src/label.js"],
      "test/shop-solution.test.js": SHOP["test/shop.test.js"],
    },
  ],
  [
    "a folder whose imports lead out of it",
    {
      ...SHOP,
      "src/solution/index.js": SHOP_SOLVED["src/index.js"].replace("./tax", "../tax"),
      "src/solution/labelSolution.js": SHOP_SOLVED["src/label.js"],
    },
  ],
])("a solution in %s becomes the solution, and students get none of it", async (_where, files) => {
  const course = await courseFrom(folderWith(files));
  const index = course["solution/shop/src/index.js"].replace("./tax/index.js", "./tax");
  expect({ ...course, "solution/shop/src/index.js": index }).toEqual(SOLVED_COURSE);
});

test("of a solution that is given, only what differs is kept, from a folder or a zip", async () => {
  const resaved = { ...WHOLE, "src/tax/index.js": "exports.RATE = 0.5;\r\n", ".env": "KEY=1" };
  const zip = (files: Record<string, string>) =>
    fileWith("main.zip", zipOf(below("shop-main", files)));
  expect(await courseFrom(zip(SHOP), zip(resaved))).toEqual(SOLVED_COURSE);
  const from = folderWith({ ...SHOP, ...below("done", resaved) });
  expect(await courseFrom(from, path.join(from, "done"))).toEqual(SOLVED_COURSE);
});

test("secrets, packages, builds and links stay out, and a hidden test stays hidden", async () => {
  const hidden = 'require("./expected");\ntest("prices", () => {});';
  const out = [".env", ".git/config", "node_modules/a/index.js", "dist/index.js", "notes/mine.txt"];
  const from = folderWith({
    ...SHOP,
    ...Object.fromEntries([...out, "deploy.pem", "instructor-notes.md"].map((name) => [name, "1"])),
    ".gitignore": "notes/\n",
    ".mocharc.json": "{}",
    "hidden/prices.test.js": hidden,
    "hidden/expected.js": "1",
  });
  fs.symlinkSync(path.join(from, ".env"), path.join(from, "settings.txt"));
  expect(await courseFrom(from)).toEqual({
    ...below("starter/shop", { ...SHOP, ".mocharc.json": "{}" }),
    "spec/shop/hidden/prices.hidden.test.js": hidden,
    "spec/shop/hidden/expected.js": "1",
  });
});

test.each(["solution", "secret-handshake"])(
  "%s.js is the student's if the test asks for it",
  async (name) => {
    const files = {
      [`${name}.js`]: "exports.answer = () => {};",
      [name === "solution" ? "lab.test.js" : `${name}.test.js`]: `require("./${name}");`,
    };
    expect(await courseFrom(folderWith(files))).toEqual(below("starter/shop", files));
  },
);

test("a part of the program stays, whatever its name", async () => {
  const files = {
    ...SHOP,
    "src/label.js": 'require("./answers"); require("./staff");',
    "src/answers.js": "exports.all = [];",
    "src/staff.js": "exports.all = [];",
  };
  expect(await courseFrom(folderWith(files))).toEqual(below("starter/shop", files));
});

describe("a repository of exercises", () => {
  const exercise = {
    "index.js": "",
    "index.test.js": 'require("./index");\ntest("it", () => {});',
  };

  test("gives one assignment for each, with the repository's settings and its own solution", async () => {
    const manifest = '{ "jest": { "testPathIgnorePatterns": ["<rootDir>/old/"] } }';
    const withReadme = { ...exercise, "README.md": "Do it." };
    const listed = { files: { solution: ["index.js"], example: [".meta/proof.ci.js"] } };
    const files = await courseFrom(
      folderWith({
        "package.json": manifest,
        "scripts/test.js": "",
        ...below("old/gone", withReadme),
        ...below("a/01_helloWorld", { ...withReadme, "solution/index-solution.js": "first" }),
        ...below("a/sums", withReadme),
        ...below("b/sums", {
          ...exercise,
          "package.json": "{}",
          ".docs/instructions.md": "Do it.",
          ".meta/config.json": JSON.stringify(listed),
          ".meta/proof.ci.js": "second",
        }),
      }),
    );
    expect(files).toEqual({
      ...below("starter/shop-01-hello-world", { ...withReadme, "package.json": manifest }),
      ...below("starter/shop-a-sums", { ...withReadme, "package.json": manifest }),
      ...below("starter/shop-b-sums", { ...withReadme, "package.json": "{}" }),
      "solution/shop-01-hello-world/index.js": "first",
      "solution/shop-b-sums/index.js": "second",
    });
  });

  test("is one project if its parts import one another", async () => {
    const part = { ...exercise, "README.md": "", "index.js": 'require("../shared");' };
    const files = {
      "package.json": "{}",
      "shared.js": "",
      ...below("a", part),
      ...below("b", part),
    };
    expect(await courseFrom(folderWith(files))).toEqual(below("starter/shop", files));
  });
});

test.each<[string, () => string[], string]>([
  ["a name in use", () => ["shop", folderWith(SHOP)], "starter/shop is there already"],
  ["a wrong path", () => ["next", "/no/such/folder"], "it does not exist"],
  ["a file that is no archive", () => ["next", fileWith("lab.pdf", "%PDF")], "no folder"],
  ["a project without tests", () => ["next", folderWith({ "a.js": "" })], "has no tests"],
  [
    "the starter as its own solution",
    () => ["next", folderWith(SHOP), folderWith(SHOP)],
    "differs",
  ],
])("%s is refused, and nothing is written", async (_slip, args, words) => {
  const folder = shopCourse();
  const before = readTexts(folder);
  const [name, from, solution] = args();
  await expect(bringIn(loadCourse(folder), name, from, solution)).rejects.toThrow(words);
  expect(readTexts(folder)).toEqual(before);
});

test("the command says what it found, and a project with no solution yet ends well", () => {
  const cwd = folderWith(BARE_COURSE);
  const manifest = { dependencies: { helper: "github:sample/helper" } };
  const from = folderWith({ ...SHOP, "package.json": JSON.stringify(manifest), ".env": "" });
  const { status, stdout } = bullseye(["new", "shop", "--from", from], { cwd, env: IN_OWN_COURSE });
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(
      /for jest: test\/shop\.test\.js[^]*private: \.env[^]*Not installed.*helper[^]*no solution/,
    ),
  ]);
  expect(loadCourse(cwd).entries).toMatchObject([{ name: "shop" }]);
});

test("a solution that was copied into a starter by hand stops the release", () => {
  const release = (files: Record<string, string>) => {
    const course = loadCourse(shopCourse({ "starter/shop/src/label-solution.js": "1", ...files }));
    return studentEdition(course, selectionFor(course));
  };
  expect(() => release({})).toThrow("should not see starter/shop/src/label-solution.js");
  const settings = '{ "formatVersion": 1, "publish": ["src/label-solution.js"] }';
  expect(
    release({ "spec/shop/assignment.json": settings }).has("starter/shop/src/label-solution.js"),
  ).toBe(true);
});

test("a solution's tests are kept where they finish the starter's", async () => {
  const stub = 'const { add } = require("./sum");\ntest.todo("adds");\n// expect(add(1, 1))\n';
  const finished =
    'const { add } = require("./sum");\ntest("adds", () => expect(add(1, 2)).toBe(3));\n';
  const given = { "sum.js": "exports.add = (a, b) => a + b;", "sum.test.js": stub };
  const solved = { ...given, "sum.test.js": finished };
  const wanted = { ...below("starter/shop", given), "solution/shop/sum.test.js": finished };
  expect(await courseFrom(folderWith(given), folderWith(solved))).toEqual(wanted);
  const inside = { ...given, "solution/sum.test.js": finished.replace("./sum", "../sum.js") };
  expect(await courseFrom(folderWith(inside))).toEqual({
    ...wanted,
    "solution/shop/sum.test.js": expect.stringContaining('require("./sum.js")'),
  });
});
