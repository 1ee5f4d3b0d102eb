import fs from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "@jest/globals";
import { readText, readTexts } from "../../grader/base/files";
import { loadCourse } from "../../grader/course/course";
import { writeWhole } from "../../grader/node/files";
import { inPackage } from "../../grader/node/paths";
import { diskFolder } from "../../grader/node/disk-folder";
import { backupOf, readBackup } from "../../kit/workspace/backup";
import { resetFile, updateWork } from "../../kit/workspace/on-disk";
import { clashesWith, isNewerInZip, loadBackup } from "../../kit/workspace/load-backup";
import { zipOf } from "../support/archives";
import { bullseye, course, folderWith } from "../support/kit";
import { notebook, saved, sourcesIn } from "../support/notebooks";

const environment = { ...process.env };
afterAll(() => void (process.env = environment));

const STARTER = "// Leap\n\nconst FIRST = 1582;\nexport function isLeap() {}\n";
const MENDED = STARTER.replace("1582", "1583");

function term(
  folder = folderWith({
    "course.json": '{ "formatVersion": 1, "title": "Dates" }',
    "starter/leap/leap.ts": STARTER,
    "notebooks/1.ipynb": notebook("1: a", "2: b", "3: c"),
  }),
) {
  Object.assign(process.env, { BULLSEYE_COURSE: folder, BULLSEYE_WORK: path.join(folder, "work") });
  const start = (isInUse = false) => updateWork(isInUse).messages.join("\n");
  return {
    folder,
    start,
    read: (file: string) => fs.readFileSync(path.join(folder, file), "utf8"),
    write: (file: string, text: string) => writeWhole(path.join(folder, file), text),
    expectSettled() {
      const before = readTexts(path.join(folder, "work"));
      expect([start(), readTexts(path.join(folder, "work"))]).toEqual(["", before]);
    },
  };
}

function begun() {
  const begun = term();
  expect(begun.start()).toContain("Copied 2 starter files and lessons");
  return begun;
}

test("an untouched file is brought up to date, whatever its line endings", () => {
  const { start, read, write, expectSettled } = begun();
  write("starter/leap/leap.ts", STARTER.replaceAll("\n", "\r\n"));
  expectSettled();
  write("starter/leap/leap.ts", MENDED);
  expect(start()).toContain("leap/leap.ts: you had not changed it");
  expect(read("work/leap/leap.ts")).toBe(MENDED);
  expectSettled();
});

test("a file that was moved away is given afresh, and named", () => {
  const { start, folder, expectSettled } = begun();
  fs.renameSync(path.join(folder, "work/leap"), path.join(folder, "work/mine"));
  expect(start()).toMatch(/^You get leap\/leap\.ts afresh.*move it back/);
  expectSettled();
});

test("a zip from another device brings its work, and blanks none that was done here", () => {
  const { folder, read, write } = begun();
  write("work/leap/leap.ts", "done here");
  const zip = zipOf({
    "work/leap/leap.ts": STARTER,
    "work/1.ipynb": notebook("1: a", "2: done there", "3: c"),
    "old/work/1.ipynb": notebook("1: older"),
  });
  const dates = loadCourse(folder);
  const work = diskFolder(path.join(folder, "work"));
  const said = loadBackup(work, dates, readBackup(zip, dates), []).join();
  expect(said).toMatch(/the one in work\/.*stays in 1 file/);
  expect([read("work/leap/leap.ts"), read("work/1.ipynb")]).toEqual([
    "done here",
    expect.stringContaining("done there"),
  ]);
});

