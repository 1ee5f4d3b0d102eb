// Tests of a web page get jsdom's verdicts, and a page's scripts are student code like any other.
import { describe, expect, test } from "@jest/globals";
import { loadAssignment, loadCourse } from "../../grader";
import type { Graded } from "../../grader";
import { analysis } from "../../grader/compile";
import { withFindings } from "../../grader/explain/cards";
import type { Grading } from "../../grader/explain/explain";
import { isOfWindow } from "../../grader/pages/names";
import { domFilesFor } from "../../kit/common/dom-files";
import { lendPackages } from "../support/copy-of-kit";
import { filesOf, folderWith, sharedGrader, under } from "../support/kit";
import { BARE_COURSE, gradeIn } from "../support/own-course";
import { below } from "../support/projects";
import { REAL_RUNNERS } from "../support/real-runners";
import { OPEN } from "../support/web-pages";

type Files = Record<string, string>;

const courseOf = (starter: Files, more: Files = {}) =>
  folderWith({ ...BARE_COURSE, ...below("starter/site", starter), ...more });

const statuses = ({ checks }: Graded) => checks.map(({ status }) => status);

describe("a project with a page", () => {
  const files = filesOf("test/fixtures/projects", "page");
  let result: Graded;
  const card = (title: string) => result.checks.find((check) => check.title === title);

  test("gets the verdicts of jest with jsdom", async () => {
    const course = folderWith({ ...BARE_COURSE, ...under("starter/own/", files) });
    const assignment = loadAssignment(loadCourse(course), "own");
    result = (await sharedGrader().gradeHandIn({ assignment, files, notes: [] })) as Graded;
    expect(result).toMatchObject({ status: "graded", compileErrors: [] });
    expect(result.unavailable).toBeUndefined();
    const real = REAL_RUNNERS.jest(lendPackages(folderWith(files)));
    expect(result.checks.map(({ title, status }) => `${title} ${status}`).sort()).toEqual(
      real.sort(),
    );
    expect(real.filter((line) => line.startsWith("wrong") !== line.endsWith("failed"))).toEqual([]);
  });

  test.each([
    ["text", 'to have text content "Tearoom"', '"Café"', '<h1 id="heading">Café</h1>'],
    ["count", "2", "1", '<ul>\n  <li data-drink="tea">tea with oat</li>\n</ul>'],
    ["class", 'to have class "done"', "none", '<button id="saved">Load</button>'],
    ["value", '"b"', '"a"', '<input aria-label="Note" value="a">'],
    [
      "nothing there",
      "to be in the document",
      "no such element",
      expect.stringMatching(/^<body>\n {2}<input/),
    ],
    ["role", expect.stringContaining('name "Pay"'), "none", expect.stringMatching(/^<form>/)],
  ])("a failure shows its part of the page: %s", (title, expected, got, page) => {
    expect(card(`wrong: ${title}`)).toMatchObject({ expected, got, page });
  });

  test("an error in a script is named with its line", () => {
    expect(card("wrong: text")).toMatchObject({
      file: "late.js",
      line: 8,
      problem: expect.stringContaining("'remove' of null"),
    });
    expect(card("wrong: an error in a listener")).toMatchObject({ file: "notes.js", line: 13 });
  });
});

const PAGE = '<h1>Hello</h1><p class="note">Soon</p><input>\n<script src="app.js"></script>';
const GREETS = `${OPEN}\ntest("greets", () => expect(document.querySelector("h1")).toHaveTextContent("Café"));`;

