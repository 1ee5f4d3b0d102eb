// Commands that are typed inside a student's copy of a course.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { bullseye, folderWith, run } from "../support/kit";
import { BARE_COURSE, SUMS, sumsCourse } from "../support/own-course";

const below = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** Its tests pass whatever the answer. */
const COPY = {
  ...BARE_COURSE,
  "starter/sums/sums.ts": SUMS.stub,
  "spec/sums/sums.test.ts": 'test("easy", () => {});',
  "work/sums/sums.ts": SUMS.right.replace("a + b", "-1"),
};
const LEAVES_A_MARK = 'require("node:fs").writeFileSync(`${__dirname}/ran`, "");';
const WITH_CHECK = { ...COPY, "spec/sums/checks/own.spec.ts": LEAVES_A_MARK };
const hasRun = (copy: string) => fs.existsSync(path.join(copy, "spec/sums/checks/ran"));
const env = { XDG_CACHE_HOME: folderWith() };

describe("a copy with code of its own", () => {
  test.each([
    ["grade", "work"],
    ["class", "work", "--out", "results"],
    ["verify"],
    ["play", "--help"],
  ])("%s runs none of it", (...args) => {
    const cwd = folderWith(WITH_CHECK);
    expect(bullseye(args, { cwd, env })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/with all your rights\. Nothing was run/),
    });
    expect(hasRun(cwd)).toBe(false);
  });

  test("nor does npx count as the course's own npm run", () => {
    const cwd = folderWith(WITH_CHECK);
    const npm = { ...env, npm_package_json: path.join(cwd, "package.json") };
    bullseye(["grade", "work"], { cwd, env: { ...npm, npm_lifecycle_event: "npx" } });
    expect(hasRun(cwd)).toBe(false);
  });

  test("nor a link to its checks", () => {
    const cwd = folderWith({ ...COPY, "elsewhere/own.spec.ts": LEAVES_A_MARK });
    fs.symlinkSync("../../elsewhere", path.join(cwd, "spec/sums/checks"));
    expect(bullseye(["grade", "work"], { cwd, env }).stderr).toContain("Nothing was run");
  });

  test("its own npm run needs no question", () => {
    const grade = `node ${JSON.stringify(inPackage("bin/bullseye.js"))} grade`;
    const cwd = folderWith({
      ...WITH_CHECK,
      "package.json": JSON.stringify({ scripts: { grade } }),
    });
    run("npm", ["run", "grade", "--", "work"], { cwd, env });
    expect(hasRun(cwd)).toBe(true);
  });
});

test.each([{}, { ".edition.json": "{}", "solution/a.ts": "" }])(
  "a copy's tests do not pass for the course's, with %j",
  (more) => {
    const cwd = folderWith({ ...COPY, ...more });
    expect(bullseye(["grade", "work"], { cwd, env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("whose owner can change its tests"),
    });
  },
);

test("a course with only sandboxed tests needs no question, and is named", () => {
  const cwd = sumsCourse({ "work/sums.ts": SUMS.right });
  expect(bullseye(["grade", "work"], { cwd, env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(`Using the tests that lie in ${cwd}`),
  });
});

test("a copy that was unpacked inside the course is graded by the course's tests", () => {
  const cwd = path.join(sumsCourse(below("downloads/sample-1", WITH_CHECK)), "downloads/sample-1");
  const { stdout, stderr } = bullseye(["grade", "work", "--json"], { cwd, env });
  expect([JSON.parse(stdout).score, hasRun(cwd)]).toEqual([0, false]);
  expect(stderr).toContain("may be a student's copy");
});
