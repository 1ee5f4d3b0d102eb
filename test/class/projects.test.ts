// Hand-ins of an assignment that is a project.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment, loadAssignments } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { readHandIn } from "../../grader/node/intake/read-hand-in";
import type { Graded } from "../../grader/result";
import { handInOf, workedOn } from "../../kit/class/download/hand-ins";
import { readDownload } from "../../kit/class/download/students";
import { zipOf } from "../support/archives";
import type { Tree } from "../support/archives";
import { folderWith, sharedGrader } from "../support/kit";
import { SUMS, sumsCourse } from "../support/own-course";
import { below, SHOP, SHOP_SOLVED, shopCourse } from "../support/projects";

const OTHER = {
  "src/index.js": "exports.count = () => {};",
  "test/shop.test.js": 'test("count", () => expect(require("../src").count()).toBe(1));',
};
const course = loadCourse(shopCourse(below("starter/other", OTHER)));
const shop = loadAssignment(course, "shop");
const WHOLE = { ...SHOP, ...SHOP_SOLVED };
const WITH_HELPER = {
  ...SHOP_SOLVED,
  "src/label.js": 'exports.label = require("./text/loud");',
  "src/text/loud.js": "module.exports = (text) => text.toUpperCase();",
};

async function grade(tree: Tree): Promise<Graded> {
  const options = { assignment: "shop", illustrated: true };
  return (await sharedGrader().grade(course, folderWith(tree), options)) as Graded;
}

test.each<[string, Tree]>([
  ["only the changed files", SHOP_SOLVED],
  ["files and folders of the student's own", { ...SHOP, ...WITH_HELPER }],
  [
    "a zip with a wrapper, packages and git's records",
    {
      "shop.zip": zipOf(
        below("my shop", {
          ...WHOLE,
          "node_modules/a/src/index.js": "1",
          ".git/src/index.js": "2",
        }),
      ),
    },
  ],
  [
    "what is inside src/",
    Object.fromEntries(Object.entries(WITH_HELPER).map(([name, text]) => [name.slice(4), text])),
  ],
  [
    "a whole edition, with work on another project too",
    {
      "course.json": "{}",
      ...below("starter/shop", SHOP),
      ...below("work/shop", WHOLE),
      ...below("work/other", { ...OTHER, "src/index.js": "exports.count = () => 1;" }),
    },
  ],
  [
    "a repository of exercises",
    { ...below("week/1", { ...OTHER, "src/index.js": "1" }), ...below("week/2", WHOLE) },
  ],
])("a right answer gets 100 as %s", async (_form, tree) => {
  expect(await grade(tree)).toMatchObject({ status: "graded", score: 100 });
});

test("an LMS that drops the folders costs nothing", async () => {
  const loose = Object.entries(WITH_HELPER).map(([name, text], index) => [
    `sampleana_4821_90${index}_${name.split("/").at(-1)!.replace(".js", "-1.js")}`,
    text,
  ]);
  const { uploads } = await readDownload(folderWith(Object.fromEntries(loose)), folderWith(), "");
  const handIn = await handInOf(uploads[0], shop);
  expect(await sharedGrader().gradeHandIn(handIn)).toMatchObject({ score: 100 });
});

test("a file that was not sent is the starter's, and the grade says so", async () => {
  expect(await grade({ "src/index.js": SHOP_SOLVED["src/index.js"] })).toMatchObject({
    score: 50,
    notes: ["The hand-in lacks src/label.js, so the starter's is used."],
  });
});

test("an answer beside the untouched project gets no score, and is named", async () => {
  expect(await grade({ ...SHOP, "label.js": SHOP_SOLVED["src/label.js"] })).toMatchObject({
    status: "unreadable",
    message: expect.stringContaining("label.js seems to hold one"),
  });
});

test("a clone whose work was never committed gets no score", async () => {
  expect(await grade({ "course.json": "{}", ...below("starter/shop", SHOP) })).toMatchObject({
    status: "unreadable",
    message: expect.stringContaining("commit and push it"),
  });
});

test("of projects with files of one name, the tests or the folder say which it is", async () => {
  const changed = { "src/index.js": "changed" };
  const nameOf = async (tree: Tree) => (await readHandIn(course, folderWith(tree))).assignment.name;
  expect(await nameOf({ ...OTHER, ...changed })).toBe("other");
  expect(await nameOf({ ...SHOP, ...changed })).toBe("shop");
  expect(await nameOf(below("shop", changed))).toBe("shop");
  await expect(nameOf(changed)).rejects.toThrow("say which to grade");
  const clone = {
    "course.json": "{}",
    ...below("work/shop", WHOLE),
    ...below("work/other", OTHER),
  };
  const { uploads } = await readDownload(folderWith(below("ana", clone)), folderWith(), "");
  const worked = await workedOn(uploads[0], loadAssignments(course));
  expect(worked.map(({ name }) => name)).toEqual(["shop"]);
});

describe("a student's own tests", () => {
  const easy = 'test("easy", () => expect([1, 2, 3].map((each) => each * 2)).toEqual([2, 4, 6]));';

  test("and their configuration never count, and the marker gets all that they wrote", async () => {
    const {
      score,
      checks,
      files = [],
    } = await grade({
      ...SHOP,
      "src/label.js": SHOP_SOLVED["src/label.js"],
      "test/shop.test.js": easy,
      "test/mine.test.js": easy,
      "notes/plan.md": "First the labels.",
      "package.json": '{ "jest": { "testMatch": ["**/mine.test.js"] } }',
      "jest.config.js": "throw new Error();",
    });
    expect([score, checks.length]).toEqual([50, 2]);
    expect(files.map(({ name }) => name).sort()).toEqual([
      ...["notes/plan.md", "src/index.js", "src/label.js", "src/tax/index.js"],
      ...["test/mine.test.js", "test/shop.test.js"],
    ]);
  });

  test("are kept beside a flat answer too", async () => {
    const folder = folderWith({ "sums.ts": SUMS.right, "mine.test.ts": easy });
    const result = await sharedGrader().grade(loadCourse(sumsCourse()), folder, {
      illustrated: true,
    });
    expect(result).toMatchObject({ score: 100, notes: [], files: [{}, { name: "mine.test.ts" }] });
  });
});