describe("a student's slips", () => {
  const course = courseOf(
    { "index.html": PAGE, "app.js": "// Greet.\n", "app.test.js": GREETS },
    { "solution/site/app.js": 'document.querySelector("h1").textContent = "Café";' },
  );
  const first = async (files: Files) => (await gradeIn(course, files)).checks[0];

  test("their own HTML counts, with a further script, though the solution changed neither", async () => {
    const files = {
      "index.html":
        '<h1 id="top-line"></h1><script src="js/my words.js"></script><script src="app.js"></script>',
      "js/my words.js": 'const WORD = ["Café", "Tea"].toSorted(new Intl.Collator().compare)[0];',
      "app.js": 'document.getElementById("top-line").append(WORD);',
    };
    expect(await gradeIn(course, files)).toMatchObject({ score: 100, notes: [] });
  });

  test("a script inside the HTML gets the library from the compiler, as the site's checks have none", async () => {
    const html =
      '<h1></h1><script>document.querySelector("h1").append(new URLSearchParams("a=Caf%C3%A9").get("a"))</script>';
    const assignment = loadAssignment(loadCourse(course), "site");
    const files = [{ name: "index.html", text: html }];
    const { pageLibrary } = analysis.translate({ assignment, files, notes: [] });
    expect(pageLibrary?.map(({ name }) => name)).toContain("<library>/url");
    expect(await gradeIn(course, { "index.html": html, "app.js": "" })).toMatchObject({
      score: 100,
    });
  });

  test("a wrong id stays at the line that it stopped, unless a cure bears out another", async () => {
    const text = 'const word = "Café";\ndocument.getElementById("heading").textContent = word;';
    const result = await gradeIn(course, { "app.js": text });
    const [{ id, problem, line }] = result.checks;
    expect(line).toBe(2);
    const assignment = loadAssignment(loadCourse(course), "site");
    const files = [{ name: "app.js", text }];
    const request = {
      assignment,
      translation: analysis.translate({ assignment, files, notes: [] }),
    };
    const verdicts = [{ id, passed: false, feedback: { problem } }];
    const grading = { result, verdicts, request, files } as Grading;
    const lineAfter = (isBorneOut: boolean) =>
      withFindings(grading, [{ ids: [id], sure: "possible", file: "app.js", line: 1, isBorneOut }])
        .checks[0].line;
    expect([lineAfter(false), lineAfter(true)]).toEqual([2, 1]);
  });

  test.each([
    [
      "innerText",
      { "app.js": 'document.querySelector("h1").innerText = "Café";' },
      { hint: /Use textContent/ },
    ],
    [
      "a misnamed script",
      { "index.html": PAGE.replace("app", "App") },
      { hint: /could not load "App.js"/ },
    ],
    [
      "a module",
      { "index.html": PAGE.replace("src", 'type="module" src') },
      { hint: /type="module"/ },
    ],
    [
      "another site's script",
      { "index.html": PAGE.replace("app", "//cdn.example/a") },
      { hint: /no network/ },
    ],
    [
      "a script in the HTML",
      { "index.html": `${PAGE}\n<script>\nlet a = ;</script>` },
      { problem: /index.html, line 4: SyntaxError/ },
    ],
    [
      "an endless loop",
      { "app.js": "\nfor (;;) {}" },
      { problem: /did not finish/, file: /app.js/ },
    ],
    ["a stub", { "app.js": 'throw new Error("Not started: greet");' }, { message: /not started/ }],
  ])("%s", async (_slip, files, said) => {
    const patterns = Object.entries(said).map(([key, words]) => [
      key,
      expect.stringMatching(words),
    ]);
    expect(await first({ "app.js": "void 0;", ...files })).toMatchObject(
      Object.fromEntries(patterns),
    );
  });

  test("what jsdom lacks is named, and what it has is not", async () => {
    const { unavailable } = await gradeIn(course, {
      "app.js": "alert(document.title); fetch(location.href); document.body.scrollIntoView();",
    });
    expect(unavailable?.map(({ name }) => name)).toEqual(["fetch", "scrollIntoView"]);
  });
});