test("which version is newer goes by when it was edited, however often it has travelled", () => {
  const [MONDAY, TUESDAY, FRIDAY] = [1, 2, 5].map((day) => Date.UTC(2026, 5, day));
  const school = begun();
  const dates = loadCourse(school.folder);
  const savedOn = (time: number, text: string) => {
    school.write("work/leap/leap.ts", text);
    school.write("work/hand-in/leap.tgz", "an old archive");
    const zip = backupOf(diskFolder(path.join(school.folder, "work")), () => time, "Sample Ana");
    return readBackup(zip, dates);
  };
  const [monday, tuesday] = [savedOn(MONDAY, "monday"), savedOn(TUESDAY, "tuesday")];
  const home = begun();
  const work = diskFolder(path.join(home.folder, "work"));
  // All loading is done on Friday, which is then the date of every file.
  const clashes = (backup: typeof monday) => clashesWith(work, dates, () => FRIDAY, backup);

  expect([monday.student, clashes(monday)]).toEqual(["Sample Ana", []]);
  loadBackup(work, dates, monday, []);
  expect(clashes(tuesday)).toEqual([{ name: "leap/leap.ts", here: MONDAY, inZip: TUESDAY }]);
  loadBackup(work, dates, tuesday, ["leap/leap.ts"]);
  expect(clashes(monday).map(isNewerInZip)).toEqual([false]);
  expect(loadBackup(work, dates, monday, []).join()).toContain(
    "You keep the version that was here",
  );
  expect([home.read("work/leap/leap.ts"), home.read("work/leap/leap.ts.1.bak")]).toEqual([
    "tuesday",
    "monday",
  ]);
  expect(work.filesIn("hand-in")).toEqual([]);
});

test("a zip that release 4ae7033 saved opens whole, and is dated by its own entries", () => {
  const { folder, read } = begun();
  const dates = loadCourse(folder);
  const zip = fs.readFileSync(inPackage("test/fixtures/release-2/site/work.zip"));
  const backup = readBackup(zip, dates);
  expect(new Date(backup.files[0].time).toLocaleString("sv")).toMatch(/^2026-12-31 11:31/);
  loadBackup(diskFolder(path.join(folder, "work")), dates, backup, []);
  expect(read("work/leap/leap.ts")).toContain("// Año bisiesto");
  expect(sourcesIn(read("work/1-leap.ipynb"))).toContain('"a cell of my own"');
});

test("an edited file stays, its starter's change is shown once, and reset makes it untouched again", () => {
  const { start, read, write, expectSettled } = begun();
  write("work/leap/leap.ts", "mine");
  write("work/WHAT-CHANGED.md", "my note");
  write("starter/leap/leap.ts", MENDED);
  expect(updateWork(false).hasNotice).toBe(true);
  expect(read("work/leap/leap.ts")).toBe("mine");
  expect(read("work/WHAT-CHANGED.md")).toMatch(
    /was \| const FIRST = 1582;\n +now \| const FIRST = 1583;[^]*my note$/,
  );
  expectSettled();
  write("starter/leap/leap.ts", "third");
  resetFile("leap.ts");
  write("starter/leap/leap.ts", "fourth");
  start();
  expect([read("work/leap/leap.ts"), read("work/leap/leap.ts.1.bak")]).toEqual(["fourth", "mine"]);
});

test("a lesson waits while JupyterLab runs, and is merged again if a forgotten tab is saved over it", () => {
  const { start, read, write, expectSettled } = begun();
  const mine = saved(notebook("1: a", "x: mine", "2: b", "3: c"));
  write("work/1.ipynb", mine);
  write("notebooks/1.ipynb", notebook("1: a", "2: B", "3: c"));
  expect(start(true)).toContain("JupyterLab is already running");
  expect(read("work/1.ipynb")).toBe(mine);
  for (const backup of [1, 2]) {
    write("work/1.ipynb", mine);
    expect(start()).toContain("1.ipynb: it has the new text");
    expect(sourcesIn(read("work/1.ipynb"))).toEqual(["a", "mine", "B", "c"]);
    expect(read(`work/.bullseye/before/1.ipynb.${backup}.bak`)).toBe(mine);
    expectSettled();
  }
});

test("a run that was cut short before its record was saved adds nothing twice", () => {
  const { start, read, write } = begun();
  const record = read("work/.bullseye/given.json");
  write("work/1.ipynb", notebook("1: a", "2: mine", "3: c"));
  write("notebooks/1.ipynb", notebook("1: a", "2: B", "4: new", "3: c"));
  start();
  write("work/.bullseye/given.json", record);
  expect(start()).toBe("");
  expect(sourcesIn(read("work/1.ipynb"))).toEqual(["a", "B", "NOTE", "mine", "new", "c"]);
});

