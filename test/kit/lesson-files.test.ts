import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { diskFolder, filesUnder, writeWhole } from "../../grader/node";
import { filesForStudents } from "../../kit/authoring/release/course-files";
import { selectionFor } from "../../kit/authoring/release/selection";
import { testsOfBrowserPage } from "../../kit/authoring/verify/slips";
import { updateFolder } from "../../kit/workspace/update";
import { bullseye, folderWith, IN_OWN_COURSE } from "../support/kit";
import { lessonWith } from "../support/notebooks";
import { SUMS, sumsCourse } from "../support/own-course";

const PICTURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe]);
const PROSE = `![a](img/a.png "A") ![b](./img/b%20c.png) ![d](<img/d e.png>) <img src="100%.png">
[words](words.csv#top) [next](2-later.ipynb) [out](../solution/sums/sums.ts)
<!-- [key](key.md) --> \`[key](key.md)\``;
const CODE = `import { helper } from "./lib/helper";
// import "./key";
read('data.txt');`;
const USED = [
  ...["100%.png", "data.txt", "img/a.png", "img/b c.png", "img/d e.png"],
  ...["lib/helper.ts", "table.json", "words.csv"],
];

function courseWithFiles() {
  const others = [...USED, "key.md", "key.ts", "later.png"];
  return loadCourse(
    sumsCourse({
      "course.json": JSON.stringify({
        formatVersion: 1,
        title: "Sample",
        assignments: ["sums", { name: "later", released: false }],
      }),
      "spec/later/later.test.ts": "",
      ...Object.fromEntries(others.map((file) => [`notebooks/${file}`, PICTURE])),
      "notebooks/lib/helper.ts": 'import table from "../table.json";',
      "notebooks/1-sums.ipynb": lessonWith(PROSE, CODE),
      "notebooks/2-later.ipynb": lessonWith("![later](later.png) ![a](img/a.png)"),
    }),
  );
}

test("the files that lessons use go to work/, and follow the course", () => {
  const course = courseWithFiles();
  const work = folderWith();
  updateFolder(diskFolder(work), course, false);
  expect(filesUnder(work).filter((file) => !/^(\.|sums\/)|ipynb$/.test(file))).toEqual(
    [...USED, "later.png"].sort(),
  );
  expect(fs.readFileSync(path.join(work, "img/a.png"))).toEqual(PICTURE);

  writeWhole(path.join(work, "words.csv"), "mine");
  for (const file of ["img/a.png", "words.csv"])
    writeWhole(path.join(course.folder, "notebooks", file), "new");
  updateFolder(diskFolder(work), course, false);
  const textOf = (file: string) => fs.readFileSync(path.join(work, file), "utf8");
  expect([textOf("img/a.png"), textOf("words.csv")]).toEqual(["new", "mine"]);
});

test("a release has the files of its own lessons, and no others", () => {
  const course = courseWithFiles();
  const { files } = filesForStudents(course, selectionFor(course));
  expect([...files.keys()].filter((file) => /^(notebooks|solution)/.test(file)).sort()).toEqual(
    [...USED, "1-sums.ipynb"].map((file) => `notebooks/${file}`).sort(),
  );
});

test("verify finds a misspelt lesson or step, a missing picture, a misplaced solution and edits left in work/", () => {
  const cwd = sumsCourse({
    "course.json": JSON.stringify({
      formatVersion: 1,
      title: "Sample",
      assignments: [{ name: "sums", lessons: ["1-sum.ipynb"] }],
    }),
    "starter/sums/lib/more.ts": SUMS.stub,
    "solution/sums/more.ts": SUMS.right,
    "notebooks/a.png": PICTURE,
    "notebooks/1-sums.ipynb": lessonWith(
      "![](a.png) ![](gone.png) ![](https://example.org/b.png)",
      'import { check } from "bullseye-kit/notebook"; check("smus", "sums");',
    ),
    "work/1-sums.ipynb": lessonWith("New words"),
  });
  fs.utimesSync(path.join(cwd, "notebooks/1-sums.ipynb"), 1, 1);
  const { status, stdout } = bullseye(["verify"], { cwd, env: IN_OWN_COURSE });
  expect(stdout.split("\n").filter((line) => line.startsWith("✗"))).toEqual([
    expect.stringContaining("lists the lesson 1-sum.ipynb"),
    expect.stringContaining("the picture gone.png"),
    expect.stringContaining('no step called "smus"'),
    "✗ 3 problems to fix.",
  ]);
  expect(stdout).toContain("move it to solution/sums/lib/more.ts");
  expect(stdout).toContain("copy it over notebooks/1-sums.ipynb");
  expect(status).toBe(1);
});

test.each([
  ["", 1],
  ['const { add } = require("../src/add");', 0],
])("a test that a page loads, and that begins %j, has %i problems", (start, count) => {
  const course = sumsCourse({
    "starter/lab/SpecRunner.html":
      '<script src="src/add.js"></script><script src="tests/add.spec.js"></script>',
    "starter/lab/src/add.js": "function add() {}",
    "starter/lab/tests/add.spec.js": `${start}it("adds", () => expect(add(1, 2)).toBe(3));`,
  });
  expect(testsOfBrowserPage(loadAssignment(loadCourse(course), "lab"))).toHaveLength(count);
});

test("new --from says what to do with an address", () => {
  const args = ["new", "lab", "--from", "https://example.org/lab"];
  expect(bullseye(args, { cwd: sumsCourse() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Clone or download the project"),
  });
});