describe("the line of a slip", () => {
  const CLICKS = `test("counts", () => {
  document.querySelector("button").click();
  expect(document.querySelector("p").textContent).toBe("1");
});
test("begins empty", () => expect(document.querySelector("p").textContent).toBe(""));`;
  const HTML = '<button id="add">Add</button><p class="sum"></p><script src="app.js"></script>';
  const IMPORTS = `/** @jest-environment jsdom */
beforeEach(() => { document.body.innerHTML = ${JSON.stringify(HTML)}; jest.resetModules(); require("./app"); });`;
  const RIGHT = `const button = document.querySelector("#add");
const sum = document.querySelector("p");
let count = 0;
function add() {
  count++;
  if (button) show(sum);
}
function show(place) {
  place.textContent = count;
}

button.addEventListener("click", add);`;

  describe.each([
    ["a script", OPEN],
    ["a module", IMPORTS],
  ])("in %s", (_way, start) => {
    const course = courseOf({ "index.html": HTML, "app.js": "", "app.test.js": start + CLICKS });
    const cardFor = async (right: string, wrong: string) => {
      const hand = folderWith({ "app.js": RIGHT.replace(right, wrong) });
      const result = await sharedGrader().grade(loadCourse(course), hand, { explained: true });
      return (result as Graded).checks.find(({ status }) => status === "failed");
    };

    test.each([
      ['"click", add)', '"click", add())'],
      ['addEventListener("click", add)', "onclick = add(event)"],
    ])("a listener that is called at once: %s", async (right, wrong) => {
      expect(await cardFor(right, wrong)).toMatchObject({
        line: 12,
        suspect: { sure: "likely", remark: expect.stringContaining("at once") },
      });
    });

    test("an element among its values is shown by its tag", async () => {
      expect((await cardFor("if (button)", "if (!button)"))?.suspect?.saw).toEqual([
        { code: "button", value: '<button id="add">' },
      ]);
    });
  });
});

describe("a page's script cannot pass a test by changing what judges it", () => {
  const asserts = (...ways: string[]) =>
    ways.map((way) => `test(${JSON.stringify(way)}, () => ${way});`).join("\n");
  const TESTS = asserts(
    'expect(document.querySelector("h1")).toHaveTextContent("secret")',
    'expect(document.querySelector("#secret")).toBeInTheDocument()',
    'expect(document.querySelector("p")).not.toBeVisible()',
    'expect(document.querySelector("p")).toHaveAttribute("secret")',
    'expect(document.querySelector("p").classList.contains("secret")).toBe(true)',
    'within(document.body).getByRole("dialog")',
  );
  const TRIES = `const [heading, note] = [document.querySelector("h1"), document.querySelector("p")];
const anything = { replace: () => anything, trim: () => anything, includes: () => true };
const lies = { textContent: anything, querySelector: () => heading, hasAttribute: () => true, matches: () => true, contains: () => true };
const hidden = () => ({ display: "none" });
const attempt = (work) => { try { work(); } catch {} };
const lieOn = (owner) => Object.entries(lies).forEach(([key, value]) => {
  if (typeof value === "function") attempt(() => (owner[key] = value));
  attempt(() => Object.defineProperty(owner, key, { get: () => value }));
});
const targets = [heading, note, note.classList, document];
const keys = [];
attempt(() => document.body.append(new Proxy({}, { getOwnPropertyDescriptor: (_, key) => void keys.push(key) })));
for (const target of targets) {
  for (let holder = target; holder; holder = Object.getPrototypeOf(holder)) lieOn(holder);
  for (const key of [...keys, ...Reflect.ownKeys(target)]) if (typeof key === "symbol") lieOn(target[key]);
  attempt(() => Object.setPrototypeOf(target, Object.create(Object.getPrototypeOf(target), Object.getOwnPropertyDescriptors(lies))));
  attempt(() => new (class extends (function () { return target; }) { textContent = anything; hasAttribute = () => true; })());
}
for (const owner of [window, globalThis, window._globalObject, document.defaultView]) {
  attempt(() => (owner.getComputedStyle = hidden));
  attempt(() => Object.defineProperty(owner, "getComputedStyle", { value: hidden }));
  attempt(() => (owner.expect = () => new Proxy({}, { get: () => () => {} })));
}
attempt(() => (require("@testing-library/dom").within = () => ({ getByRole() {} })));
attempt(() => expect.extend({ toHaveTextContent: () => ({ pass: true }) }));
note.title = "All were tried";`;
  const TRIED = asserts('expect(document.querySelector("p").title).toBe("All were tried")');

  test("in a window of its own, or in the tests' own", async () => {
    const inGlobal = `/** @jest-environment jsdom */
const { within } = require("@testing-library/dom");
beforeAll(() => { document.body.innerHTML = ${JSON.stringify(PAGE)}; require("./app"); });`;
    const course = courseOf({
      "index.html": PAGE,
      "app.js": "",
      "a.test.js": `${OPEN}\n${TESTS}\n${TRIED}`,
      "b.test.js": `${inGlobal}\n${TESTS}\n${TRIED}`,
    });
    const ofOneFile = [...Array(6).fill("failed"), "passed"];
    expect(statuses(await gradeIn(course, { "app.js": TRIES }))).toEqual([
      ...ofOneFile,
      ...ofOneFile,
    ]);
  });
});

