// One step off the clean path, with a class that has been graded already.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@jest/globals";
import { inPackage } from "../../grader/node/paths";
import { zipOf } from "../support/archives";
import { right, sample, term } from "../support/class";
import { breakLinter, copyOfKit, inKit } from "../support/copy-of-kit";
import { answer, bullseye, under } from "../support/kit";

const LATE = '{ "due": "2026-10-09 23:59", "zone": "UTC", "percentPerDay": 10 }';

test("a forgotten path adds no sample students, and an id with a comma can be removed", () => {
  const { cwd, gradeClass, grades } = term({
    "in/Sample, Ann.zip": zipOf(right),
    "in/Bo.zip": zipOf(sample),
  });
  gradeClass();
  expect(bullseye(["class", "--out", "out", "--remove", "Bo"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("holds a real class"),
  });
  gradeClass("--remove", "Sample, Ann");
  expect(Object.keys(grades())).toEqual(["Bo"]);
});

test("a resend of the wrong assignment leaves the student's game where it is", () => {
  const game = fs.readFileSync(inPackage("games/tower-defense/examples/garden-gate.xml"));
  const { gradeClass, write, remove, read } = term({
    "in/a_1_51_work.zip": zipOf({ ...under("", answer("tower-defense")), "mine.xml": game }),
  });
  gradeClass();
  remove("in/a_1_51_work.zip");
  write("in/a_1_52_work.zip", zipOf(right));
  expect(gradeClass("--assignment", "tower-defense").stdout).toContain(
    "earlier hand-in still counts",
  );
  expect(read("out/files/1/mine.xml")).toBe(String(game));
});

test("of two resends beside the download, the later one counts, and is named", () => {
  const { gradeClass, grades, attention } = term({
    "in/sampleann_4816_51_work.zip": zipOf(sample),
    "in/samplebo_4817_52_work.zip": zipOf(sample),
    "in/samplecy_4818_53_work.zip": zipOf(sample),
    "in/4816.zip": zipOf(sample),
    "in/4816 (1).zip": zipOf(right),
  });
  gradeClass();
  expect(grades()[4816].score).toBe("100");
  expect(attention().match(/4816[^,]*?\.zip, beside/g)).toEqual([
    expect.stringContaining("4816 (1).zip"),
  ]);
});

test("mark grades nothing again, and forgets no file that is away for now", () => {
  const rubric = JSON.parse(fs.readFileSync(inPackage("spec/darts/rubric.json"), "utf8"));
  const { cwd, gradeClass, grades, write } = term({
    "in/a_1_51_work.zip": zipOf(right),
    "mine.csv": "id,adjust,reason\n1,-1,A sample\n",
    "rubric.json": JSON.stringify(rubric),
  });
  gradeClass("--overrides", "mine.csv", "--rubric", "rubric.json");
  write("rubric.json", JSON.stringify({ ...rubric, style: { ...rubric.style, points: 0 } }));
  fs.rmSync(path.join(cwd, "mine.csv"));
  const { stdout } = bullseye(["mark", "out", "--write"], { cwd });
  expect(stdout).toContain("has changed since this class was graded");
  expect(grades()[1].style).toBe("20");
  write("mine.csv", "id,adjust,reason\n1,-5,A sample\n");
  gradeClass();
  expect(grades()[1].score).toBe("75");
});

test("Moodle hand-ins that are newer than the worksheet are named", () => {
  const { gradeClass, write } = term({
    "in/Sample Ann_7_assignsubmission_file/darts.zip": zipOf(sample),
    "late.json": LATE,
    "sheet.csv":
      "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n" +
      'Participant 7,Sample Ann,Submitted,,100.00,"Friday, 9 October 2026, 9:30 AM"\n',
  });
  gradeClass("--late", "late.json", "--gradebook", "sheet.csv");
  write("in/Sample Ann_7_assignsubmission_file/darts.zip", zipOf(right));
  write("in/Sample Bo_8_assignsubmission_file/darts.zip", zipOf(right));
  const { stdout } = gradeClass();
  expect(stdout).toContain("Sample Ann (7) has handed in again, and still has the earlier time");
  expect(stdout).toMatch(/have no time, so they are not counted late.*Sample Bo \(8\)/);
});

test("class and mark end with status 3 while a result is our error, and with 0 once it is mended", () => {
  const kit = copyOfKit(under("in/Sample Ann/", answer("darts")));
  const statuses = () => [
    inKit(kit, ["class", "in", "--out", "out", "--jobs", "1"]).status,
    inKit(kit, ["mark", "out", "--write"]).status,
  ];
  const mendLinter = breakLinter(kit);
  expect(statuses()).toEqual([3, 3]);
  mendLinter();
  expect(statuses()).toEqual([0, 0]);
});

test("a row that two hand-ins fit is no zero in the term, until one is removed; a mistyped excusal is named", () => {
  const { cwd, gradeClass, rows } = term({
    "in/ana.zip": zipOf(right),
    "in/900.zip": zipOf(sample),
    "export.csv": "Student,ID,SIS User ID,SIS Login ID,Section,Darts (1)\nSample Ana,1,900,ana,,\n",
    "out/overrides.csv": "id,excuse,reason\nanna,yes,A sample\n",
  });
  const inTerm = () => {
    bullseye(["term", "out"], { cwd });
    return rows("term-results/term.csv")
      .filter(({ id }) => id === "1")
      .map(({ darts }) => darts);
  };
  expect(gradeClass("--gradebook", "export.csv").stdout).toMatch(/anna: .*Check the id/);
  expect([rows("out/gradebook-filled.csv"), inTerm()]).toEqual([
    [],
    expect.arrayContaining(["no score"]),
  ]);
  gradeClass("--remove", "900");
  expect([rows("out/gradebook-filled.csv"), inTerm()]).toMatchObject([
    [{ "Darts (1)": "100" }],
    ["100"],
  ]);
});
