// A course and an edition hold the kit as a package.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { extract } from "tar";
import { digest } from "../../grader/base/digest";
import { readText } from "../../grader/base/files";
import { filesUnder, inPackage } from "../../grader/node/paths";
import { STUDENT_SIDE, withKit } from "../../kit/authoring/package/add-kit";
import { archiveOf, kitManifest, namesInKit } from "../../kit/authoring/package/kit-package";
import { lockFileFor } from "../../kit/authoring/package/lock-file";
import { tarOf } from "../support/archives";
import { inKit, installLent } from "../support/copy-of-kit";
import { answer, bullseye, course, folderWith, sharedGrader, under } from "../support/kit";

const ANSWERS = /Math\.floor\(widestInterval\)|OPPOSITES\[this\.lastMove\]|class Slowing/;

test("the kit's package has no file of the course, and no line of a solution", () => {
  const names = namesInKit();
  expect(names).toContain("dist/kit/cli/main.js");
  const ofCourse = /^(dist\/)?(course\.json|games|notebooks|solution|spec|starter)\b/;
  expect(names.filter((name) => ofCourse.test(name))).toEqual([]);
  const quoting = (files: string[]) =>
    files.filter((name) => ANSWERS.test(fs.readFileSync(inPackage(name), "utf8")));
  expect(quoting(names)).toEqual([]);
  expect(quoting(filesUnder(inPackage("solution")).map((file) => `solution/${file}`))).not.toEqual(
    [],
  );
});

describe("an edition that had the kit as loose files", () => {
  const loose = {
    "bin/bullseye.js": "old",
    "grader/grade.ts": "old",
    "kit/cli/main.ts": "old",
    "package.json": "{}",
  };
  const record = Object.entries(loose).map(([name, text]) => [name, digest(Buffer.from(text))]);
  const work = under("work/darts/", answer("darts"));
  const edition = folderWith({
    ...loose,
    ...work,
    ".edition.json": JSON.stringify({ formatVersion: 1, files: Object.fromEntries(record) }),
  });
  const kit = path.join(edition, "node_modules", "bullseye-kit");

  beforeAll(() => {
    expect(bullseye(["release", "student", "--out", edition]).status).toBe(0);
    installLent(edition);
  });

  test("has it as one archive after an update, with the work as it was", () => {
    expect(filesUnder(edition).filter((file) => /^(bin|grader|kit|\.kept)\b/.test(file))).toEqual([
      "bin/bullseye.js",
      expect.stringMatching(/^kit-package\/bullseye-kit-.*-student-\w{8}\.tgz$/),
    ]);
    for (const [name, text] of Object.entries(work))
      expect(readText(path.join(edition, name))).toBe(text);
  });

  test("its kit has the student's side alone, and builds nothing", () => {
    const files = filesUnder(kit);
    expect(files).toEqual(
      expect.arrayContaining(["dist/extension/compiler", "dist/kit/cli/commands/grade.js"]),
    );
    const ofInstructors =
      /kit\/(authoring|class|grades|lms|pages|jupyter\/site)|commands\/(class|init|publish|release)|class-(main|bundle)|marking|dashboard|setup\/bundles/;
    expect(files.filter((file) => ofInstructors.test(file))).toEqual([]);
    expect(inKit(edition, ["class"]).stderr).toContain('There is no command "class"');
  });

  test("it installs tslab only if a lesson imports it, and none of what the build has taken in", async () => {
    const ofEdition = Object.keys(
      JSON.parse(readText(path.join(kit, "package.json"))).dependencies,
    );
    // A game's page needs the last two, and npm drops them with node-canvas unless they are listed.
    expect(ofEdition).toEqual(expect.arrayContaining(["zeromq", "buffer", "string_decoder"]));
    expect(
      ofEdition.filter((name) => /tslab|core-js|dejavu|jschardet|typescript-eslint/.test(name)),
    ).toEqual([]);
    const lesson = { cells: [{ cell_type: "code", source: ['import * as tslab from "tslab";'] }] };
    const own = new Map([
      ["package.json", Buffer.from("{}")],
      ["notebooks/a.ipynb", Buffer.from(JSON.stringify(lesson))],
    ]);
    const lock = (await withKit(own, course, STUDENT_SIDE)).get("package-lock.json");
    expect(String(lock)).toContain('"node_modules/tslab"');
  });

  test.each([
    [["grade"], "Score: 100/100"],
    [["grade", "--html", "report.html"], "Score: 100/100"],
    [["submit"], "work/hand-in/darts.tgz"],
    [["render", "tower-defense", "--help"], "Example: npm run render"],
    [["render", "darts", "--out", "board.png"], "board.png"],
    [["reset", "01-welcome.ipynb"], "01-welcome.ipynb"],
  ])("it runs %j", (args, words) => {
    expect(inKit(edition, args)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(words),
    });
  });

  test("it reads a file in UTF-16 from an archive, with the packages that its kit carries", () => {
    const files = Object.entries(work).map(([name, text]) => [name, Buffer.from(text, "utf16le")]);
    fs.writeFileSync(path.join(edition, "wide.tgz"), tarOf(Object.fromEntries(files)));
    expect(inKit(edition, ["grade", "wide.tgz"]).stdout).toContain("Score: 100/100");
  });

  test("handed in whole, it is graded without a look into its kit", async () => {
    const whole = folderWith({ ...work, "kit-package/bullseye-kit-0.2.0.tgz": "Not an archive" });
    expect(await sharedGrader().grade(course, whole)).toMatchObject({
      score: 100,
      notes: ["Found the files in work/darts/.", "Ignored 1 hidden, backup or package entry."],
    });
  });
});