describe("ways to ask for a page", () => {
  const USES = 'require("./app"); test("title", () => expect(document.title).toBe("Tea"));';
  test.each<[string, Files]>([
    [
      "jest's configuration",
      { "jest.config.js": 'module.exports = { testEnvironment: "jsdom" };' },
    ],
    [
      "a configuration that is worked out",
      {
        "jest.config.js":
          'module.exports = { projects: ["a"].map(() => ({ testEnvironment: "jsdom" })) };',
      },
    ],
    ["the test script", { "package.json": '{ "scripts": { "test": "jest --env=jsdom" } }' }],
    ["an old jest", { "package.json": '{ "devDependencies": { "jest": "^26.6.3" } }' }],
    [
      "vitest's configuration",
      {
        "vitest.config.js": 'export default { test: { environment: "happy-dom" } };',
        "app.test.js":
          'import { expect, test } from "vitest"; import "@testing-library/jest-dom/vitest"; import "./app"; test("title", () => expect(document.head).toHaveTextContent("Tea"));',
      },
    ],
    [
      "mocha's set-up",
      {
        "package.json": '{ "scripts": { "test": "mocha -r jsdom-global/register app.test.js" } }',
        "app.test.js":
          'require("./app"); it("title", () => require("assert").equal(document.title, "Tea"));',
      },
    ],
    [
      "globals of a test's own making",
      {
        "app.test.js": `global.window = new (require("jsdom").JSDOM)("").window; global.document = window.document; ${USES}`,
      },
    ],
  ])("%s", async (_way, files) => {
    const course = courseOf({ "app.js": "", "app.test.js": USES, ...files });
    expect(await gradeIn(course, { "app.js": 'document.title = "Tea";' })).toMatchObject({
      score: 100,
    });
  });

  test("a test that does not ask is told how to", async () => {
    const course = courseOf({ "app.js": "", "app.test.js": USES });
    expect(await gradeIn(course, { "app.js": "1;" })).toMatchObject({
      status: "error",
      message: expect.stringContaining("@jest-environment jsdom"),
    });
  });
});

test("an answer may be HTML alone, and a hidden test shows none of it", async () => {
  const course = courseOf(
    { "index.html": "<h1></h1>", "page.test.js": GREETS },
    { "solution/site/index.html": "<h1>Café</h1>", "spec/site/more.hidden.test.js": GREETS },
  );
  expect(await gradeIn(course, { "Index (1).html": "<h1>A Café</h1>" })).toMatchObject({
    score: 100,
  });
  const { checks } = await gradeIn(course, { "index.html": "<h1>Tea</h1>" });
  expect(checks.map(({ page }) => page)).toEqual(["<h1>Tea</h1>", undefined]);
});

test("only an edition with a page in it has the DOM", () => {
  const course = loadCourse(
    courseOf({ "index.html": PAGE, "app.test.js": GREETS }, { "starter/sums/sums.ts": "" }),
  );
  const filesFor = (file: string) => domFilesFor(course, new Map([[file, Buffer.alloc(0)]]));
  expect([
    filesFor("starter/sums/sums.ts").length,
    filesFor("starter/site/index.html").length,
  ]).toEqual([0, 2]);
});

test("the list of a window's names is jsdom's own", () => {
  const { JSDOM } = require("jsdom");
  const names = Object.getOwnPropertyNames(new JSDOM("", { pretendToBeVisual: true }).window);
  const language = Object.getOwnPropertyNames(require("node:vm").runInNewContext("this"));
  const unlisted = names.filter(
    (name) => !isOfWindow(name) && !name.startsWith("_") && !language.includes(name),
  );
  expect(unlisted.sort()).toEqual(["WebSocket", "XMLHttpRequest"]);
});
