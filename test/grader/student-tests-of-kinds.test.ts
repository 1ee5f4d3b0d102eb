// Students' own tests, where the code under test is a program or a web page.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment, loadCourse } from "../../grader";
import { renewWrongVersions } from "../../kit/common/renew-wrong-versions";
import { folderWith, sharedGrader } from "../support/kit";
import { BARE_COURSE, gradeIn } from "../support/own-course";
import { below } from "../support/projects";
import { OPEN } from "../support/web-pages";

type Files = Record<string, string>;

async function courseOf(starter: Files, solution: Files, settings = {}, spec: Files = {}) {
  const own = { formatVersion: 1, studentTests: ["app.test.js"], wrongVersions: { most: 2 } };
  const course = folderWith({
    ...BARE_COURSE,
    ...below("starter/app", starter),
    ...below("solution/app", solution),
    ...below("spec/app", { "assignment.json": JSON.stringify({ ...own, ...settings }), ...spec }),
  });
  await renewWrongVersions(loadAssignment(loadCourse(course), "app"), sharedGrader());
  return course;
}

describe("of a program", () => {
  const MAIN = `exports.double = (n) => 2 * n;
require("readline").createInterface(process.stdin).on("line", (line) => console.log(exports.double(+line)));`;
  const TESTS = 'test("doubles", () => expect(require("./app").double(4)).toBe(8));';
  const programWith = (tests: string) =>
    courseOf(
      { "app.js": 'throw new Error("Not started: app");', "app.test.js": "" },
      { "app.js": MAIN, "app.test.js": tests },
      { program: "app.js" },
      { "runs/one.in": "3\n", "runs/one.out": "6\n" },
    );

  test("they call its functions, and stand beside its runs", async () => {
    const course = await programWith(TESTS);
    const scoreOf = async (main: string, tests: string) =>
      (await gradeIn(course, { "app.js": main, "app.test.js": tests })).score;
    expect(await scoreOf(MAIN, TESTS)).toBe(100);
    expect(await scoreOf(MAIN, 'test("a", () => {});')).toBe(50);
    expect(await scoreOf("console.log(0);", TESTS)).toBe(50);
  });

  test("tests that would start it are refused, with the reason", async () => {
    const starts = 'test("runs", () => require("child_process").execSync("node app.js"));';
    await expect(programWith(starts)).rejects.toThrow("cannot start app.js or type into it");
  });
});

describe("of a page", () => {
  const HTML = '<button></button><p></p><script src="app.js"></script>';
  const SCRIPT = `function count() { const zebra = 6 * 7; document.querySelector("p").append(zebra); }
document.querySelector("button").onclick = count;`;
  const BY_IMPORT = `/** @jest-environment jsdom */
beforeEach(() => { document.body.innerHTML = require("fs").readFileSync("index.html", "utf8"); require("./app"); });`;
  const CLICKS = `
test("shows", () => { document.querySelector("button").click(); expect(document.querySelector("p")).toHaveTextContent(/^42$/); });`;
  const pageWith = (start: string, script: string, solution: Files = {}) =>
    courseOf(
      { "index.html": HTML, "app.js": script, "app.test.js": start },
      { "app.js": SCRIPT, "app.test.js": start + CLICKS, ...solution },
    );

  test.each([
    ["a given script", OPEN, SCRIPT],
    ["a secret module", BY_IMPORT, ""],
  ])(
    "they catch the wrong versions of %s, whatever the student's page is",
    async (_code, start, script) => {
      const course = await pageWith(start, script);
      const own = { "index.html": "<h1></h1>", "app.js": "void 0;", "app.test.js": start + CLICKS };
      expect(await gradeIn(course, own)).toMatchObject({ score: 100 });
    },
  );

  test("a secret script runs, and its text is out of reach", async () => {
    const course = await pageWith(OPEN, "");
    const reads = `
test("reads", () => expect([window.count, require("fs").readFileSync("app.js")].join()).not.toMatch(/zebra/));
test("leaks", () => { document.querySelector("button").click(); expect(document.body).toBeEmptyDOMElement(); });`;
    const result = await gradeIn(course, { "app.test.js": OPEN + CLICKS + reads });
    const statuses = result.studentTests?.tests.map(({ status }) => status);
    expect([result.score, statuses]).toEqual([100, ["passed", "passed", "failed"]]);
    expect(JSON.stringify(result)).not.toMatch(/zebra|<p>42/);
  });

  test("tests that need the solution's own HTML are refused, with the reason", async () => {
    const solution = { "index.html": `${HTML}<b></b>`, "app.js": SCRIPT.replace('"p"', '"b"') };
    await expect(pageWith(OPEN, "", solution)).rejects.toThrow("the starter's HTML");
  });
});