describe("an edition's lock file", () => {
  const lock = (packages: object) =>
    folderWith({ "package-lock.json": JSON.stringify({ packages }) });
  const instructors = lock({
    "node_modules/a": {
      version: "1.0.0",
      resolved: "https://registry.example/a.tgz",
      dev: true,
      dependencies: { b: "^2" },
      peerDependencies: { c: "*" },
      peerDependenciesMeta: { c: { optional: true } },
    },
    "node_modules/a/node_modules/b": { version: "2.0.0" },
    "node_modules/b": { version: "1.0.0" },
    "node_modules/c": { version: "1.0.0" },
  });
  const own = { "": { dependencies: { a: "1.0.0" } } };

  test("has what the edition needs of the instructor's, and nothing of their registry", () => {
    const text = JSON.stringify(lockFileFor([lock({}), instructors], own));
    expect(Object.keys(JSON.parse(text).packages)).toEqual([
      "",
      "node_modules/a",
      "node_modules/a/node_modules/b",
    ]);
    expect(text).not.toMatch(/registry|"dev"/);
  });

  test("is left out if the instructor's has other versions", () => {
    expect(lockFileFor([instructors], { "": { dependencies: { a: "1.0.1" } } })).toBeUndefined();
  });
});

describe("init --upgrade", () => {
  const earlier = "kit-package/bullseye-kit-0.1.0.tgz";
  const manifest = {
    scripts: { grade: "bullseye grade --json" },
    dependencies: { "bullseye-kit": `file:${earlier}`, "lodash": "4.17.21" },
  };
  const files = {
    "course.json": '{ "formatVersion": 1, "title": "Mine" }',
    "package.json": JSON.stringify(manifest, null, 2),
    "eslint.config.js": "// Mine",
    "work/leap/leap.ts": "// Mine",
    [earlier]: "",
  };

  test("replaces the kit, adds what is missing, and leaves what the instructor wrote", () => {
    const folder = folderWith(files);
    expect(bullseye(["init", folder, "--upgrade"]).status).toBe(0);
    const archive = archiveOf(kitManifest());
    expect(fs.readdirSync(path.join(folder, "kit-package"))).toEqual([path.basename(archive)]);
    expect(JSON.parse(readText(path.join(folder, "package.json")))).toMatchObject({
      scripts: { grade: "bullseye grade --json", verify: "bullseye verify" },
      dependencies: { "bullseye-kit": `file:${archive}`, "lodash": "4.17.21" },
    });
    for (const name of ["eslint.config.js", "work/leap/leap.ts"])
      expect(readText(path.join(folder, name))).toBe("// Mine");
    const cwd = folderWith();
    extract({ file: path.join(folder, archive), cwd, strip: 1, sync: true });
    expect(filesUnder(cwd)).toEqual(namesInKit().sort());
  });

  test.each([
    [{ ...files, ".edition.json": "{}" }, "is a students' edition"],
    [{ "notes.txt": "" }, "is not a course"],
    [{ ...files, "package.json": "{ oops" }, "package.json"],
  ])("refuses folder %#", (contents, words) => {
    const folder = folderWith(contents);
    expect(bullseye(["init", folder, "--upgrade"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(words),
    });
    expect(filesUnder(folder)).toEqual(Object.keys(contents).sort());
  });
});