test("the student's copy follows a lesson that the course renames, and outlives one that it drops", () => {
  const { folder, start, read, write, expectSettled } = begun();
  write("work/1.ipynb", notebook("1: a", "2: b", "3: c", "x: mine"));
  fs.rmSync(path.join(folder, "notebooks/1.ipynb"));
  write("notebooks/2.ipynb", notebook("1: A", "2: b", "3: c"));
  expect(start()).toContain("1.ipynb: it is now called 2.ipynb");
  fs.rmSync(path.join(folder, "notebooks/2.ipynb"));
  expect(start()).toContain("2.ipynb: it is no longer part of the course");
  expect(sourcesIn(read("work/2.ipynb"))).toEqual(["A", "b", "c", "mine"]);
  expectSettled();
});

test("a damaged notebook is named and left, on either side, and is merged once it is mended", () => {
  const { start, read, write } = begun();
  write("notebooks/1.ipynb", "<<<<<<< HEAD");
  expect(start()).toContain("the course's own copy is damaged");
  write("notebooks/1.ipynb", notebook("1: A"));
  write("work/1.ipynb", '{ "cells": [');
  expect([start(), read("work/1.ipynb")]).toEqual([
    expect.stringContaining("your copy is damaged"),
    '{ "cells": [',
  ]);
  write("work/1.ipynb", notebook("1: a", "x: mine"));
  start();
  expect(sourcesIn(read("work/1.ipynb"))).toEqual(["A", "mine"]);
});

test("a damaged record is made anew and loses nothing, and a later kit's is left alone", () => {
  const { start, read, write, expectSettled } = begun();
  write("work/1.ipynb", notebook("1: a", "2: mine", "3: c"));
  write("work/leap/leap.ts", "mine");
  write("work/.bullseye/given.json", "null");
  expect(start()).toContain("was damaged");
  expect([sourcesIn(read("work/1.ipynb")), read("work/leap/leap.ts")]).toEqual([
    ["a", "mine", "b", "c"],
    "mine",
  ]);
  expectSettled();
  write("work/.bullseye/given.json", '{ "formatVersion": 2 }');
  expect([start(), read("work/.bullseye/given.json")]).toEqual([
    expect.stringContaining("later version"),
    '{ "formatVersion": 2 }',
  ]);
});

test("a work/ from 265aa2d joins in, and grading ignores what start adds to it", () => {
  const folder = folderWith();
  for (const name of ["course.json", "games", "notebooks", "spec", "starter"])
    fs.cpSync(inPackage(name), path.join(folder, name), { recursive: true });
  fs.cpSync(inPackage("test/fixtures/release-1/work"), path.join(folder, "work"), {
    recursive: true,
  });
  const { start, read, write, expectSettled } = term(folder);
  const lessons = course.lessons.map((name) => `work/${name}`);
  const released = lessons.filter((file) => fs.existsSync(path.join(folder, file)));
  for (const file of released) write(file, saved(read(file)));
  const first = JSON.parse(readText(inPackage("games/snake/first-release.json"))).files;
  write("work/snake/Food.ts", first["snake/Food.ts"].text);
  write("starter/snake/Food.ts", "// mended");
  write("starter/darts/Dart.ts", `${read("starter/darts/Dart.ts")}// mended\n`);
  const dart = read("work/darts/Dart.ts");
  start();
  expect(lessons.map((file) => sourcesIn(read(file)))).toEqual(
    course.lessons.map((name) => sourcesIn(read(`notebooks/${name}`))),
  );
  expect([read("work/snake/Food.ts"), read("work/darts/Dart.ts")]).toEqual(["// mended", dart]);
  expect(read("work/WHAT-CHANGED.md")).toContain("now | // mended");
  expectSettled();
  const work = path.join(folder, "work");
  const { stdout } = bullseye(["grade", work, "--assignment", "darts", "--json"]);
  expect(JSON.parse(stdout).score).toBe(100);
  expect(stdout).not.toMatch(/WHAT-CHANGED|given\.json/);
});

test("a starter that the student has renamed is not given again, and they are told", () => {
  const work = folderWith();
  Object.assign(process.env, { BULLSEYE_COURSE: course.folder, BULLSEYE_WORK: work });
  updateWork(false);
  fs.renameSync(path.join(work, "darts/DartBoard.ts"), path.join(work, "darts/Board.ts"));
  expect(updateWork(false).messages.join()).toContain("Board.ts seems to be");
  expect(fs.existsSync(path.join(work, "darts/DartBoard.ts"))).toBe(false);
});
