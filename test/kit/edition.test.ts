import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readText } from "../../grader/base/files";
import { compilerOptions } from "../../grader/compile/options";
import { loadAssignment } from "../../grader/course/assignment";
import { loadCourse } from "../../grader/course/course";
import { writeWhole } from "../../grader/node/files";
import { filesUnder } from "../../grader/node/paths";
import { styleRules } from "../../grader/style/config";
import { chosenPolicy } from "../../kit/class/settings/chosen-late-policy";
import { graderEdition, studentEdition } from "../../kit/authoring/release/edition";
import { selectionFor } from "../../kit/authoring/release/selection";
import { writeEdition } from "../../kit/authoring/release/write-edition";
import { datesOf } from "../../kit/class/settings/due-dates";
import { course as bundled, folderWith, run } from "../support/kit";
import { notebook } from "../support/notebooks";

const manifest = (title: string) =>
  JSON.stringify({ formatVersion: 1, title, files: {}, steps: [] });

function courseWith(settings: object, files: Record<string, string> = {}) {
  return loadCourse(
    folderWith({
      "course.json": JSON.stringify({ formatVersion: 1, title: "Dates <1>", ...settings }),
      "spec/leap/assignment.json": manifest("Leap"),
      "spec/leap/handout.md": "See [the next](../leap-clock/handout.md).\n\n- **Due:** ask.\n",
      "spec/leap/checks/more.hidden.spec.ts": "",
      "solution/leap/leap.ts": "",
      "spec/leap/leap.hidden.test.ts": "",
      "spec/leap/leap.hidden.test copy.ts": "",
      "starter/leap/leap.ts": "",
      "starter/draft/draft.ts": "",
      "solution/draft/draft.ts": "",
      "notebooks/3-draft.ipynb": notebook(),
      "notebooks/1-leap.ipynb": notebook("Go [on](2-leap-clock.ipynb)."),
      "spec/leap-clock/assignment.json": manifest("Clock"),
      "spec/leap-clock/handout.md": "",
      "starter/leap-clock/clock.ts": "",
      "games/leap-clock/shell.ts": "",
      "games/leap-clock/given/index.ts": "",
      "notebooks/2-leap-clock.ipynb": notebook(),
      ...files,
    }),
  );
}

const TERM = {
  zone: "Europe/Paris",
  late: { percentPerDay: 10, capPercent: 50 },
  assignments: [
    { name: "leap", released: "2020-10-01", due: "2020-10-09", late: { percentPerDay: 5 } },
    { name: "leap-clock", released: "2999-01-01", late: false },
  ],
};

function editionOf(course = courseWith(TERM)): Record<string, string> {
  const edition = studentEdition(course, selectionFor(course));
  return Object.fromEntries([...edition].map(([file, bytes]) => [file, String(bytes)]));
}

describe("course.json", () => {
  test("gives class its late policy, unless --late does", () => {
    const course = courseWith(TERM, {
      "late.json": '{ "due": "2021-01-01", "zone": "UTC", "percentPerDay": 1 }',
    });
    expect(chosenPolicy(course, "leap").aboutPolicy).toBe(
      "Late policy, from course.json: due Fri 9 Oct 2020, 23:59 (Europe/Paris); each day late, or part of a day, costs 5% of the score, up to 50%.",
    );
    expect(
      chosenPolicy(course, "leap", path.join(course.folder, "late.json")).policy,
    ).toMatchObject({ percentPerDay: 1, capPercent: 100 });
    expect(chosenPolicy(course, "leap-clock")).toEqual({});
    expect(String(datesOf(course, "leap").released)).toBe("2020-10-01T00:00:00.000+02:00");
  });

  test.each([
    [{ assignments: [{ name: "leap", due: "2026-10-09" }] }, "need a time zone"],
    [{ zone: "Paris", late: { percentPerDay: 1 } }, 'zone is "Paris"'],
    [{ zone: "UTC", late: { capPercent: 1 } }, "late.percentPerDay is missing"],
    [{ zone: "UTC", late: { percentPerDay: 200 } }, "late.percentPerDay is 200"],
    [{ zone: "UTC", assignments: [{ name: "leap", due: "01/02/2026" }] }, "due of leap: "],
    [{ assignments: ["leap", "leap"] }, "listed twice"],
    [{ assignments: ["leap", { name: "leap-clok", released: false }] }, "If you mean leap-clock"],
  ])("refuses %j", (settings, message) => {
    expect(() => selectionFor(courseWith(settings))).toThrow(message);
  });
});

describe("the edition of a course in another folder", () => {
  test("has its dates, and no trace of unreleased work or of the bundled course", () => {
    const edition = editionOf();
    const traces = /leap-clock|games\/(darts|snake|tower)|\b(Snake|[Tt]ower.defense)\b/;
    expect(Object.keys(edition).filter((file) => traces.test(file + edition[file]))).toEqual([]);
    expect(
      Object.keys(edition)
        .filter((file) => /^(spec|solution|starter|notebooks|games|docs)\//.test(file))
        .sort(),
    ).toEqual([
      "docs/limits.md",
      "docs/style.md",
      "notebooks/1-leap.ipynb",
      "spec/leap/assignment.json",
      "spec/leap/handout.md",
      "starter/leap/leap.ts",
    ]);
    expect(edition["README.md"]).toMatch(
      /^# Dates \\<1\\>\n[^]*\[Leap\]\(spec\/leap\/handout.md\).*Fri 9 Oct 2020, 23:59.*5%/,
    );
    expect(edition["README.md"]).not.toMatch(/dart|npm run play/i);
    expect(edition["spec/leap/handout.md"]).toBe(
      "See the next.\n\n- **Due:** Fri 9 Oct 2020, 23:59 (Europe/Paris).\n- **Late work:** each day late, or part of a day, costs 5% of the score, up to 50%.\n",
    );
  });

  test("has the given code, helpers and packages that released work imports", () => {
    const course = courseWith(TERM, {
      "spec/leap/checks/a.spec.ts":
        'import "bullseye-kit/leap-clock"; import "../../../lib/years";',
      "lib/years.ts": 'import "calendar/days";',
      "package.json": '{ "devDependencies": { "calendar": "^1.0.0", "unused": "1.0.0" } }',
      "node_modules/calendar/package.json": '{ "version": "1.2.3" }',
    });
    const edition = editionOf(course);
    expect(Object.keys(edition).filter((file) => /^(games|lib)\/|lock\.json/.test(file))).toEqual([
      "games/leap-clock/given/index.ts",
      "lib/years.ts",
    ]);
    for (const text of [
      edition["package.json"],
      String(graderEdition(course).get("package.json")),
    ]) {
      const { calendar, unused } = JSON.parse(text).dependencies;
      expect([calendar, unused]).toEqual(["1.2.3", undefined]);
    }
  });

  test.each([
    ["../../../solution/leap/leap", "is an answer"],
    ["./more.hidden.spec", "is hidden"],
    ["../../../games/leap-clock/shell", "is not released"],
  ])("is refused if a check imports %s", (specifier, why) => {
    const course = courseWith(TERM, { "spec/leap/checks/a.spec.ts": `import "${specifier}";` });
    expect(() => editionOf(course)).toThrow(why);
  });

  test.each([
    "leap-hidden.test.ts",
    "hidden.test.ts",
    "leap.Hidden.test.ts",
    "leap.hiden.test.ts",
    "private-cases.test.ts",
    "checks/secret/more.spec.ts",
  ])("is refused if it is not plain whether %s is hidden", (name) => {
    const file = { [`spec/leap/${name}`]: "" };
    expect(() => editionOf(courseWith(TERM, file))).toThrow(`students may see spec/leap/${name}`);
  });

  test("has the files that assignment.json lists, and a test whose name is only its subject", () => {
    const publish = ["data/", "private-fields.test.ts"];
    const files = {
      "spec/leap/assignment.json": JSON.stringify({ formatVersion: 1, publish }),
      "starter/leap/secret-code.ts": "",
      "spec/leap/secret-code.test.ts": "",
      "spec/leap/private-fields.test.ts": "",
      "spec/leap/data/years.csv": "",
    };
    expect(Object.keys(editionOf(courseWith(TERM, files)))).toEqual(
      expect.arrayContaining(Object.keys(files)),
    );
    const { "spec/leap/data/years.csv": _data, ...rest } = files;
    expect(() => editionOf(courseWith(TERM, rest))).toThrow('"data/" under "publish"');
  });

  test("compiles and lints as the course does", () => {
    const course = courseWith(TERM, {
      "tsconfig.json":
        '{ "compilerOptions": { "noImplicitReturns": true, "strict": false } } // ours',
      ".eslintrc.json": JSON.stringify({
        settings: { categories: { names: ["no-debugger", "eqeqeq"] } },
        overrides: [{ files: "work/**", rules: { "eqeqeq": "error", "no-empty": "off" } }],
      }),
    });
    const { "course.json": a, "tsconfig.json": b, ".eslintrc.json": c } = editionOf(course);
    const copy = courseWith({}, { "course.json": a, "tsconfig.json": b, ".eslintrc.json": c });
    expect(compilerOptions(copy.folder)).toEqual(compilerOptions(course.folder));
    expect(styleRules(loadAssignment(copy, "leap"))).toEqual(
      styleRules(loadAssignment(course, "leap")),
    );
  });
});

test("the bundled course can be released one game at a time", () => {
  const entries = bundled.entries.map((entry) => ({ ...entry, released: entry.name === "darts" }));
  const edition = editionOf({ ...bundled, entries });
  expect(Object.keys(edition).filter((file) => /snake|tower|game-files/.test(file))).toEqual([]);
  expect(Object.keys(edition).filter((file) => /07-snake|SnakeGame/.test(edition[file]))).toEqual(
    [],
  );
  expect(editionOf(bundled)).toHaveProperty(["docs/game-files.md"]);
});

describe("an update in place", () => {
  const release = (out: string, files: Record<string, string>) =>
    writeEdition(
      out,
      new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)])),
    );

  test("changes only what a release wrote, and keeps the instructor's edits, also in a Windows checkout", () => {
    const out = folderWith();
    const git = (...args: string[]) =>
      run(
        "git",
        [
          "-c",
          "user.name=A",
          "-c",
          "user.email=a@example.org",
          "-c",
          "core.autocrlf=true",
          ...args,
        ],
        { cwd: out },
      ).stdout;
    git("init");
    release(out, {
      "same": "1\n",
      "old/gone": "1\n",
      "mended": "1\n",
      "edited": "1\n",
      "both": "1\n",
    });
    git("add", ".");
    git("commit", "-m", "First");
    git("rm", "-r", ".");
    git("reset", "--hard");
    expect(fs.readFileSync(path.join(out, "same"), "utf8")).toBe("1\r\n");
    for (const file of ["edited", "both", "syllabus", "work/mine"])
      writeWhole(path.join(out, file), "by hand");
    const next = { same: "1\n", mended: "2\n", edited: "1\n", both: "2\n", fresh: "1\n" };
    expect(() => release(out, { ...next, syllabus: "ours" })).toThrow("You added syllabus");
    expect(release(out, next)).toMatchObject({
      added: ["fresh"],
      changed: ["both", "mended"],
      removed: ["old/gone"],
      left: ["edited"],
    });
    const byHand = filesUnder(out).filter(
      (file) => !file.startsWith(".git/") && readText(path.join(out, file)) === "by hand",
    );
    expect(byHand).toEqual([".kept/both.1.bak", "edited", "syllabus", "work/mine"]);
    expect([fs.existsSync(path.join(out, "old")), git("log", "--format=%s")]).toEqual([
      false,
      "First\n",
    ]);
    expect(release(out, next)).toMatchObject({ added: [], changed: [], removed: [] });
  });

  test("keeps a file whose new name leads to the old one, as where letter case makes no difference", () => {
    const folder = folderWith();
    writeEdition(folder, new Map([["Intro.md", Buffer.from("Hello")]]));
    const renamed = path.join(folder, "intro.md");
    if (!fs.existsSync(renamed)) fs.symlinkSync("Intro.md", renamed);
    writeEdition(folder, new Map([["intro.md", Buffer.from("Hello")]]));
    expect(readText(renamed)).toBe("Hello");
  });

  test("goes on after it was cut short", () => {
    const out = folderWith();
    expect(() => release(out, { "a": "1", "a/b": "1" })).toThrow("Cannot write");
    expect(release(out, { b: "1" })).toMatchObject({
      added: ["b"],
      removed: ["a"],
      kept: new Map(),
    });
  });

  test("takes an edition of 265aa2d, and keeps what differs from that release", () => {
    const out = folderWith({
      "bin/bullseye.js": "edited",
      "kit/release/edition.ts": "edited",
      "spec/dice/handout.md": "own",
    });
    expect(release(out, { "bin/bullseye.js": "new" })).toMatchObject({
      changed: ["bin/bullseye.js"],
      removed: ["kit/release/edition.ts"],
    });
    expect(filesUnder(out)).toEqual([
      ".edition.json",
      ".kept/bin/bullseye.js.1.bak",
      ".kept/kit/release/edition.ts.1.bak",
      "bin/bullseye.js",
      "spec/dice/handout.md",
    ]);
  });

  test.each<[Record<string, string>, string]>([
    [{ "notes.txt": "" }, "is not a students' edition"],
    [
      { "bin/bullseye.js": "", "kit/release/edition.ts": "", "solution/a.ts": "" },
      "is not a students' edition",
    ],
    [{ ".edition.json": "<<<<<<<" }, "Restore that file"],
    [
      { ".edition.json": '{ "formatVersion": 1, "files": { "work/a.ts": "0" } }' },
      "a file of the edition",
    ],
  ])("refuses a folder with %j", (files, message) => {
    const out = folderWith(files);
    expect(() => release(out, { a: "" })).toThrow(message);
    expect(filesUnder(out)).toEqual(Object.keys(files));
  });
});
